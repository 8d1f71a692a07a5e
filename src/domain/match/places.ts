/** The order in which the seats finished. */
import type { Place } from '../../contract/games.js';
import type { Ruleset, State } from '../engine/ruleset.js';

/** Positive if `one` is the better. */
function compareRanks(one: number[], other: number[]): number {
  return one.map((value, index) => value - (other[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

/** Best first. Winners come before all others. Equal seats share a place, and the next place is skipped: 1, 1, 3. */
export function placesOf(ruleset: Ruleset, state: State, seatCount: number): Place[] {
  const seats = Array.from({ length: seatCount }, (_, seat) => {
    const { score, rank } = ruleset.finalScore(state, seat);
    return { seat, score, rank: [state.outcome?.winners.includes(seat) ? 1 : 0, ...rank] };
  });
  const placeOf = (rank: number[]) => 1 + seats.filter((other) => compareRanks(other.rank, rank) > 0).length;
  return seats
    .map(({ seat, score, rank }) => ({ seat, place: placeOf(rank), score }))
    .sort((one, other) => one.place - other.place);
}
