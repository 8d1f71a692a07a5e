/**
 * Once its dice are rolled, a boggart on its way out compares the paths that they can pay for. It takes the one after
 * which the bots' estimate of winning is highest, so it weighs goods and pushes against the Ooze.
 */
import { leaders, sum } from '../../shared/ranking.js';
import { hazard } from '../bot/analysis.js';
import { pushValue } from '../bot/pushes.js';
import { winProbability } from '../bot/win-probability.js';
import { movementOf } from '../rules/dice.js';
import { isExit, type Square, stepWays } from '../sewer.js';
import type { View } from '../view-schema.js';
import type { BoggartGoal, GoalContext, Runner } from './goal.js';
import { givesGoods, isFull, mayCross, pushSquares } from './squares.js';

const MAX_STEPS = 4;
/** How many steps of progress one goods token can make up for. */
const STEPS_PER_GOODS = 2;
/** The estimate knows nothing of rubble. This is the chance of winning that each unit of hazard costs. */
const HAZARD_COST = 0.01;
/** Where the estimate hardly changes, as in a game that is as good as won, progress and goods decide. */
const TIE_BREAK = 0.0001;

interface Path {
  squares: Square[];
  /** The boggart and the table as they would be at its end. */
  boggart: Runner;
  view: View;
  hazards: number;
}

/** The steps to the exit from each square that has a way there which the goal may take. */
function stepsOut(context: GoalContext, goal: BoggartGoal, start: Square): Map<Square, number> {
  const { sewer } = context;
  const steps = new Map(sewer.goals.map((square) => [square, 0]));
  for (const [square, count] of steps) {
    for (const { to } of stepWays(sewer, square, false)) {
      if (!steps.has(to) && (to === start || mayCross(context, to, goal))) steps.set(to, count + 1);
    }
  }
  return steps;
}

/** Undefined if the square holds a boggart that cannot be pushed. */
function extended(context: GoalContext, goal: BoggartGoal, path: Path, to: Square): Path | undefined {
  const now = { ...context, view: path.view };
  const victim = path.view.boggarts.find(({ square }) => square === to);
  const room = victim ? pushSquares(now, to) : [];
  const safe = room.filter((square) => victim?.seat !== context.seat || mayCross(now, square, goal));
  const [pushedTo] = victim ? leaders(safe, (square) => pushValue(context, context.seat, victim, square)) : [];
  if (victim && !pushedTo) return undefined;

  const gainsGoods = givesGoods(now, to) && !isFull(now, path.boggart);
  const boggart = { ...path.boggart, square: to, goods: path.boggart.goods + Number(gainsGoods) };
  const boggarts = path.view.boggarts.map((other) => {
    if (other.id === boggart.id) return boggart;
    return other === victim && pushedTo ? { ...other, square: pushedTo } : other;
  });
  return {
    squares: [...path.squares, to],
    boggart,
    view: { ...path.view, boggarts, goods: path.view.goods.filter(({ square }) => square !== to) },
    hazards: path.hazards + hazard(context, boggart, to),
  };
}

/** Counts the boggarts that stand on the exit as out. */
function withEscapes(context: GoalContext, view: View): View {
  const out = view.boggarts.filter(({ square }) => square !== null && isExit(context.sewer, square));
  const gangs = view.gangs.map((gang) => {
    const loads = out.filter(({ seat }) => seat === gang.seat).map(({ goods }) => goods);
    return { ...gang, goodsOut: gang.goodsOut + sum(loads), boggartsOut: gang.boggartsOut + loads.length };
  });
  return { ...view, gangs, boggarts: view.boggarts.filter((boggart) => !out.includes(boggart)) };
}

/** Starts with the boggart's own square. Undefined if it has no step to take, or no open way out. */
export function bestPath(context: GoalContext, boggart: Runner, goal: BoggartGoal): Square[] | undefined {
  const { view, sewer, pack, seat } = context;
  const toGo = stepsOut(context, goal, boggart.square);
  const startToGo = toGo.get(boggart.square);
  if (!view.round || startToGo === undefined) return undefined;
  const steps = Math.min(MAX_STEPS, movementOf(view.round.dice) + view.round.freeSteps + Number(view.round.midStride));

  const goodsOf = (path: Path) => (goal.type === 'fetch' ? path.boggart.goods - boggart.goods : 0);
  const progressOf = (path: Path) => startToGo - (toGo.get(path.boggart.square) ?? startToGo);
  const stepsLost = (path: Path) => path.squares.length - 1 - progressOf(path);
  const mayFetch = goal.type === 'fetch' && !isFull(context, boggart);

  function pathsFrom(path: Path): Path[] {
    if (path.squares.length > steps || toGo.get(path.boggart.square) === 0) return [path];
    const longer = stepWays(sewer, path.boggart.square, false)
      .filter(({ to }) => toGo.has(to) && mayCross(context, to, goal))
      .flatMap(({ to }) => extended(context, goal, path, to) ?? [])
      .filter((next) => stepsLost(next) <= STEPS_PER_GOODS * (goodsOf(next) + Number(mayFetch)));
    return longer.length > 0 ? longer.flatMap(pathsFrom) : [path];
  }

  const paths = pathsFrom({ squares: [boggart.square], boggart, view, hazards: 0 }).filter(
    (path) => path.squares.length > 1 && stepsLost(path) <= STEPS_PER_GOODS * goodsOf(path),
  );
  const value = (path: Path) =>
    winProbability(withEscapes(context, path.view), pack, seat) -
    HAZARD_COST * path.hazards +
    TIE_BREAK * (progressOf(path) + (STEPS_PER_GOODS + 1) * path.boggart.goods);
  return (paths.length > 1 ? leaders(paths, value) : paths)[0]?.squares;
}
