/** A game's past: its events, and its earlier positions. */

import jsonPatch from 'fast-json-patch';
import type { ActionResult, Event, EventList } from '../../contract/events.js';
import { Problem } from '../../contract/problem-error.js';
import type { EventsQuery } from '../../contract/requests.js';
import { type Rules, waitingOn } from '../../domain/engine/kernel.js';
import type { State } from '../../domain/engine/ruleset.js';
import { upgradeState } from '../../domain/engine/upgrade.js';
import { eventsFor } from '../../domain/match/events.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { presentGame, promptsIn } from '../../domain/match/present.js';
import { tenureOf } from '../../domain/match/seats.js';
import { entriesBetween, waysBack } from '../../persistence/log.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import type { Changed } from './change.js';
import { loadRules } from './rules.js';

const EVENTS_PAGE = 200;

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

/** The reply to a change: the game as it stands, and the events that the change made. */
export async function showChange(service: Service, { game, player, receipt, moves }: Changed): Promise<ActionResult> {
  const rules = await loadRules(service.database, game);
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
  const visitor = await loadRequestContext(service, caller, gameId);
  const game = requireVisibleGame(visitor);
  const lastSeq = Math.min(game.lastSeq, after + limit);
  const events = await eventsBetween(service, game, visitor.player, { afterSeq: after, lastSeq });
  return { events, next: lastSeq < game.lastSeq ? lastSeq : null };
}

/** The state of an earlier version as it was stored, reached by patches and never by replaying actions. */
async function storedAt({ database }: Service, game: GameModel, version: number) {
  if (version > game.version) throw new Problem('not-found', `The game has only reached version ${game.version}.`);
  const steps = await waysBack(database, game, version);
  // The other patches may well apply without a missing one, and lead to a position that never was.
  if (new Set(steps.map((step) => step.version)).size < game.version - version)
    throw new Error(`The log of game ${game.id} has a gap`);

  let [state, stateFormat] = [structuredClone(game.state), game.stateFormat];
  for (const { back, backFormat } of steps) {
    state = jsonPatch.applyPatch(state, back).newDocument;
    stateFormat = backFormat;
  }
  return { state, stateFormat };
}

export async function gameAt(service: Service, game: GameModel, rules: Rules, version: number): Promise<GameModel> {
  const bare: GameModel = { ...game, version, result: null, attendance: [], undo: null };
  if (version === 0) return { ...bare, status: 'lobby', state: null, waitingOn: [] };

  const past: GameModel = { ...bare, status: 'active', ...(await storedAt(service, game, version)) };
  return { ...past, waitingOn: waitingOn(promptsIn(past, rules)) };
}

export async function stateAt(service: Service, game: GameModel, rules: Rules, version: number): Promise<State> {
  const { state, stateFormat } = await storedAt(service, game, version);
  return upgradeState(rules.ruleset, state, stateFormat);
}
