/** The table of a series: what each person has played and won. */
import { LIMITS } from '../../contract/common.js';
import type { Standing } from '../../contract/series.js';
import { distinctNamer } from '../shared/distinct-names.js';
import type { GameHeader, Player } from './model.js';
import { tenureOf } from './seats.js';

const POINTS_FOR_WIN = 2;

type Score = Pick<Standing, 'won' | 'points'>;
const LOSS: Score = { won: 0, points: 0 };

/** Null if the game does not count for this player, because it is still running or was cancelled under them. */
function scoreIn(game: GameHeader, player: Player): Score | null {
  const tenure = tenureOf(game, player);
  if (game.status === 'active') return null;
  if (!tenure) return LOSS;
  if (!game.result) return null;
  const { winners, places } = game.result;
  const own = places.find(({ seat }) => seat === tenure.seat);
  const won = Number(winners.includes(tenure.seat));
  const beaten = places.filter(({ place }) => own && place > own.place).length;
  return { won, points: won * POINTS_FOR_WIN + beaten };
}

/** Everyone who held a seat after the start, once each. */
function peopleWhoPlayed({ version, tenures }: GameHeader): Player[] {
  const players = tenures.flatMap(({ player, toVersion }) => (player && toVersion !== 0 ? [player] : []));
  return version === 0 ? [] : [...new Map(players.map((player) => [player.id, player])).values()];
}

/** `games` are oldest first, and none is a practice game. */
export function standingsOf(games: GameHeader[]): Standing[] {
  const distinctName = distinctNamer([], LIMITS.playerName);
  const standings = new Map<string, Standing>();
  for (const game of games) {
    for (const player of peopleWhoPlayed(game)) {
      const { id: playerId, name } = player;
      const standing = standings.get(playerId) ?? { playerId, name: distinctName(playerId, name), played: 0, ...LOSS };
      standings.set(playerId, standing);
      const score = scoreIn(game, player);
      if (!score) continue;
      standing.played += 1;
      standing.won += score.won;
      standing.points += score.points;
    }
  }
  return [...standings.values()].sort(
    (one, other) => other.points - one.points || other.won - one.won || one.played - other.played,
  );
}
