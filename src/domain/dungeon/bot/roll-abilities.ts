/** Whether the steady bot uses an ability to change a roll (D35). */
import type { Seat } from '../../engine/ruleset.js';
import { isPrice } from '../effects/registry.js';
import { abilitiesOf, memberAt } from '../party.js';
import type { Roll } from '../state.js';
import type { Observation } from './plan.js';
import { chanceToSaveRoll } from './reactions.js';

/** An ability with a price needs better odds than these. */
const MIN_PRICED_ODDS = 0.5;

/** A free ability comes back next turn, so it is tried before any snack whenever it could win the roll. */
export function rollAbilityValue(observation: Observation, roll: Roll, seat: Seat, source: string): number {
  const abilities = abilitiesOf(observation, memberAt(observation.world, seat));
  const effects = abilities.find((ability) => ability.source === source)?.effects ?? [];
  const chance = chanceToSaveRoll(observation.pack, roll, effects, seat);
  if (effects.some(isPrice)) return chance > MIN_PRICED_ODDS ? chance : 0;
  return chance > 0 ? 1 + chance : 0;
}
