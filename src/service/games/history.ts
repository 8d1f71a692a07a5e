/** Reading a game's log: its events, and the patches that lead to its earlier positions. */
import type { Event, EventList } from '../../contract/events.js';
import type { EventsQuery } from '../../contract/requests.js';
import { eventsFor } from '../../domain/match/events.js';
import { type History, NO_HISTORY } from '../../domain/match/history.js';
import type { GameHeader, GameModel, Player } from '../../domain/match/model.js';
import { attendanceOf, tenureOf } from '../../domain/match/seats.js';
import { entriesBetween, historyBackTo } from '../../persistence/log.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import { nextTurn } from '../scheduler.js';
import type { Service } from '../service.js';
import { loadRules } from './rules.js';

const DEFAULT_PAGE_SIZE = 200;
/** Applying more takes milliseconds, so it waits for its turn. */
const MAX_PATCHES_AT_ONCE = 50;

export async function eventsBetween(
  { database }: Service,
  game: GameModel,
  player: Player | null,
  { afterSeq, lastSeq }: { afterSeq: number; lastSeq: number },
): Promise<Event[]> {
  const entries = await entriesBetween(database, game.id, afterSeq, lastSeq);
  const events = eventsFor(game, await loadRules(database, game), entries, tenureOf(game, player)?.seat ?? null);
  const wanted = events.filter(({ seq }) => seq > afterSeq && seq <= lastSeq);
  if (wanted.length < lastSeq - afterSeq) throw new Error(`The log of game ${game.id} has a gap`);
  return wanted;
}

export async function listEvents(
  service: Service,
  caller: Caller,
  gameId: string,
  query: EventsQuery,
): Promise<EventList> {
  const { limit = DEFAULT_PAGE_SIZE, since } = query;
  const request = await loadRequestContext(service, caller, gameId);
  const game = requireVisibleGame(request);
  const tenure = tenureOf(game, request.player);
  const actedSeq = tenure ? (attendanceOf(game, tenure.seat).actedSeq ?? 0) : 0;
  const after = Math.max(query.after ?? 0, since ? Math.max(actedSeq, game.lastSeq - limit) : 0);
  const lastSeq = Math.min(game.lastSeq, after + limit);
  const events = await eventsBetween(service, game, request.player, { afterSeq: after, lastSeq });
  return { events, next: lastSeq < game.lastSeq ? lastSeq : null };
}

/** Anyone may be reading, so this does not use up the turns of the host's own games. */
export const nextTurnToRead = ({ host }: GameHeader) => nextTurn(`readers of ${host.accountId}`);

/** The reverse patches that lead back to `version`. Version 0 has no state, so it needs none. */
export async function loadHistory({ database }: Service, game: GameModel, version: number): Promise<History> {
  if (version <= 0 || version >= game.version) return NO_HISTORY;
  const history = await historyBackTo(database, game, version);
  if (history.patches.length > MAX_PATCHES_AT_ONCE) await nextTurnToRead(game);
  return history;
}
