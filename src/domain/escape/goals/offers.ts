/** The goals that a seat is shown. Others can be typed. */
import type { GoalOffer } from '../../engine/goals.js';
import { stepsFromOoze } from '../bot/analysis.js';
import { OOZE } from '../names.js';
import { columnOf, isLaid } from '../sewer.js';
import { describe } from './describe.js';
import { nearbyGoods, routeFor } from './destinations.js';
import { type BoggartGoal, type GoalContext, isRunner, kindOf, ownRunners, type Runner } from './goal.js';
import { routesFrom } from './routes.js';
import { goodsSquares, isFull, trapOn } from './squares.js';

const MAX_SEND_STEPS = 10;
/** How many of the nearest foes and goods a menu lists for each boggart. The rest are chosen on the board. */
const LISTED = { attacks: 2, fetches: 1 };

function boggartOffers(context: GoalContext, runner: Runner): GoalOffer[] {
  const { view, sewer, seat } = context;
  const { id: boggart } = runner;
  const group = kindOf(context, runner).name;
  const routes = routesFrom(context, runner, {});
  const listed = (goal: BoggartGoal): GoalOffer => ({ ...describe(goal, context, routes), group });

  function nearestFirst(goals: BoggartGoal[], count: number, maxSteps = Number.POSITIVE_INFINITY): GoalOffer[] {
    return goals
      .flatMap((goal) => {
        const route = routeFor(context, runner, goal, routes);
        return route && route.length - 1 <= maxSteps ? [{ goal, length: route.length }] : [];
      })
      .sort((left, right) => left.length - right.length)
      .map(({ goal }, index) => (index < count ? listed(goal) : { ...listed(goal), boardOnly: true }));
  }

  const run: BoggartGoal = { type: 'run', boggart };
  const hasRubble = view.rubble.some(({ card }) => card === null);
  const hasNearbyGoods = nearbyGoods(context, runner, {}, routes).length > 0;
  const goods = isFull(context, runner) ? [] : goodsSquares(context).filter((square) => square !== runner.square);
  const rivals = view.boggarts.filter((other) => isRunner(other) && other.seat !== seat).map(({ id }) => id);
  const foes = view.ooze.square ? [...rivals, OOZE] : rivals;
  const squares = [...routes.keys()].filter(
    (square) =>
      isLaid(sewer, square) && square !== runner.square && square !== view.ooze.square && !trapOn(context, square),
  );
  const fetches = goods.map((square): BoggartGoal => ({ type: 'fetch', boggart, square }));
  const attacks = foes.map((target): BoggartGoal => ({ type: 'attack', boggart, target }));
  const sends = squares.map((square): BoggartGoal => ({ type: 'send', boggart, square }));
  return [
    ...nearestFirst([run], 1),
    ...(hasRubble ? [{ ...describe({ ...run, overRubble: true }, context), group }] : []),
    ...(hasNearbyGoods ? [listed({ type: 'fetch', boggart, square: null })] : []),
    ...nearestFirst(fetches, LISTED.fetches),
    ...nearestFirst(attacks, LISTED.attacks),
    listed({ type: 'stay', boggart }),
    ...nearestFirst(sends, 0, MAX_SEND_STEPS),
  ];
}

function huntOffers(context: GoalContext): GoalOffer[] {
  const runners = context.view.boggarts.filter(isRunner);
  runners.sort((left, right) => stepsFromOoze(context, left.square) - stepsFromOoze(context, right.square));
  const targets = runners.length > 0 ? [null, ...runners.map(({ id }) => id)] : [];
  return targets.map((target) => ({ ...describe({ type: 'hunt', target }, context), group: 'Ooze' }));
}

/** The boggart whose round is in progress, then those yet to go, then the rest. Within each, the hindmost first. */
export function inPlayingOrder(context: GoalContext): Runner[] {
  const rank = ({ id, hasGone }: Runner) => (context.view.round?.boggart === id ? -1 : Number(hasGone));
  return ownRunners(context).sort(
    (left, right) => rank(left) - rank(right) || columnOf(left.square) - columnOf(right.square),
  );
}

export const steersOoze = ({ view, seat }: GoalContext): boolean =>
  view.ooze.seat === seat && view.ooze.square !== null;

export function offers(context: GoalContext): GoalOffer[] {
  if (steersOoze(context)) return huntOffers(context);
  const all = inPlayingOrder(context).flatMap((runner) => boggartOffers(context, runner));
  return [...all.filter(({ boardOnly }) => !boardOnly), ...all.filter(({ boardOnly }) => boardOnly)];
}
