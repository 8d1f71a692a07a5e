import type { Chance } from '../../engine/chance.js';
import type { Action } from '../actions.js';
import type { Pack } from '../pack/schema.js';
import type { View } from '../view-schema.js';
export function steady(_view: View, legal: Action[], _pack: Pack, chance: Chance): Action {
  return chance.roll(legal);
}
