/** The goals of Escape!, as the kernel sees them. They are described in docs/goals-escape.md. */
import type { GoalRules } from '../../engine/goals.js';
import type { Escape } from '../types.js';
import { alerts } from './alerts.js';
import { readCommand } from './commands.js';
import { decide } from './decide.js';
import { describe } from './describe.js';
import { type Goal, goalContext, lastsUntilDone } from './goal.js';
import { offers } from './offers.js';
import { read } from './read.js';
import { suggest } from './suggest.js';

export const goals: GoalRules<Escape, Goal> = {
  turnName: 'round',
  offers: (context) => offers(goalContext(context)),
  suggest: (context) => suggest(goalContext(context)),
  read: (text, context) => read(text, goalContext(context)),
  readCommand: (text, context, isFirst) => readCommand(text, goalContext(context), isFirst),
  describe: (goal, context) => describe(goal, goalContext(context)),
  lastsUntilDone,
  decide: (goal, context, prompt) => decide(goal, goalContext(context), prompt),
  alerts,
};
