/** The next action of a boggart's round, once its goal has given it a route. */
import { byId, countOf } from '../../shared/deck.js';
import { leaders } from '../../shared/ranking.js';
import type { Action, StepPayment } from '../actions.js';
import { pushValue } from '../bot/pushes.js';
import { STARS } from '../rules/dice.js';
import type { Square } from '../sewer.js';
import { helpfulCard } from './cards.js';
import { routeFor } from './destinations.js';
import { type GoalContext, isRunner, ofType, type RoundState, squareOf } from './goal.js';
import { hasRoom } from './routes.js';
import { mayCross } from './squares.js';

/** A rival goes where it is worst off. One of the gang goes where it is best off, among the squares that are safe. */
function pushAction(context: GoalContext, { goal, legal }: RoundState, pushed: string): Action | undefined {
  const victim = byId(context.view.boggarts, pushed);
  const pushes = ofType(legal, 'escape.push');
  const safe = pushes.filter(({ to }) => victim.seat !== context.seat || mayCross(context, to, goal));
  return leaders(safe.length > 0 ? safe : pushes, ({ to }) => pushValue(context, context.seat, victim, to))[0];
}

/** The steps that get furthest along the route. After Sidestep, that may be a diagonal one. */
function stepsAlong<Step extends { to: Square }>(context: GoalContext, state: RoundState, steps: Step[]): Step[] {
  const { route, goal } = state;
  const onRoute = steps.filter(({ to }) => route.includes(to) && hasRoom(context, to, goal));
  return leaders(onRoute, ({ to }) => route.indexOf(to));
}

/** Another boggart of the gang that is pushed onto a Boost takes it toward the exit. */
function boostAction(context: GoalContext, state: RoundState, boosted: string): Action | undefined {
  const boggart = byId(context.view.boggarts, boosted);
  const isOther = boggart.id !== state.boggart.id && isRunner(boggart);
  const wayOut = isOther ? (routeFor(context, boggart, { type: 'run', boggart: boggart.id }) ?? []) : undefined;
  const route = wayOut?.filter((square) => mayCross(context, square, state.goal)) ?? state.route;
  const [boost] = stepsAlong(context, { ...state, route }, ofType(state.legal, 'escape.boost'));
  return boost ?? ofType(state.legal, 'escape.pass')[0];
}

function moveAction(context: GoalContext, state: RoundState): Action | undefined {
  const moves = stepsAlong(context, state, ofType(state.legal, 'escape.move'));
  // A runner keeps its shield dice for tokens, and an attacker keeps its hits and criticals for blows.
  const stars: StepPayment[] = state.route.length > 2 ? ['critical', 'hit'] : ['hit', 'critical'];
  const order: StepPayment[] =
    state.goal.type === 'attack' ? ['free', 'shields', ...stars] : ['free', ...stars, 'shields'];
  return leaders(moves, ({ die }) => -order.indexOf(die))[0];
}

function attackAction(context: GoalContext, { goal, legal }: RoundState): Action | undefined {
  if (goal.type !== 'attack') return undefined;
  const attacks = ofType(legal, 'escape.attack').filter(({ square }) => square === squareOf(context, goal.target));
  return leaders(attacks, ({ die }) => STARS[die])[0];
}

function spendingAction(context: GoalContext, state: RoundState): Action | undefined {
  const { legal, route, goal } = state;
  const dice = context.view.round?.dice ?? [];
  const [reroll] = ofType(legal, 'escape.reroll');
  const [shield] = ofType(legal, 'escape.shield');
  const hasOddShield = countOf(dice, 'shield') % 2 === 1;
  const isTravelling = route.length > 1 && !state.boggart.stuck;
  const wantsStars = isTravelling ? hasOddShield : goal.type === 'attack';
  return (
    (wantsStars ? reroll : undefined) ??
    (goal.withCards ? helpfulCard(context, state) : undefined) ??
    // The odd shield die buys no step, and its token may be needed on the way.
    (hasOddShield ? shield : undefined) ??
    attackAction(context, state) ??
    moveAction(context, state) ??
    shield ??
    ofType(legal, 'escape.stop')[0] ??
    ofType(legal, 'escape.end')[0]
  );
}

function chooseAction(context: GoalContext, state: RoundState): Action | undefined {
  const { pending } = context.view;
  switch (pending?.kind) {
    case 'push':
      return pushAction(context, state, pending.boggart);
    case 'boost':
      return boostAction(context, state, pending.boggart);
    case 'reroll':
      return leaders(ofType(state.legal, 'escape.reroll'), ({ die }) => (die === 'blank' ? 1 : -STARS[die]))[0];
    default:
      return spendingAction(context, state);
  }
}

export function roundAction(context: GoalContext, state: RoundState): Action {
  const action = chooseAction(context, state);
  if (!action) throw new Error(`The goal ${state.goal.type} has no answer among the legal actions`);
  return action;
}
