/** What removing a player does to a game that it shares with others. */
import { findRuleset } from '../catalog.js';
import type { Rules } from '../engine/kernel.js';
import { resultOf } from './events.js';
import { messagesIn, withMessagesRemoved } from './messages.js';
import type { GameModel, LoggedEvents, Player } from './model.js';
import { currentPeople, namesAt } from './seats.js';
import { snapshotOf } from './situation.js';

const REMOVED_NAME = 'Removed player';

/** Whether this is the removed player, or one of its sub-players. */
const isRemoved = (player: Player | null, removedId: string): boolean =>
  player?.id === removedId || player?.accountId === removedId;

/** The other people in the game: its host, then those seated, then those who have played. */
export function remainingPlayers(game: GameModel, removedId: string): Player[] {
  const tenures = [...currentPeople(game), ...game.tenures.filter(({ toVersion }) => toVersion)];
  const people = [game.host, ...tenures.flatMap(({ player }) => player ?? [])];
  return people.filter((player) => !isRemoved(player, removedId));
}

/** A removed player who still has to leave this game, or decline a seat that is kept in its lobby. */
export function stillSeated(game: GameModel, removedId: string): Player | undefined {
  if (game.status !== 'lobby' && game.status !== 'active') return undefined;
  const seated = currentPeople(game).flatMap(({ player }) => player ?? []);
  const kept = game.status === 'lobby' ? (game.keptPlayers ?? []) : [];
  return [...seated, ...kept].find((player) => isRemoved(player, removedId));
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
    return (rules && resultOf(rules, snapshotOf(game, rules).state, game.seatCount, namesAt(game))) ?? generic;
  } catch {
    return generic;
  }
}

/** The game with its result told in its players' present names. */
export function withResultRewritten(game: GameModel, rules: Rules | undefined): GameModel {
  return { ...game, result: rewrittenResult(game, rules) };
}

/** The entries that have to change to remove what the player has said, in a seat or as host. */
export function messagesRemovedOf(game: GameModel, log: LoggedEvents[], removedId: string): LoggedEvents[] {
  const theirs = messagesIn(game, log).filter(({ author }) => isRemoved(author, removedId));
  return withMessagesRemoved(log, theirs);
}

/** The game without the player's name. */
export function anonymized(game: GameModel, rules: Rules | undefined, removedId: string): GameModel {
  const tenures = game.tenures.map((tenure) =>
    isRemoved(tenure.player, removedId) ? { ...tenure, player: null, name: REMOVED_NAME } : tenure,
  );
  return withResultRewritten({ ...game, tenures }, rules);
}
