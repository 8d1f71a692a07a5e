/** The goals of Shuffle Dungeons, as the kernel sees them. docs/goals-dungeon.md describes each. */
import type { GoalRules } from '../../engine/goals.js';
import type { Dungeon } from '../types.js';
import { alerts } from './alerts.js';
import { readCommand, setUpVerbs } from './commands.js';
import { decide } from './decide.js';
import type { DungeonGoal } from './goal.js';
import { offers } from './offers.js';
import { read } from './read.js';
import { suggest } from './suggest.js';
import { describe } from './wording.js';

export const goals: GoalRules<Dungeon, DungeonGoal> = {
  turnName: 'turn',
  offers,
  suggest,
  read,
  readCommand,
  setUpVerbs,
  describe,
  lastsUntilDone: ({ type }) => type !== 'rest' && type !== 'explore',
  decide,
  alerts,
};
