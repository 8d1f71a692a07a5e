/** A gang's chance of winning, from each boggart's chance of getting out and what it would carry. */
import type { Seat } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { type Features, logistic, predict } from '../../shared/logistic.js';
import { sum } from '../../shared/ranking.js';
import type { Pack } from '../pack/schema.js';
import { columnOf, distance, type Square } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { type Analysis, analyse, stepsFromOoze } from './analysis.js';
import { meanSteps } from './odds.js';
import { WEIGHTS } from './weights.js';

/** The distance from the Ooze is capped at this. */
const MAX_DISTANCE = 10;
/** In goods: what getting out is worth by itself, the expected finds per step and unit of spare capacity, and the variance. */
const SCORE = { life: 0.35, findsPerStep: 0.0125, variancePerStep: 0.05, minVariance: 0.1 };
/** Scales the logistic function to approximate the normal distribution function. */
const NORMAL_SCALE = 1.7;

export interface Runner extends BoggartView {
  square: Square;
  /** Steps to the exit, through tiles that are not laid yet too. */
  toGo: number;
  /** Steps from the Ooze, with those that it may still take before the Ooze moves. */
  lead: number;
}

export function runnersIn(analysis: Analysis): Runner[] {
  const { view, sewer, pack } = analysis;
  const unlaid = (view.tilesToLay * sewer.columns) / view.tiles.length;
  const runners = view.boggarts.filter(
    (boggart): boggart is BoggartView & { square: Square } => boggart.square !== null,
  );
  return runners.map((boggart) => {
    const ends = view.tilesToLay > 0 ? sewer.edge : sewer.goals;
    const toEnd = Math.min(sewer.columns * 3, ...ends.map((end) => distance(sewer, 'side', end, boggart.square)));
    const dice = byId(pack.boggarts, boggart.kind).dice - Number(boggart.slowed);
    const stride = boggart.hasGone ? 0 : meanSteps(pack, dice);
    const lead = Math.min(MAX_DISTANCE, stepsFromOoze(analysis, boggart.square) + stride);
    return { ...boggart, toGo: Math.max(0.3, toEnd + unlaid - stride), lead };
  });
}

/** The features from which the model predicts whether a boggart escapes. */
export function featuresFor({ view, sewer, pack }: Analysis, runners: Runner[], me: Runner): Features {
  const { toGo, lead, health, shields } = me;
  const others = runners.filter((other) => other !== me);
  // The distance left, from 0 to 1, and how many others the Ooze would reach first.
  const remaining = Math.min(1, toGo / 12);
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
    lead: lead / MAX_DISTANCE,
    leadWhenFar: (remaining * lead) / MAX_DISTANCE,
    leadWhenLast: (exposure * lead) / MAX_DISTANCE,
    inReachWhenLast: exposure * Math.max(0, 4.5 - lead),
    last: exposure,
    shelter: shelter / 4,
    shelterWhenFar: (remaining * shelter) / 4,
    behindOoze: Number(isBehindOoze),
    frailty,
    frailtyWhenFar: frailty * remaining,
    lastHealth: Number(health === 1) * remaining,
    foesBeside: threat(1) * frailty,
    foesNear: threat(3) * frailty,
    quick: Number(byId(pack.boggarts, me.kind).special === 'reroll-shield') * remaining,
    slowedNext: Number(me.slowedNext),
    cards: Math.min(cards, 5) / 3,
    cardsWhenFar: (Math.min(cards, 5) / 3) * remaining,
  };
}

/** The mean and variance of a gang's score, and the chance that none of its boggarts escapes. */
function expectedScore(analysis: Analysis, runners: Runner[], seat: Seat) {
  const { goodsOut = 0, boggartsOut = 0 } = analysis.view.gangs[seat] ?? {};
  const score = { mean: goodsOut + SCORE.life * boggartsOut, variance: 0, lost: Number(boggartsOut === 0) };
  for (const runner of runners.filter((other) => other.seat === seat)) {
    const chance = predict(featuresFor(analysis, runners, runner), WEIGHTS);
    const capacity = (byId(analysis.pack.boggarts, runner.kind).maxGoods ?? MAX_DISTANCE) - runner.goods;
    const finds = SCORE.findsPerStep * Math.min(capacity, 3) * runner.toGo;
    const value = SCORE.life + runner.goods + finds;
    score.mean += chance * value;
    score.variance += chance * (1 - chance) * value ** 2 + SCORE.variancePerStep * chance * runner.toGo;
    score.lost *= 1 - chance;
  }
  return score;
}

export function winProbability(view: View, pack: Pack, seat: Seat): number {
  const analysis = analyse(view, pack);
  const runners = runnersIn(analysis);
  const scores = view.gangs.map((gang) => expectedScore(analysis, runners, gang.seat));
  const mine = scores[seat];
  if (!mine || view.ooze.seat === seat) return scores.reduce((chance, { lost }) => chance * lost, 1);
  if (scores.length === 1) return 1 - mine.lost;
  const beats = (rival: typeof mine) =>
    rival === mine
      ? 1
      : logistic(
          (NORMAL_SCALE * (mine.mean - rival.mean)) / Math.sqrt(SCORE.minVariance + mine.variance + rival.variance),
        );
  return scores.reduce((chance, rival) => chance * beats(rival), 1);
}
