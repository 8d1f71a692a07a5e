/** What the active boggart can buy with its dice: steps, attacks, shields and its special (E8 to E15, E20). */
import { call } from '../../engine/next.js';
import { countOf, flatten, removeOne } from '../../shared/deck.js';
import type { StepPayment } from '../actions.js';
import { figureName } from '../names.js';
import { distance, sideWays } from '../sewer.js';
import type { Boggart, Round } from '../state.js';
import type { Offer, Position } from '../types.js';
import { foeAt } from './damage.js';
import { changeDie, STARS } from './dice.js';
import { boggartAt, kindOf, runners, sewerAt, stampOf } from './figures.js';
import { paidWith } from './payment.js';
import { beginPush, pushWays } from './push.js';
import { beginStep, openSteps } from './step.js';
import { FACE_WORDS, paymentWording, targetPhrases, wayWording } from './wording.js';

const STEP_WORDS: Record<StepPayment, { typed: string[]; label: string }> = {
  free: { typed: ['free', 'burst'], label: ' as a free step' },
  hit: { typed: FACE_WORDS.hit, label: '' },
  critical: { typed: FACE_WORDS.critical, label: ", first of a critical's two steps" },
  shields: { typed: ['shields', 'shield'], label: ' for two shield dice' },
  'second-step': { typed: FACE_WORDS.critical, label: '' },
};

export function namesPayment(words: string[]): boolean {
  return Object.values(STEP_WORDS).some(({ typed }) => typed.some((word) => words.includes(word)));
}

/** In the order that a bare `move` spends them: the payment with the fewest other uses comes first. */
export function stepPayments(round: Round): StepPayment[] {
  if (round.midStride) return ['second-step'];
  const affordable: [StepPayment, boolean][] = [
    ['free', round.freeSteps > 0],
    ['hit', round.dice.includes('hit')],
    ['critical', round.dice.includes('critical')],
    ['shields', countOf(round.dice, 'shield') >= 2],
  ];
  return affordable.filter(([, canPay]) => canPay).map(([payment]) => payment);
}

function payForStep(round: Round, payment: StepPayment): void {
  round.midStride = payment === 'critical';
  if (payment === 'free') round.freeSteps -= 1;
  if (payment === 'hit' || payment === 'critical') removeOne(round.dice, payment);
  if (payment === 'shields') {
    removeOne(round.dice, 'shield');
    removeOne(round.dice, 'shield');
  }
}

export function moveOffers(position: Position, round: Round, boggart: Boggart): Offer[] {
  const ways = openSteps(position, boggart);
  const byPayment = stepPayments(round).map((die, index) =>
    ways.map(
      (way): Offer => ({
        action: { type: 'escape.move', die, to: way.to },
        say(nameOf) {
          const { command, label, aliases = [] } = wayWording(position, nameOf, 'move', 'Move', way);
          return paymentWording(
            [command, ...aliases],
            STEP_WORDS[die].typed,
            index === 0,
            label + STEP_WORDS[die].label,
          );
        },
        take(context) {
          payForStep(round, die);
          return call(beginStep(context, boggart, way, die));
        },
      }),
    ),
  );
  return flatten(byPayment);
}

export function attackOffers(position: Position, round: Round, boggart: Boggart): Offer[] {
  const { world, pack } = position;
  const dice = (['hit', 'critical'] as const).filter((die) => round.dice.includes(die));
  const squares = new Set([...runners(world).map((other) => other.square), world.ooze.square]);
  return [...squares].flatMap((square) => {
    const foe = foeAt(world, boggart, square);
    if (!foe || distance(sewerAt(position), 'side', boggart.square, square) > round.reach) return [];
    return dice.map((die, index): Offer => {
      const damage = STARS[die] + round.extraDamage;
      return {
        action: { type: 'escape.attack', die, square },
        say(nameOf) {
          const targets = targetPhrases(position, nameOf, boggart.square, square, foe);
          const label = `Attack ${figureName(pack, nameOf, foe)} at ${square} for ${damage} with a ${die}`;
          return paymentWording(
            targets.map((target) => `attack ${target}`),
            FACE_WORDS[die],
            index === 0,
            label,
          );
        },
        take() {
          removeOne(round.dice, die);
          round.extraDamage = 0;
          return call({ kind: 'attack', actor: stampOf(boggart), square, damage, ...paidWith(position, die) });
        },
      };
    });
  });
}

export function shieldOffers(position: Position, round: Round, boggart: Boggart): Offer[] {
  if (!round.dice.includes('shield') || boggart.shields >= kindOf(position, boggart).maxShields) return [];
  return [
    {
      action: { type: 'escape.shield' },
      say: () => ({ command: 'shield', label: 'Take a shield token', aliases: ['take shield', 'defend'] }),
      take(context) {
        removeOne(round.dice, 'shield');
        boggart.shields += 1;
        context.emit({
          type: 'escape.shield-taken',
          boggart: boggart.id,
          shields: boggart.shields,
          diceLeft: round.dice,
        });
        return call();
      },
    },
  ];
}

export function shoveOffers(position: Position, round: Round, boggart: Boggart): Offer[] {
  if (kindOf(position, boggart).special !== 'shove') return [];
  const canPay = { die: round.dice.includes('shield'), token: boggart.shields > 0 };
  const payments = (['die', 'token'] as const).filter((pay) => canPay[pay]);
  return sideWays(sewerAt(position), boggart.square).flatMap(({ to: square }) => {
    const victim = boggartAt(position.world, square);
    if (!victim || pushWays(position, square).length === 0) return [];
    return payments.map(
      (pay, index): Offer => ({
        action: { type: 'escape.shove', pay, square },
        say(nameOf) {
          const targets = targetPhrases(position, nameOf, boggart.square, square, victim.id);
          const label = `Shove ${figureName(position.pack, nameOf, victim.id)} at ${square} for a shield ${pay}`;
          return paymentWording(
            targets.map((target) => `shove ${target}`),
            [pay],
            index === 0,
            label,
          );
        },
        take(context) {
          if (pay === 'die') removeOne(round.dice, 'shield');
          else boggart.shields -= 1;
          return call(beginPush(context, boggart, victim, { pay }));
        },
      }),
    );
  });
}

export function rerollOffers(position: Position, round: Round, boggart: Boggart): Offer[] {
  if (kindOf(position, boggart).special !== 'reroll-shield' || round.rerolled || !round.dice.includes('shield'))
    return [];
  return [
    {
      action: { type: 'escape.reroll', die: 'shield' },
      say: () => ({ command: 'reroll shield', label: 'Reroll a shield die' }),
      take(context) {
        round.rerolled = true;
        changeDie(context, boggart.id, round.dice, 'shield');
        return call();
      },
    },
  ];
}
