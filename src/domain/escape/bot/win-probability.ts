/** A gang's chance of winning, from each boggart's chance of getting out and what it would carry. */
import type { Seat } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { chanceFrom, logistic, type Signs } from '../../shared/logistic.js';
import { sum } from '../../shared/ranking.js';
import type { Pack } from '../pack/schema.js';
import { columnOf, distance, type Square } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { type Outlook, outlookOf, stepsFromOoze } from './analysis.js';
import { WEIGHTS } from './weights.js';

/** Past this, the Ooze's distance makes no difference. */
const FAR = 10;
/** The steps that a boggart takes in a round, on average. */
const STRIDE = { usual: 1.9, slowed: 1.2 };
/** In goods: what getting out is worth by itself, what a step may still find for each free hand, and the doubt that a step adds. */
const HAUL = { life: 0.35, findsPerStep: 0.0125, variancePerStep: 0.05, leastVariance: 0.1 };
/** Makes the logistic curve stand in for the normal one. */
const NORMAL_SCALE = 1.7;

export interface Runner extends BoggartView {
  square: Square;
  /** Steps to the exit, through tiles that are not laid yet too. */
  toGo: number;
  /** Steps from the Ooze, with those that it may still take before the Ooze moves. */
  lead: number;
}

export function runnersIn(outlook: Outlook): Runner[] {
  const { view, sewer } = outlook;
  const unlaid = (view.tilesToLay * sewer.columns) / view.tiles.length;
  const runners = view.boggarts.filter(
    (boggart): boggart is BoggartView & { square: Square } => boggart.square !== null,
  );
  return runners.map((boggart) => {
    const ends = view.tilesToLay > 0 ? sewer.edge : sewer.goals;
    const toEnd = Math.min(sewer.columns * 3, ...ends.map((end) => distance(sewer, 'side', end, boggart.square)));
    const stride = boggart.hasGone ? 0 : STRIDE[boggart.slowed ? 'slowed' : 'usual'];
    const lead = Math.min(FAR, stepsFromOoze(outlook, boggart.square) + stride);
    return { ...boggart, toGo: Math.max(0.3, toEnd + unlaid - stride), lead };
  });
}

/** What tells for or against a boggart's getting out. */
export function signsFor({ view, sewer, pack }: Outlook, runners: Runner[], me: Runner): Signs {
  const { toGo, lead, health, shields } = me;
  const others = runners.filter((other) => other !== me);
  // How much of a long way is left, and how many others the Ooze would reach first.
  const way = Math.min(1, toGo / 12);
  const shelter = sum(others.map((other) => logistic(1.5 * (lead - other.lead))));
  const exposure = Math.exp(-shelter);
  const threat = (range: number) =>
    sum(
      others.map((other) => {
        const apart = distance(sewer, 'side', me.square, other.square);
        return other.seat === me.seat || apart > range ? 0 : other.hasGone ? 0.6 : 1;
      }),
    );
  const frailty = 1 / (health + shields);
  const isBehindOoze = view.ooze.square !== null && columnOf(me.square) <= columnOf(view.ooze.square);
  const cards = view.gangs[me.seat]?.cards ?? 0;
  return {
    base: 1,
    toGo: toGo / 10,
    logToGo: Math.log(toGo),
    lead: lead / FAR,
    leadOnLongWay: (way * lead) / FAR,
    leadWhenLast: (exposure * lead) / FAR,
    inReachWhenLast: exposure * Math.max(0, 4.5 - lead),
    last: exposure,
    shelter: shelter / 4,
    shelterOnLongWay: (way * shelter) / 4,
    behindOoze: Number(isBehindOoze),
    frailty,
    frailtyOnLongWay: frailty * way,
    lastHealth: Number(health === 1) * way,
    foesBeside: threat(1) * frailty,
    foesNear: threat(3) * frailty,
    quick: Number(byId(pack.boggarts, me.kind).special === 'reroll-shield') * way,
    slowedNext: Number(me.slowedNext),
    cards: Math.min(cards, 5) / 3,
    cardsOnLongWay: (Math.min(cards, 5) / 3) * way,
  };
}

/** A gang's likely score, the doubt about it, and the chance that nobody of it gets out. */
function haulOf(outlook: Outlook, runners: Runner[], seat: Seat) {
  const { goodsOut = 0, boggartsOut = 0 } = outlook.view.gangs[seat] ?? {};
  const haul = { mean: goodsOut + HAUL.life * boggartsOut, variance: 0, lost: Number(boggartsOut === 0) };
  for (const runner of runners.filter((other) => other.seat === seat)) {
    const chance = chanceFrom(signsFor(outlook, runners, runner), WEIGHTS);
    const room = (byId(outlook.pack.boggarts, runner.kind).maxGoods ?? FAR) - runner.goods;
    const finds = HAUL.findsPerStep * Math.min(room, 3) * runner.toGo;
    const worth = HAUL.life + runner.goods + finds;
    haul.mean += chance * worth;
    haul.variance += chance * (1 - chance) * worth ** 2 + HAUL.variancePerStep * chance * runner.toGo;
    haul.lost *= 1 - chance;
  }
  return haul;
}

export function winProbability(view: View, pack: Pack, seat: Seat): number {
  const outlook = outlookOf(view, pack);
  const runners = runnersIn(outlook);
  const hauls = view.gangs.map((gang) => haulOf(outlook, runners, gang.seat));
  const mine = hauls[seat];
  if (!mine || view.ooze.seat === seat) return hauls.reduce((chance, { lost }) => chance * lost, 1);
  if (hauls.length === 1) return 1 - mine.lost;
  const beats = (rival: typeof mine) =>
    rival === mine
      ? 1
      : logistic(
          (NORMAL_SCALE * (mine.mean - rival.mean)) / Math.sqrt(HAUL.leastVariance + mine.variance + rival.variance),
        );
  return hauls.reduce((chance, rival) => chance * beats(rival), 1);
}
