/** The next action of a boggart's round, once its goal has given it a route. */
import { byId, countOf } from '../../shared/deck.js';
import { leaders } from '../../shared/ranking.js';
import type { Action, StepPayment } from '../actions.js';
import { pushValue, shoveGain } from '../bot/pushes.js';
import { STARS } from '../rules/dice.js';
import type { Square } from '../sewer.js';
import { helpfulCard } from './cards.js';
import { routeFor } from './destinations.js';
import { type BoggartGoal, type GoalContext, isRunner, ofType, type RoundState, squareOf } from './goal.js';
import { bestPath } from './look-ahead.js';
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

const isLeaving = (goal: BoggartGoal) => goal.type === 'run' || (goal.type === 'fetch' && goal.square === null);

/** On its way out, a Brute shoves as the steady bot would, if every square that a friend could go to is safe. */
function shoveAction(context: GoalContext, { boggart, goal, legal }: RoundState): Action | undefined {
  if (!isLeaving(goal)) return undefined;
  const gain = ({ square, pay }: { square: Square; pay: 'die' | 'token' }) => shoveGain(context, boggart, square, pay);
  const shoves = ofType(legal, 'escape.shove').filter(
    (shove) => hasRoom(context, shove.square, goal) && gain(shove) > 0,
  );
  return leaders(shoves, gain)[0];
}

function moveAction(context: GoalContext, state: RoundState): Action | undefined {
  const all = ofType(state.legal, 'escape.move');
  // The look-ahead takes no diagonal steps, so after Sidestep the boggart keeps to its route.
  const looksAhead = all.length > 0 && isLeaving(state.goal) && context.view.round?.diagonals === 0;
  const next = looksAhead ? bestPath(context, state.boggart, state.goal)?.[1] : undefined;
  const moves = next ? all.filter(({ to }) => to === next) : stepsAlong(context, state, all);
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
    shoveAction(context, state) ??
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
