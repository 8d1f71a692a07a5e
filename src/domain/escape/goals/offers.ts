/** The goals that a seat is shown. Others can be typed. */
import type { GoalOffer } from '../../engine/goals.js';
import { stepsFromOoze } from '../bot/analysis.js';
import { OOZE } from '../names.js';
import { describe } from './describe.js';
import { nearbyGoods, routeFor } from './destinations.js';
import {
  type BoggartGoal,
  type GoalContext,
  inPlayingOrder,
  isRunner,
  kindOf,
  type Runner,
  steersOoze,
} from './goal.js';
import { obstacleOn, routesFrom } from './routes.js';
import { goodsSquares, isFull, trapOn } from './squares.js';

const MAX_SEND_STEPS = 10;
/** How many of the nearest foes and goods a menu lists for each boggart. The rest are chosen on the board. */
const LISTED = { attacks: 2, fetches: 1 };

function boggartOffers(context: GoalContext, runner: Runner): GoalOffer[] {
  const { view, seat } = context;
  const { id: boggart } = runner;
  const group = kindOf(context, runner).name;
  const routes = routesFrom(context, runner, {});
  const listed = (goal: BoggartGoal): GoalOffer => ({ ...describe(goal, context, routes), group });

  function nearestFirst(goals: BoggartGoal[], count: number, maxSteps = Number.POSITIVE_INFINITY): GoalOffer[] {
    return goals
      .flatMap((goal) => {
        const route = routeFor(context, runner, goal, routes);
        const isOpen = route && route.length - 1 <= maxSteps && !obstacleOn(context, route, goal);
        return isOpen ? [{ goal, length: route.length }] : [];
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
    (square) => square !== runner.square && square !== view.ooze.square && !trapOn(context, square),
  );
  const fetches = goods.map((square): BoggartGoal => ({ type: 'fetch', boggart, square }));
  const attacks = foes.map((target): BoggartGoal => ({ type: 'attack', boggart, target }));
  const sends = squares.map((square): BoggartGoal => ({ type: 'send', boggart, square }));
  return [
    listed(run),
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

export function offers(context: GoalContext): GoalOffer[] {
  if (steersOoze(context)) return huntOffers(context);
  const all = inPlayingOrder(context).flatMap((runner) => boggartOffers(context, runner));
  return [...all.filter(({ boardOnly }) => !boardOnly), ...all.filter(({ boardOnly }) => boardOnly)];
}
