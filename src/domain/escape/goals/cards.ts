/** The cards that a goal plays when it is told to: those that help it in this round. It never plays an amulet. */
import { byId } from '../../shared/deck.js';
import type { Action } from '../actions.js';
import type { Effect } from '../pack/schema.js';
import { movementOf, STARS } from '../rules/dice.js';
import { distance, stepWays } from '../sewer.js';
import { type GoalContext, ofType, type RoundState, squareOf } from './goal.js';
import { hasRoom } from './routes.js';

/** A card with any of these effects is left to the player, whatever else it does. */
const RISKY_EFFECTS: Effect['kind'][] = ['swap', 'teleport', 'damage', 'die', 'bog-down'];

function helps(context: GoalContext, { boggart, goal, route }: RoundState, effect: Effect): boolean {
  const { sewer, view } = context;
  if (!view.round) return false;
  const { dice, freeSteps, diagonals, reach } = view.round;
  const steps = movementOf(dice) + freeSteps;
  const [, next, afterNext] = route;
  const canWalk = next !== undefined && !boggart.stuck && hasRoom(context, next, goal);
  const isShortOfSteps = canWalk && steps < route.length - 1;
  const target = goal.type === 'attack' ? squareOf(context, goal.target) : null;
  const gap = target === null ? Number.POSITIVE_INFINITY : distance(sewer, 'side', target, boggart.square);
  const isInReach = gap <= reach;

  switch (effect.kind) {
    case 'extra-steps':
      return isShortOfSteps;
    case 'change-die':
      return (isShortOfSteps || isInReach) && dice.includes(effect.from) && STARS[effect.to] > STARS[effect.from];
    case 'reroll':
      return (isShortOfSteps || isInReach) && dice.includes('blank');
    case 'diagonal-step': {
      const cutsCorner = stepWays(sewer, boggart.square, true).some(
        ({ to }) => to === afterNext && hasRoom(context, to, goal),
      );
      return isShortOfSteps && steps > 0 && diagonals === 0 && cutsCorner;
    }
    case 'extra-damage':
      return isInReach;
    case 'reach':
      return !isInReach && gap <= effect.squares;
    default:
      return false;
  }
}

export function helpfulCard(context: GoalContext, state: RoundState): Action | undefined {
  return ofType(state.legal, 'escape.play').find(({ card, boggart }) => {
    const { effects } = byId(context.pack.actionCards, card);
    if (boggart !== state.boggart.id || effects.some(({ kind }) => RISKY_EFFECTS.includes(kind))) return false;
    return effects.some((effect) => helps(context, state, effect));
  });
}
