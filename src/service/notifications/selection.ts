/** Decides, when a delivery is due, whether to send it, hold it or skip it, and what goes with it in a digest. */

import { memoizeByText } from '../../domain/engine/memoize.js';
import { deadlineOf } from '../../domain/match/clock.js';
import type { GameModel } from '../../domain/match/model.js';
import { mayWatch } from '../../domain/match/seats.js';
import { loadGame } from '../../persistence/load.js';
import { type DueDelivery, findDue, holdDelivery, skipDelivery } from '../../persistence/outbox.js';
import type { Notice } from '../../persistence/records.js';
import { noSuchGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import type { GameDelivery } from './content.js';
import type { HookFormat } from './formats/format.js';
import { judgeRepeats } from './repeats.js';
import { hasBeenPlayed, withCurrentEvents } from './staleness.js';
import { digestTimeFor, holdFor } from './timing.js';

/** Any more go in a second message. */
const MAX_DIGEST_DELIVERIES = 200;

export interface Message {
  due: DueDelivery;
  /** The other deliveries that it stands for. */
  others: DueDelivery[];
  /** What it tells of. Empty if it is not about a game. */
  items: GameDelivery[];
}

const isAboutGame = (notice: DueDelivery['notice']): notice is Notice =>
  notice.type !== 'hook.test' && !notice.type.startsWith('mail.');

export type GameLoader = (gameId: string) => Promise<GameModel | null>;

/** Loads each game once. Use it only for deliveries that have been read already, so that no game is older than its notice. */
export function gameLoader({ database }: Service): GameLoader {
  return memoizeByText((gameId) => loadGame(database, gameId));
}

async function loadItem(load: GameLoader, due: DueDelivery): Promise<GameDelivery | undefined> {
  const { notice } = due;
  if (!isAboutGame(notice)) return undefined;
  const game = await load(notice.gameId);
  if (!game) throw noSuchGame();
  return withCurrentEvents({ due, notice, game });
}

/** Whether it is not to be sent, however long it waits. */
function isUnwanted(item: GameDelivery, format: HookFormat): boolean {
  const { due, notice, game } = item;
  if (due.gameId !== null && !mayWatch(game, due.owner)) return true;
  if (due.redeliveries > 0) return false;
  if (notice.type === 'game.updated') return notice.notable?.length === 0;
  return (format.isPersonal || due.heldFor !== null) && hasBeenPlayed(item);
}

function digestTimeOf({ due, notice, game }: GameDelivery): number | undefined {
  const holder = game.tenures[notice.tenure ?? -1];
  return digestTimeFor(due.timing, due.createdAt.getTime(), holder ? deadlineOf(game, holder.seat) : notice.deadline);
}

/** Programs and a whole table's channel have no quiet hours, and what someone has just asked for is sent at once. */
function mayBeHeld({ due, notice }: GameDelivery, format: HookFormat): boolean {
  return format.audience === 'people' && due.gameId === null && due.redeliveries === 0 && !notice.isRequested;
}

/** Extends a notice to tell of an update too. */
function withUpdate(notice: Notice, update: Notice): Notice {
  const notable = update.notable && [...(notice.notable ?? []), ...update.notable];
  return { ...notice, lastSeq: Math.max(notice.lastSeq, update.lastSeq), notable };
}

/** One item for each seat, and one for each game that waits on none of them. A turn outranks the end, and the end other news. */
function withoutRepeats(items: GameDelivery[]): GameDelivery[] {
  const rank = ({ notice }: GameDelivery) =>
    ['turn.waiting', 'turn.reminder', 'game.finished', 'game.updated'].indexOf(notice.type);
  const kept: GameDelivery[] = [];
  for (const item of items.toSorted((left, right) => rank(left) - rank(right))) {
    const { gameId, tenure } = item.notice;
    const at = kept.findIndex(({ notice }) => notice.gameId === gameId && [notice.tenure, null].includes(tenure));
    const earlier = kept[at];
    if (!earlier) kept.push(item);
    else if (item.notice.type === 'game.updated')
      kept[at] = { ...earlier, notice: withUpdate(earlier.notice, item.notice) };
  }
  return kept;
}

/** Returns true if it has skipped or postponed the delivery. */
async function setAsideIfRepeat(service: Service, item: GameDelivery): Promise<boolean> {
  const verdict = await judgeRepeats(service, item);
  if (verdict === 'send') return false;
  if (verdict === 'skip') await skipDelivery(service.database, item.due);
  else await holdDelivery(service.database, item.due, { until: new Date(verdict) });
  return true;
}

async function gatherDigest(service: Service, first: GameDelivery, format: HookFormat): Promise<Message> {
  const now = service.now();
  const others: GameDelivery[] = [];
  const load = gameLoader(service);
  for (const due of await findDue(service.database, [first.due.hookId], now, MAX_DIGEST_DELIVERIES)) {
    const item = due.id === first.due.id ? undefined : await loadItem(load, due);
    if (!item || !mayBeHeld(item, format)) continue;
    if (hasBeenPlayed(item) || isUnwanted(item, format)) await skipDelivery(service.database, due);
    else if (!(await setAsideIfRepeat(service, item))) others.push(item);
  }
  return { due: first.due, others: others.map(({ due }) => due), items: withoutRepeats([first, ...others]) };
}

/** Returns nothing if it has held or skipped the delivery. */
export async function selectMessage(
  service: Service,
  due: DueDelivery,
  format: HookFormat,
  load: GameLoader,
): Promise<Message | undefined> {
  const item = await loadItem(load, due);
  if (!item) return { due, others: [], items: [] };
  // A game's hook may serve the whole table, so it outlasts its owner's suspension.
  if (due.isOwnerSuspended && due.gameId === null) return void (await skipDelivery(service.database, due));

  if (isUnwanted(item, format)) return void (await skipDelivery(service.database, due));
  const digestTime = mayBeHeld(item, format) ? digestTimeOf(item) : undefined;
  const hold = mayBeHeld(item, format) && holdFor(due.timing, service.now().getTime(), digestTime);
  if (hold) return void (await holdDelivery(service.database, due, hold));
  if (await setAsideIfRepeat(service, item)) return undefined;
  return digestTime === undefined ? { due, others: [], items: [item] } : gatherDigest(service, item, format);
}
