/** A game's past: its events, and its earlier positions. */
import jsonPatch from 'fast-json-patch';
import type { ActionResult, Event, EventList } from '../contract/events.js';
import type { EventsQuery } from '../contract/requests.js';
import { promptsOf, type Rules, waitingOn } from '../domain/engine/kernel.js';
import type { State } from '../domain/engine/ruleset.js';
import { entriesBetween, waysBack } from '../persistence/log.js';
import type { Player, StoredGame } from '../persistence/records.js';
import type { Changed } from './change.js';
import { rulesOf } from './packs.js';
import { matchOf, presentGame } from './present.js';
import { Problem } from './problem.js';
import { tenureOf } from './seats.js';
import type { Service } from './service.js';
import { eventsFor } from './story.js';
import { type Caller, visit, watched } from './visit.js';

const EVENTS_PAGE = 200;

export async function eventsBetween(
  { database }: Service,
  game: StoredGame,
  player: Player | null,
  { afterSeq, lastSeq }: { afterSeq: number; lastSeq: number },
): Promise<Event[]> {
  const entries = await entriesBetween(database, game.id, afterSeq, lastSeq);
  const events = eventsFor(game, await rulesOf(database, game), entries, tenureOf(game, player)?.seat ?? null);
  const wanted = events.filter(({ seq }) => seq > afterSeq && seq <= lastSeq);
  if (wanted.length < lastSeq - afterSeq) throw new Error(`The log of game ${game.id} has a gap`);
  return wanted;
}

/** The reply to a change: the game as it stands, and the events that the change made. */
export async function showChange(service: Service, { game, player, receipt, moves }: Changed): Promise<ActionResult> {
  const rules = await rulesOf(service.database, game);
  const shown = presentGame(game, rules, player, service.now());
  const events = moves ? eventsFor(game, rules, moves, shown.you) : await eventsBetween(service, game, player, receipt);
  return { game: shown, events, ...(receipt.stopped && { stopped: receipt.stopped }) };
}

export async function listEvents(
  service: Service,
  caller: Caller,
  gameId: string,
  query: EventsQuery,
): Promise<EventList> {
  const { after = 0, limit = EVENTS_PAGE } = query;
  const visitor = await visit(service, caller, gameId);
  const game = watched(visitor);
  const lastSeq = Math.min(game.lastSeq, after + limit);
  const events = await eventsBetween(service, game, visitor.player, { afterSeq: after, lastSeq });
  return { events, next: lastSeq < game.lastSeq ? lastSeq : null };
}

/** The game as it stood at an earlier version, reached by stored patches and never by replaying actions. */
export async function gameAt(
  { database }: Service,
  game: StoredGame,
  rules: Rules,
  version: number,
): Promise<StoredGame> {
  if (version > game.version) throw new Problem('not-found', `The game has only reached version ${game.version}.`);
  const past: StoredGame = { ...game, version, result: null, attendance: [], undo: null };
  if (version === 0) return { ...past, status: 'lobby', state: null, waitingOn: [] };

  Object.assign(past, { status: 'active', state: structuredClone(game.state) });
  for (const { back, backFormat } of await waysBack(database, game, version)) {
    past.state = jsonPatch.applyPatch(past.state, back).newDocument;
    past.stateFormat = backFormat;
  }
  return { ...past, waitingOn: waitingOn(promptsOf(rules, matchOf(past, rules).state)) };
}

export async function stateAt(service: Service, game: StoredGame, rules: Rules, version: number): Promise<State> {
  return matchOf(await gameAt(service, game, rules, version), rules).state;
}
