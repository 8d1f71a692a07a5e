/** The caller's name, and when it wants to be notified. */
import type { Profile, ProfileChange, QuietHours } from '../../contract/players.js';
import { invalid } from '../../contract/problem-error.js';
import type { Player } from '../../domain/match/model.js';
import { timeZoneNamed } from '../../domain/shared/local-time.js';
import { findTiming, updateProfile } from '../../persistence/player-timing.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { authenticate, authenticateAndStore, type Caller } from './request-context.js';
import { storeIfNew } from './sub-players.js';

async function present({ database }: Service, { id, name, key }: Player): Promise<Profile> {
  const { timeZone = null, quietHours = null, digest = null } = (await findTiming(database, id)) ?? {};
  return { id, name, as: key, timeZone, quietHours, digest };
}

export async function readProfile(service: Service, caller: Caller): Promise<Profile> {
  return present(service, (await authenticateAndStore(service, caller)).player);
}

function readTimeZone(typed: string): string {
  const timeZone = timeZoneNamed(typed.trim().replaceAll(' ', '_'));
  if (timeZone) return timeZone;
  throw invalid({ pointer: '/timeZone', detail: 'must be the IANA name of a time zone, such as Europe/Berlin' });
}

/** As HH:MM. */
const readLocalTime = (typed: string) => typed.replace(/^\d:/, '0$&').slice(0, 5);

function readQuietHours(typed: QuietHours): QuietHours {
  const [from, until] = [readLocalTime(typed.from), readLocalTime(typed.until)];
  if (from !== until) return { from, until };
  throw invalid({ pointer: '/quietHours', detail: 'must end at another time than they start. Send null for none' });
}

export async function changeProfile(service: Service, caller: Caller, request: ProfileChange): Promise<Profile> {
  if (Object.keys(request).length === 0)
    throw invalid({ pointer: '/name', detail: 'is required, unless `timeZone`, `quietHours` or `digest` is given' });
  const { name, timeZone, quietHours, digest } = request;
  const change: ProfileChange = {
    ...request,
    ...(name && { name: name.trim() }),
    ...(timeZone && { timeZone: readTimeZone(timeZone) }),
    ...(quietHours && { quietHours: readQuietHours(quietHours) }),
    ...(digest && { digest: readLocalTime(digest) }),
  };

  const { player } = await authenticate(service, caller);
  await storeIfNew(service, player);
  await updateProfile(service.database, player.id, change, service.now());
  service.signals.wakeLocal(OUTBOX);
  return present(service, { ...player, name: change.name ?? player.name });
}
