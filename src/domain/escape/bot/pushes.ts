/** Where the steady bot sends a pushed boggart, and when its Brute shoves. */
import { countOf } from '../../shared/deck.js';
import { allWays, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { type Analysis, boggartOn, gainsFor } from './analysis.js';

/** In steps. A spare die is one that would buy neither a token nor half of a step. */
const SHOVE_COST = { spareDie: 0.1, token: 0.5, halfOfPair: 1.1 };
/** A shove may make another player answer, and those that gain less than this win no more games. */
const MIN_GAIN = 1;

/** A friend's gain, or a rival's loss. */
export function pushValue(analysis: Analysis, seat: number | undefined, victim: BoggartView, to: Square): number {
  return gainsFor(analysis, victim)(to) * (victim.seat === seat ? 1 : -1);
}

/** What the best push of the boggart on `square` gains, less its cost. Above 0, it is worth a shove. */
export function shoveGain(analysis: Analysis, brute: BoggartView, square: Square, pay: 'die' | 'token'): number {
  const { view, sewer } = analysis;
  const victim = boggartOn(analysis, square);
  if (!victim) return -1;
  const free = allWays(sewer, square).filter(({ to }) => !boggartOn(analysis, to) && to !== view.ooze.square);
  const best = Math.max(...free.map(({ to }) => pushValue(analysis, brute.seat, victim, to))) - MIN_GAIN;
  if (pay === 'token') return best - SHOVE_COST.token;
  const isPaired = countOf(view.round?.dice ?? [], 'shield') % 2 === 0;
  return best - (isPaired ? SHOVE_COST.halfOfPair : SHOVE_COST.spareDie);
}
