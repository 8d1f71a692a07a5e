/** A goal's command, label, spot and route. */
import type { GoalWording } from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import { OOZE, partsOf } from '../names.js';
import { isExit, isLaid, type Square } from '../sewer.js';
import { routeFor } from './destinations.js';
import {
  type BoggartGoal,
  type Goal,
  type GoalContext,
  type HuntGoal,
  isRunner,
  nameOfFigure,
  squareOf,
} from './goal.js';
import { huntRoute } from './hunt.js';
import type { Routes } from './routes.js';
import { isUnturned } from './squares.js';

/** `green brute`, or `ooze`. */
export function typedFigure({ pack }: GoalContext, figure: string): string {
  if (figure === OOZE) return OOZE;
  const { colour, kind } = partsOf(pack, figure);
  return `${colour} ${kind.id}`;
}

function squareNote(context: GoalContext, square: Square): string {
  if (isExit(context.sewer, square)) return ' (the exit)';
  if (!isLaid(context.sewer, square)) return ' (a new tile)';
  return isUnturned(context, square) ? ' (rubble)' : '';
}

function phrases(context: GoalContext, goal: BoggartGoal): { command: string; label: string } {
  const { id, name } = partsOf(context.pack, goal.boggart).kind;
  switch (goal.type) {
    case 'run':
      return goal.untilOut
        ? { command: `run ${id} until out`, label: `Run the ${name} for the exit until it is out` }
        : { command: `run ${id} to exit`, label: `Run the ${name} for the exit` };
    case 'send':
      return {
        command: `send ${id} to ${goal.square}`,
        label: `Send the ${name} to ${goal.square}${squareNote(context, goal.square)}`,
      };
    case 'fetch':
      return goal.square
        ? {
            command: `fetch ${goal.square} with ${id}`,
            label: `Fetch the goods at ${goal.square} with the ${name}, then run for the exit`,
          }
        : {
            command: `fetch nearby goods with ${id}`,
            label: `Fetch nearby goods with the ${name} on its way to the exit`,
          };
    case 'attack':
      return {
        command: `${id} attack ${typedFigure(context, goal.target)}`,
        label: `Attack ${nameOfFigure(context, goal.target)} with the ${name}`,
      };
    case 'stay':
      return { command: `stay with ${id}`, label: `Keep the ${name} where it is, and take shields` };
  }
}

function places(spot: Square | null, route: Square[] = []): Pick<GoalWording, 'spot' | 'route'> {
  return { ...(spot && { spot }), ...(route.length > 1 && { route }) };
}

function describeHunt(goal: HuntGoal, context: GoalContext): GoalWording {
  const { target } = goal;
  return {
    command: `hunt ${target ? typedFigure(context, target) : 'nearest'}`,
    label: `Hunt ${target ? nameOfFigure(context, target) : 'the nearest boggart'}`,
    ...places(target && squareOf(context, target), huntRoute(context, goal)),
  };
}

/** A goal with no square or foe of its own stands on its boggart. */
function spotOf(context: GoalContext, goal: BoggartGoal): Square | null {
  if (goal.type === 'attack') return squareOf(context, goal.target);
  return ('square' in goal && goal.square) || squareOf(context, goal.boggart);
}

/** `routes` saves a search if the caller has already made it. */
export function describe(goal: Goal, context: GoalContext, routes?: Routes): GoalWording {
  if (goal.type === 'hunt') return describeHunt(goal, context);
  const boggart = byId(context.view.boggarts, goal.boggart);
  const { command, label } = phrases(context, goal);
  return {
    command: command + (goal.overRubble ? ' over rubble' : '') + (goal.withCards ? ' with cards' : ''),
    label: label + (goal.overRubble ? ', over rubble' : '') + (goal.withCards ? ', playing cards that help' : ''),
    ...places(spotOf(context, goal), isRunner(boggart) ? routeFor(context, boggart, goal, routes) : []),
  };
}
