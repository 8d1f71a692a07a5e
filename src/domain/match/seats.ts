/** Who holds which seat, what each is called, and who may watch. */

import type { Orders } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { NameOf, Seat } from '../engine/ruleset.js';
import { distinct } from '../shared/deck.js';
import { capitalised } from '../shared/phrases.js';
import type { Attendance, GameHeader, Player, Tenure } from './model.js';

export const seatsOf = (game: GameHeader): Seat[] => Array.from({ length: game.seatCount }, (_, seat) => seat);

export function holderOf(game: GameHeader, seat: Seat, version = game.version): Tenure | undefined {
  return game.tenures.find(
    (tenure) =>
      tenure.seat === seat &&
      tenure.fromVersion <= version &&
      (tenure.toVersion === null || version < tenure.toVersion),
  );
}

export const openSeats = (game: GameHeader): Seat[] => seatsOf(game).filter((seat) => !holderOf(game, seat));
export const currentTenures = (game: GameHeader): Tenure[] =>
  game.tenures.filter((tenure) => tenure.toVersion === null);

export const currentPeople = (game: GameHeader): Tenure[] => currentTenures(game).filter((tenure) => tenure.player);

/** The seat that a player holds now. A former holder is a spectator, even of the versions that it played. */
export function tenureOf(game: GameHeader, player: Player | null): Tenure | undefined {
  return player ? currentTenures(game).find((tenure) => tenure.player?.id === player.id) : undefined;
}

export function requireTenure(game: GameHeader, player: Player): Tenure {
  const tenure = tenureOf(game, player);
  if (tenure) return tenure;
  const ownsOne = currentTenures(game).some((other) => other.player?.accountId === player.id);
  throw new Problem(
    'not-seated',
    `You have no seat in this game.${ownsOne ? ' To act for a sub-player, send `Turnkeep-As`.' : ''}`,
  );
}

export function requireNotOver({ status }: GameHeader): void {
  if (status === 'finished' || status === 'abandoned') throw new Problem('game-over', `The game is ${status}.`);
}

export function requireRunning(game: GameHeader): void {
  requireNotOver(game);
  if (game.status === 'lobby') throw new Problem('not-started', 'The game starts when its last seat fills.');
}

/** For a request that may name the version that its client saw. */
export function requireVersion({ version }: GameHeader, seen: number | undefined): void {
  if (seen !== undefined && seen !== version)
    throw new Problem('stale-prompt', `The game is now at version ${version}. Look at it again.`);
}

export function attendanceOf(game: GameHeader, seat: Seat): Attendance {
  const attendance = game.attendance[seat];
  if (!attendance) throw new Error(`Game ${game.id} has no seat ${seat}`);
  return attendance;
}

export function requireHolder(game: GameHeader, seat: Seat): Tenure {
  const holder = holderOf(game, seat);
  if (!holder) throw new Error(`Seat ${seat} of game ${game.id} is empty`);
  return holder;
}

export const ordersOf = ({ reactions, autopilot, forcedMoves }: Tenure): Orders => ({
  reactions,
  autopilot,
  forcedMoves,
});

/** Bots of one level are numbered from the second on, so that events can tell them apart. */
export function tenureName(game: Pick<GameHeader, 'tenures'>, { player, bot, name, number }: Tenure): string {
  if (!bot) return player?.name ?? name ?? '';
  const ordinal = game.tenures.filter((other) => other.bot === bot && other.number <= number).length;
  return `${capitalised(bot)} bot${ordinal > 1 ? ` ${ordinal}` : ''}`;
}

export function namesAt(game: GameHeader, version = game.version): NameOf {
  return (seat) => {
    const holder = holderOf(game, seat, version);
    return holder ? tenureName(game, holder) : 'Open seat';
  };
}

/** Whether `player` is one of these people, or owns one. */
export function isAmong(people: (Player | null)[], player: Player | null): boolean {
  return player !== null && people.some((person) => person?.id === player.id || person?.accountId === player.id);
}

export function mayWatch(game: GameHeader, player: Player | null): boolean {
  return game.visibility !== 'private' || isAmong([game.host, ...game.tenures.map((tenure) => tenure.player)], player);
}

/** Whether `player` hosts the game or sits in it, itself or through a sub-player. */
export function isInsider(game: GameHeader, player: Player | null): boolean {
  return isAmong([game.host, ...currentTenures(game).map((tenure) => tenure.player)], player);
}

/** The ids of those who are notified about these seats: their holders, and the holders' accounts. */
export function followersOf(tenures: Tenure[]): string[] {
  return distinct(tenures.flatMap(({ player }) => (player ? [player.id, player.accountId] : [])));
}
