/** What each holder of a seat is called. No two holders in one game look alike. */
import { LIMITS } from '../../contract/common.js';
import { distinctNamer } from '../shared/distinct-names.js';
import { capitalised } from '../shared/phrases.js';
import type { GameHeader, Player, Tenure } from './model.js';

export const OPEN_SEAT = 'Open seat';
/** What events call a host who has no seat. */
export const HOST = 'The host';

const leftInLobby = ({ toVersion }: Tenure) => toVersion === 0;

/** Bots of one level are numbered from the second on. One that was only ever in the lobby uses up no number. */
function botName(tenures: Tenure[], { bot, number }: Tenure): string {
  const earlier = tenures.filter((other) => other.bot === bot && other.number < number && !leftInLobby(other)).length;
  return `${capitalised(bot ?? '')} bot${earlier > 0 ? ` ${earlier + 1}` : ''}`;
}

/** In an imported game nobody has an id, so a person is known by name and seat. */
const personIn = ({ player, name, seat }: Tenure) => player?.id ?? `${seat} ${name}`;

/** Whoever sat down first keeps a name unchanged, unless they left before the start. */
function namesOf(tenures: Tenure[]): string[] {
  const names = tenures.map((tenure) => (tenure.bot ? botName(tenures, tenure) : (tenure.name ?? '')));
  const distinctName = distinctNamer(
    [OPEN_SEAT, HOST, ...names.filter((_, index) => tenures[index]?.bot)],
    LIMITS.playerName,
  );
  const people = tenures.filter((tenure) => !tenure.bot && (tenure.player || !leftInLobby(tenure)));
  for (const tenure of people.sort((one, other) => Number(leftInLobby(one)) - Number(leftInLobby(other))))
    names[tenure.number] = distinctName(personIn(tenure), tenure.player?.name ?? tenure.name ?? '');
  return names;
}

/** A transition adds and ends tenures in its own copy of the list, which `size` notices. */
const cache = new WeakMap<Tenure[], { size: number; names: string[] }>();

export function tenureName({ tenures }: Pick<GameHeader, 'tenures'>, { number }: Tenure): string {
  const size = tenures.reduce((sum, tenure) => sum + (leftInLobby(tenure) ? 2 : 1), 0);
  let cached = cache.get(tenures);
  if (cached?.size !== size) {
    cached = { size, names: namesOf(tenures) };
    cache.set(tenures, cached);
  }
  return cached.names[number] ?? '';
}

/** For a host or a player with a kept seat, who has not sat down. */
export function unseatedName(game: GameHeader, { id, name }: Player): string {
  const distinctName = distinctNamer(
    game.tenures.map((tenure) => tenureName(game, tenure)),
    LIMITS.playerName,
  );
  const kept = (game.keptFor ?? []).flatMap((keptId) => game.keptPlayers?.find((one) => one.id === keptId) ?? []);
  for (const other of [game.host, ...kept])
    if (!game.tenures.some(({ player }) => player?.id === other.id)) distinctName(other.id, other.name);
  return distinctName(id, name);
}

/** The game as it will be read once a player has been renamed. */
export function withName<Game extends GameHeader>(game: Game, playerId: string, name: string): Game {
  const renamed = (player: Player) => (player.id === playerId ? { ...player, name } : player);
  const tenures = game.tenures.map((tenure) => ({ ...tenure, player: tenure.player && renamed(tenure.player) }));
  return { ...game, host: renamed(game.host), tenures };
}
