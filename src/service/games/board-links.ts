/** Links to the spectator's picture of one version of a game. They are signed, so nothing is stored for them. */
import { createHmac } from 'node:crypto';
import { BOARD_LINK_DAYS, type BoardLinks } from '../../contract/pictures.js';
import { Problem } from '../../contract/problem-error.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { gameAt } from '../../domain/match/history.js';
import { presentGame } from '../../domain/match/present.js';
import { sameSecret } from '../../domain/shared/same-secret.js';
import { writeUnlessDeleted } from '../../persistence/keys.js';
import type { Scene } from '../../render/picture.js';
import { earlierReceipt, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { sceneOf } from './boards.js';
import { loadHistory } from './history.js';
import { loadMatchContext } from './match-context.js';

/** What a link allows. `expiry` is in milliseconds. */
interface Claim {
  gameId: string;
  version: number;
  expiry: number;
}

/** In hexadecimal digits: 128 bits. */
const SIGNATURE_LENGTH = 32;
const NOBODY: Caller = { token: null, as: null, idempotencyKey: null };

/** It has the form of a stream's ticket, which the log hides. */
function codeFor({ mailKey }: Service, { gameId, version, expiry }: Claim): string {
  const signed = JSON.stringify(['board', gameId, version, expiry]);
  const signature = createHmac('sha256', mailKey).update(signed).digest('hex').slice(0, SIGNATURE_LENGTH);
  return `${gameId}.${version}.${expiry.toString(36)}${signature}`;
}

/** Undefined unless the code is one of this server's, and has not expired. */
function claimIn(service: Service, code: string): Claim | undefined {
  const [gameId = '', version, rest = ''] = code.split('.');
  const claim = { gameId, version: Number(version), expiry: Number.parseInt(rest.slice(0, -SIGNATURE_LENGTH), 36) };
  const isValid = sameSecret(code, codeFor(service, claim)) && claim.expiry > service.now().getTime();
  return isValid ? claim : undefined;
}

function linksFor(service: Service, claim: Claim): BoardLinks {
  const base = `${service.publicUrl}/v1/board-links/${codeFor(service, claim)}/board`;
  return { png: `${base}.png`, svg: `${base}.svg`, expiresAt: new Date(claim.expiry).toISOString() };
}

/** For anyone who may watch the game. A retry with the same idempotency key gets the same links. */
export function createBoardLinks(service: Service, caller: Caller, gameId: string): Promise<BoardLinks> {
  const intent = { operation: 'create-board-links', gameId, body: {} };
  return retryOnConflict(async () => {
    const request = await authenticate(service, caller, gameId);
    const earlier = earlierReceipt(request, intent);
    if (earlier) return linksFor(service, earlier as Claim);

    const { player } = request;
    const { version, hidden } = requireVisibleGame(request);
    if (hidden)
      throw new Problem('forbidden', "The server's operator has hidden this game, so it has no picture links.");
    const claim = { gameId, version, expiry: service.now().getTime() + BOARD_LINK_DAYS * DAY_MS };
    const key = keyToStore(service, caller, player, intent, claim);
    if (!key) return linksFor(service, claim);
    await storeIfNew(service, player);
    const isStored = await writeUnlessDeleted(service.database, player.id, key, async () => {});
    return isStored ? linksFor(service, claim) : undefined;
  });
}

export async function readLinkedScene(service: Service, code: string): Promise<{ scene: Scene; cacheSeconds: number }> {
  const claim = claimIn(service, code);
  const stored = claim && (await loadRequestContext(service, NOBODY, claim.gameId)).game;
  if (!claim || !stored || stored.hidden)
    throw new Problem('not-found', 'This picture link is not known, or has expired.');

  const { rules, now } = await loadMatchContext(service, stored);
  const { version } = claim;
  const shown =
    version === stored.version ? stored : gameAt(stored, rules, await loadHistory(service, stored, version), version);
  const scene = await sceneOf(service, { game: presentGame(shown, rules, null, now), stored, rules });
  // A lobby stays at version 0 while its seats fill.
  return { scene, cacheSeconds: version === 0 ? 0 : Math.floor((claim.expiry - now.getTime()) / 1000) };
}
