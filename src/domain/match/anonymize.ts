/** What removing a player does to a game that it shares with others. */
import { findRuleset } from '../catalog.js';
import type { Rules } from '../engine/kernel.js';
import { isTableEvent, resultOf } from './events.js';
import type { GameModel, LogEntry, Player } from './model.js';
import { currentPeople, namesAt } from './seats.js';
import { snapshotOf } from './situation.js';

const REMOVED_NAME = 'Removed player';
const REMOVED_MESSAGE = '(removed)';

/** Whether this is the removed player, or one of its sub-players. */
const isRemoved = (player: Player | null, removedId: string): boolean =>
  player?.id === removedId || player?.accountId === removedId;

/** The other people in the game: its host, then those seated, then those who have played. */
export function remainingPlayers(game: GameModel, removedId: string): Player[] {
  const tenures = [...currentPeople(game), ...game.tenures.filter(({ toVersion }) => toVersion)];
  const people = [game.host, ...tenures.flatMap(({ player }) => player ?? [])];
  return people.filter((player) => !isRemoved(player, removedId));
}

/** A removed player who still has to leave this game. */
export function stillSeated(game: GameModel, removedId: string): Player | undefined {
  if (game.status !== 'lobby' && game.status !== 'active') return undefined;
  return currentPeople(game).find(({ player }) => isRemoved(player, removedId))?.player ?? undefined;
}

/** The old host wrote the game's name, so that is reset. `ref` and `forkOf` are private to the old host's account. */
export function withNewHost(game: GameModel, host: Player): GameModel {
  const name = findRuleset(game.ruleset)?.name ?? game.ruleset;
  const cleared = host.accountId !== game.host.accountId && { ref: null, forkOf: null };
  return { ...game, host, name, ...cleared };
}

/** The summary is the only stored sentence that contains names. A damaged game gets a generic one. */
function rewrittenResult(game: GameModel, rules: Rules | undefined): GameModel['result'] {
  if (!game.result) return null;
  const generic = { ...game.result, summary: 'The game is over.' };
  try {
    const outcome = rules && snapshotOf(game, rules).state.outcome;
    return outcome ? resultOf(rules, outcome, namesAt(game)) : generic;
  } catch {
    return generic;
  }
}

/** A message keeps its place in the log, so that no event's number changes. */
function withMessagesRemoved(log: LogEntry[], tenures: number[]): LogEntry[] {
  // A damaged entry must not stop a removal.
  const isTheirs = (event: LogEntry['events'][number]) =>
    typeof event?.type === 'string' &&
    isTableEvent(event) &&
    event.type === 'game.message' &&
    tenures.includes(event.tenure);
  const redact = (event: LogEntry['events'][number]) => (isTheirs(event) ? { ...event, text: REMOVED_MESSAGE } : event);
  return log
    .filter(({ events }) => Array.isArray(events) && events.some(isTheirs))
    .map((entry) => ({ ...entry, events: entry.events.map(redact) }));
}

/** The game without the player's name, and the log entries that had to change. */
export function anonymized(
  game: GameModel,
  rules: Rules | undefined,
  log: LogEntry[],
  removedId: string,
): { game: GameModel; entries: LogEntry[] } {
  const theirs = game.tenures.filter(({ player }) => isRemoved(player, removedId)).map(({ number }) => number);
  const tenures = game.tenures.map((tenure) =>
    theirs.includes(tenure.number) ? { ...tenure, player: null, name: REMOVED_NAME } : tenure,
  );
  const result = rewrittenResult({ ...game, tenures }, rules);
  return { game: { ...game, tenures, result }, entries: withMessagesRemoved(log, theirs) };
}
