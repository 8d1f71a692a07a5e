/** Who holds which seat, who hosts, and who may watch. */

import type { Orders } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { NameOf, Seat } from '../engine/ruleset.js';
import { type Attendance, type GameHeader, isOver, type Player, type Tenure } from './model.js';
import { OPEN_SEAT, tenureName } from './names.js';

/** `Array.from` is slow, and a reply asks for the seats often. */
export function seatsOf({ seatCount }: GameHeader): Seat[] {
  const seats: Seat[] = [];
  while (seats.length < seatCount) seats.push(seats.length);
  return seats;
}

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

export function requireNotOver(game: GameHeader): void {
  if (isOver(game)) throw new Problem('game-over', `The game is ${game.status}.`);
}

export function requireRunning(game: GameHeader): void {
  requireNotOver(game);
  if (game.status === 'lobby') throw new Problem('not-started', 'The game starts when its last seat fills.');
}

/** `consequence` completes "The game has started, so …". */
export function requireLobby(game: GameHeader, consequence: string): void {
  requireNotOver(game);
  if (game.status !== 'lobby') throw new Problem('already-started', `The game has started, so ${consequence}.`);
}

/** The host's owner counts as the host. */
export function requireHost(game: GameHeader, player: Player, action: string): void {
  if (!isAmong([game.host], player)) throw new Problem('forbidden', `Only the host can ${action}.`);
}

export function requireSeat({ seatCount }: GameHeader, seat: Seat): void {
  if (seat >= seatCount) throw new Problem('not-found', `The seats of this game are 0 to ${seatCount - 1}.`);
}

/** Whether the player has held a seat since the start. */
export function hasPlayedIn({ tenures }: GameHeader, { id }: Player): boolean {
  return tenures.some(({ player, toVersion }) => player?.id === id && toVersion !== 0);
}

/** Whether the player's last seat was taken from them. */
export function wasRemoved({ tenures }: GameHeader, { id }: Player): boolean {
  return tenures.findLast(({ player }) => player?.id === id)?.removed ?? false;
}

/** The tenure that a bot took over from after the start, if a bot has the seat now. */
export function tenureBeforeBot(game: GameHeader, seat: Seat): Tenure | undefined {
  const [before, holder] = game.tenures.filter((tenure) => tenure.seat === seat && tenure.toVersion !== 0).slice(-2);
  return holder?.bot && holder.toVersion === null ? before : undefined;
}

/** Who can take the seat with no invite: in a rematch's lobby its last player, and later someone who left it to a bot. */
export function playerKeptFor(game: GameHeader, seat: Seat): Player | undefined {
  if (game.status === 'lobby') return game.keptPlayers?.find(({ id }) => id === game.keptFor?.[seat]);
  const before = game.status === 'active' ? tenureBeforeBot(game, seat) : undefined;
  return before?.player && !before.removed && !tenureOf(game, before.player) ? before.player : undefined;
}

export const keptSeatOf = (game: GameHeader, { id }: Player): Seat | undefined =>
  seatsOf(game).find((seat) => playerKeptFor(game, seat)?.id === id);

/** The tenure of the person who holds a seat in a running game, or who left it and can take it back. */
export function personWithClaimOn(game: GameHeader, seat: Seat): Tenure | undefined {
  const tenure = playerKeptFor(game, seat) ? tenureBeforeBot(game, seat) : holderOf(game, seat);
  return tenure?.player ? tenure : undefined;
}

/** A vote is against the person, so it still counts after they have left and come back. */
export const isVoteAgainst = ({ tenures }: GameHeader, vote: number, { player }: Tenure): boolean =>
  player !== null && tenures[vote]?.player?.id === player.id;

export const votersAgainst = (game: GameHeader, target: Tenure): Seat[] =>
  seatsOf(game).filter((seat) =>
    game.attendance[seat]?.votesToReplace?.some((vote) => isVoteAgainst(game, vote, target)),
  );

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

export function namesAt(game: GameHeader, version = game.version): NameOf {
  return (seat) => {
    const holder = holderOf(game, seat, version);
    return holder ? tenureName(game, holder) : OPEN_SEAT;
  };
}

/** Whether `player` is one of these people, or owns one. */
export function isAmong(people: (Player | null)[], player: Player | null): boolean {
  return player !== null && people.some((person) => person?.id === player.id || person?.accountId === player.id);
}

/** Whether `viewer` called with a token of `player`'s account. That token may see the account's keys and tags. */
export function hasAccountTokenOf(player: Player, viewer: Player | null): boolean {
  return player.accountId === viewer?.accountId && !viewer.hasOwnToken;
}

/** Whether `player` hosts the game, has a seat kept in it, or has held one and was not removed. Its sub-players count. */
function isParticipant(game: GameHeader, player: Player | null, tenures = game.tenures): boolean {
  const holders = tenures.flatMap((tenure) =>
    tenure.player && !wasRemoved(game, tenure.player) ? [tenure.player] : [],
  );
  return isAmong([game.host, ...holders, ...(game.keptPlayers ?? [])], player);
}

/** Like `isParticipant`, but not someone who only passed through the lobby. */
export const isOfTheGroup = (game: GameHeader, player: Player | null): boolean =>
  isParticipant(
    game,
    player,
    game.tenures.filter(({ toVersion }) => toVersion !== 0),
  );

export function mayWatch(game: GameHeader, player: Player | null): boolean {
  return game.visibility !== 'private' || isParticipant(game, player);
}

/** Whether `player` hosts the game or sits in it, itself or through a sub-player. */
export function isInsider(game: GameHeader, player: Player | null): boolean {
  return isAmong([game.host, ...currentTenures(game).map((tenure) => tenure.player)], player);
}

/** The ids of those who are notified about these seats: their holders, and the holders' accounts. */
export function followersOf(tenures: Tenure[]): string[] {
  const ids = new Set<string>();
  for (const { player } of tenures) if (player) ids.add(player.id).add(player.accountId);
  return [...ids];
}
