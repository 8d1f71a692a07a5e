/** The `strong` bot: a search that knows no game. */
import { seededChance } from './chance.js';
import { positionOf, promptsOf, type Rules } from './kernel.js';
import type { Seat, State, Types } from './ruleset.js';

/** The state with all that `seat` cannot see dealt anew, always in the same way. */
export function blinded<T extends Types>({ ruleset, pack }: Rules<T>, state: State<T>, seat: Seat): State<T> {
  return ruleset.redeal(state, [seat], seededChance('', 'blinded'), pack);
}

export function strongChoice<T extends Types>(rules: Rules<T>, actual: State<T>, seat: Seat): T['action'] {
  const state = blinded(rules, actual, seat);
  const legal = promptsOf(rules, state).flatMap((prompt) => (prompt.seat === seat ? prompt.offers : []));
  const view = rules.ruleset.view(positionOf(rules, state), seat);
  return rules.ruleset.steady(
    view,
    legal.map(({ action }) => action),
    rules.pack,
    seededChance('', ''),
    seat,
  );
}
