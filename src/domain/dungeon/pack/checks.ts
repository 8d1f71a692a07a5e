/** Checks of a pack that go past its schema. */
import type { PackRules } from '../../engine/pack-rules.js';
import type { Dungeon } from '../types.js';

export const packRules: PackRules<Dungeon> = {};
