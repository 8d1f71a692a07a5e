/** When the steady bot thinks a card is worth playing. A value above 0 beats ending the round or passing. */
import { byId } from '../../shared/deck.js';
import { sum } from '../../shared/ranking.js';
import type { Effect } from '../pack/schema.js';
import { sideWays, stepWays } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { type Analysis, gainsFor, hazard, stepsFromOoze, VALUE } from './analysis.js';
import { type AttackBonus, bestAttackValue, bonusOf, WORTHWHILE_ATTACK } from './attacks.js';

/** Played before any die is spent, since they change what the dice can buy. */
export const BEFORE_MOVING = 20;

function bestAmuletGain(analysis: Analysis, boggart: BoggartView, kind: 'swap' | 'teleport'): number {
  const { view, sewer } = analysis;
  const others = view.boggarts.filter(
    (other) => other.id !== boggart.id && (kind === 'teleport' || other.seat !== boggart.seat),
  );
  const squares = others.flatMap(({ square }) => {
    if (!square) return [];
    return kind === 'swap' ? [square] : sideWays(sewer, square).map((way) => way.to);
  });
  return Math.max(Number.NEGATIVE_INFINITY, ...squares.map(gainsFor(analysis, boggart)));
}

function amuletValue(analysis: Analysis, boggart: BoggartView, kind: 'swap' | 'teleport'): number {
  const { pending } = analysis.view;
  const isDoomed = pending?.kind === 'swallow' || (pending?.damage ?? 0) >= boggart.health + boggart.shields;
  if (isDoomed) return Number.isFinite(bestAmuletGain(analysis, boggart, kind)) ? 1 : -1;
  return pending ? -1 : bestAmuletGain(analysis, boggart, kind) - 7;
}

/**
 * Just under the value of the attack that a card makes possible. So the card is played only if that attack would be
 * the best action, and the attack follows.
 */
function attackCardValue(analysis: Analysis, boggart: BoggartView, bonus: AttackBonus): number {
  const withCard = bestAttackValue(analysis, boggart, bonus);
  const gain = withCard - bestAttackValue(analysis, boggart, bonusOf(analysis));
  return withCard >= WORTHWHILE_ATTACK && gain >= VALUE.card ? withCard - 0.001 : -1;
}

function effectValue(analysis: Analysis, boggart: BoggartView, effect: Effect): number {
  const { round, pending } = analysis.view;
  const square = boggart.square ?? '';
  const isChased = stepsFromOoze(analysis, square) <= 3;
  const { reach = 1, extraDamage = 0, dice = [] } = round ?? {};
  const nowIf = (worthIt: boolean) => (worthIt ? BEFORE_MOVING : -1);

  switch (effect.kind) {
    case 'prevent-damage': {
      const damage = pending?.damage ?? 0;
      const isFatal = damage >= boggart.health;
      const stopped = Math.min(effect.amount, damage);
      return stopped * (isFatal ? 2 : VALUE.wound) - VALUE.card * effect.amount;
    }
    case 'cancel-push': {
      if (!pending?.to) return -1;
      // A trap on the only way out counts as progress for a step, but is still worth putting off.
      return Math.max(-gainsFor(analysis, boggart)(pending.to), hazard(analysis, boggart, pending.to)) - VALUE.card;
    }
    case 'divert-ooze':
      return 2;
    case 'swap':
    case 'teleport':
      return amuletValue(analysis, boggart, effect.kind);
    case 'extra-steps':
      return isChased ? 0.1 : -1;
    case 'change-die':
      return nowIf(isChased);
    case 'reroll':
      return nowIf(isChased && dice.includes('blank'));
    case 'diagonal-step': {
      const bestStep = (diagonals: boolean) =>
        Math.max(...stepWays(analysis.sewer, square, diagonals).map((way) => gainsFor(analysis, boggart)(way.to)));
      const canStep = dice.includes('hit') || dice.includes('critical');
      return nowIf(canStep && round?.diagonals === 0 && bestStep(true) > bestStep(false) + VALUE.card);
    }
    case 'extra-damage':
      return attackCardValue(analysis, boggart, { reach, extraDamage: extraDamage + effect.amount });
    case 'reach':
      return attackCardValue(analysis, boggart, { reach: effect.squares, extraDamage });
    default:
      return 0;
  }
}

export function cardValue(analysis: Analysis, boggart: BoggartView, card: string): number {
  return sum(byId(analysis.pack.actionCards, card).effects.map((effect) => effectValue(analysis, boggart, effect)));
}
