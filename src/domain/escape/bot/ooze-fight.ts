/** When the steady bot stops running to attack the Ooze. It never starts such a fight, but joins one that can be won. */
import { byId } from '../../shared/deck.js';
import { sum } from '../../shared/ranking.js';
import { movementOf, starsOf } from '../rules/dice.js';
import { distance, isExit, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import type { Analysis } from './analysis.js';
import { meanSteps } from './odds.js';

/** The Ooze must have lost this much health. Less may be from a die that had no other use. */
const WOUNDS_TO_JOIN = 2;
/** The boggarts around the Ooze must be able to finish it in this many rounds each. */
const ROUNDS_TO_KILL = 3;

/** The steps from a square until the Ooze is within reach. */
export function stepsToStrike({ view, sewer }: Analysis, square: Square | null, reach: number): number {
  if (!view.ooze.square || !square) return Number.POSITIVE_INFINITY;
  return Math.max(0, distance(sewer, 'side', view.ooze.square, square) - reach);
}

/** The damage that the active boggart can still deal this round, after walking up to the Ooze. */
function damageThisRound(analysis: Analysis, boggart: BoggartView, reach: number, extraDamage: number): number {
  const { dice = [], freeSteps = 0, midStride = false } = analysis.view.round ?? {};
  const steps = stepsToStrike(analysis, boggart.square, reach);
  if (boggart.stuck && steps > 0) return 0;
  const stepsWithoutStars = movementOf(dice) - starsOf(dice) + freeSteps + Number(midStride);
  const starsOnSteps = Math.max(0, steps - stepsWithoutStars);
  // A critical cannot be split, so an odd step wastes half of one unless a hit pays for it.
  const wasted = starsOnSteps % 2 === 1 && !dice.includes('hit') ? 1 : 0;
  const stars = starsOf(dice) - starsOnSteps - wasted;
  return stars > 0 ? stars + extraDamage : 0;
}

function expectedDamage(analysis: Analysis, boggart: BoggartView, rounds: number): number {
  const perRound = meanSteps(analysis.pack, byId(analysis.pack.boggarts, boggart.kind).dice);
  return Math.max(0, rounds * perRound - stepsToStrike(analysis, boggart.square, 1));
}

function canEscapeNow({ view, sewer }: Analysis, { square }: BoggartView): boolean {
  const steps = movementOf(view.round?.dice ?? []);
  return sewer.goals.some((goal) => isExit(sewer, goal) && distance(sewer, 'side', goal, square ?? goal) <= steps);
}

/** Whether the active boggart should spend this round on the Ooze, given this reach and extra damage. */
export function joinsFight(analysis: Analysis, boggart: BoggartView, reach: number, extraDamage: number): boolean {
  const { view, pack } = analysis;
  if (view.round?.boggart !== boggart.id) return false;
  const now = damageThisRound(analysis, boggart, reach, extraDamage);
  if (now === 0 || canEscapeNow(analysis, boggart)) return false;
  if (now >= view.ooze.health) return true;
  if (pack.ooze.health - view.ooze.health < WOUNDS_TO_JOIN) return false;

  const roundsLeft = (other: BoggartView) => ROUNDS_TO_KILL - Number(other.hasGone);
  const later = sum(view.boggarts.map((other) => expectedDamage(analysis, other, roundsLeft(other))));
  return now + later >= view.ooze.health;
}
