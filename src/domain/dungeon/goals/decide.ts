/** Passes a prompt to the policy of a goal, or to the answers that all goals share. */
import type { OpenPrompt } from '../../engine/goals.js';
import type { Dungeon } from '../types.js';
import { explore } from './explore.js';
import { fight, targetOf } from './fight.js';
import { type Asked, actorOf, type Context, type Decision, type DungeonGoal, isSettingUp, stop } from './goal.js';
import { answerQuestion, UNKNOWN_QUESTION } from './questions.js';
import { rest } from './rest.js';
import { destinationOf, walk } from './walk.js';

function playTurn(goal: DungeonGoal, asked: Asked): Decision {
  switch (goal.type) {
    case 'walk':
    case 'meet':
      return walk(goal, asked);
    case 'fight':
      return fight(goal, asked);
    case 'rest':
      return rest(asked);
    case 'explore':
      return explore(asked);
  }
}

function isAchieved(goal: DungeonGoal, asked: Asked): boolean {
  if (goal.type === 'fight') return targetOf(goal, asked) === undefined;
  return (goal.type === 'walk' || goal.type === 'meet') && destinationOf(goal, asked) === asked.here;
}

export function decide(goal: DungeonGoal, context: Context, prompt: OpenPrompt<Dungeon>): Decision {
  const actor = actorOf(context);
  if (!actor) return isSettingUp(context) ? stop('You have to choose your adventurer.') : { kind: 'done' };
  const asked = { ...actor, ...prompt };
  const { pending, turn } = context.view;
  const isOthersTurn = turn !== null && turn.seat !== context.seat;
  if (!pending || isOthersTurn) return stop(UNKNOWN_QUESTION);
  if (pending.kind === 'turn') return playTurn(goal, asked);

  // A goal that is achieved still answers the questions that its own moves have led to.
  if (!prompt.hasMoved && isAchieved(goal, asked)) return { kind: 'done' };
  return answerQuestion(goal, asked, pending);
}
