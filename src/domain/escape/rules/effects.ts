/** What each kind of card effect does, and when it can do anything at all (E19 to E26). */

import { distinct } from '../../shared/deck.js';
import { innermost } from '../../shared/stack.js';
import type { Effect } from '../pack/schema.js';
import { oozeWays, type Square, sideWays, type Way } from '../sewer.js';
import type { Boggart, Frame, Round } from '../state.js';
import type { Position, RuleContext } from '../types.js';
import { kill } from './death.js';
import { changeDie, starsOf } from './dice.js';
import { currentRound, isFree, runners, sewerAt } from './figures.js';
import { gainGoods } from './goods.js';
import { drawCards } from './hands.js';

interface EffectRules<Kind extends Effect> {
  usable(position: Position, boggart: Boggart, effect: Kind): boolean;
  /** Applies the effect, or returns the frame that will. */
  apply(context: RuleContext, boggart: Boggart, effect: Kind, answering: boolean): Frame | undefined;
}

export function swapPartners({ world }: Position, boggart: Boggart): Boggart[] {
  return runners(world).filter((other) => other.id !== boggart.id);
}

export function teleportSquares(position: Position, boggart: Boggart): Square[] {
  const beside = swapPartners(position, boggart).flatMap((other) => sideWays(sewerAt(position), other.square));
  return distinct(beside.map((way) => way.to)).filter((square) => isFree(position.world, square));
}

export function decoyWays(position: Position, victim: Boggart): Way[] {
  return oozeWays(sewerAt(position), position.world.ooze.square).filter((way) => way.to !== victim.square);
}

const always = () => true;
const answers = (kind: Frame['kind']) => (position: Position) => position.stack.some((frame) => frame.kind === kind);

/** An effect on the round of the active boggart. */
function onRound<Kind extends Effect>(
  usable: (round: Round, boggart: Boggart, effect: Kind) => boolean,
  change: (round: Round, effect: Kind, context: RuleContext) => void,
): EffectRules<Kind> {
  return {
    usable: ({ world }, boggart, effect) => world.round?.boggart === boggart.id && usable(world.round, boggart, effect),
    apply(context, _boggart, effect) {
      change(currentRound(context.world), effect, context);
      return undefined;
    },
  };
}

/** An effect that is over at once. */
function atOnce<Kind extends Effect>(
  usable: EffectRules<Kind>['usable'],
  change: (context: RuleContext, boggart: Boggart, effect: Kind) => void,
): EffectRules<Kind> {
  return {
    usable,
    apply(context, boggart, effect) {
      change(context, boggart, effect);
      return undefined;
    },
  };
}

const EFFECTS: { [Kind in Effect['kind']]: EffectRules<Extract<Effect, { kind: Kind }>> } = {
  'prevent-damage': atOnce(answers('wound'), (context, _boggart, { amount }) => {
    const wound = innermost(context.stack, 'wound');
    wound.damage = Math.max(0, wound.damage - amount);
  }),
  'cancel-push': atOnce(answers('push'), (context) => {
    innermost(context.stack, 'push').cancelled = true;
  }),
  'divert-ooze': {
    usable: (position, boggart) => answers('swallow')(position) && decoyWays(position, boggart).length > 0,
    apply: (_context, boggart) => ({ kind: 'decoy', boggart: boggart.id }),
  },
  'extra-steps': onRound(
    (_round, boggart) => !boggart.stuck,
    (round, { amount }) => {
      round.freeSteps += amount;
    },
  ),
  'diagonal-step': onRound(
    (_round, boggart) => !boggart.stuck,
    (round) => {
      round.diagonals += 1;
    },
  ),
  'extra-damage': onRound(
    (round) => starsOf(round.dice) > 0,
    (round, { amount }) => {
      round.extraDamage += amount;
    },
  ),
  reach: onRound(
    (round, _boggart, { squares }) => starsOf(round.dice) > 0 && round.reach < squares,
    (round, { squares }) => {
      round.reach = squares;
    },
  ),
  reroll: {
    usable: ({ world }, boggart) => world.round?.boggart === boggart.id && world.round.dice.length > 0,
    apply: () => ({ kind: 'lucky' }),
  },
  'change-die': onRound(
    (round, _boggart, { from }) => round.dice.includes(from),
    (round, { from, to }, context) => changeDie(context, round.boggart, round.dice, from, to),
  ),
  swap: {
    usable: (position, boggart) => swapPartners(position, boggart).length > 0,
    apply: (_context, boggart, _effect, answering) => ({ kind: 'swap', boggart: boggart.id, answering }),
  },
  teleport: {
    usable: (position, boggart) => teleportSquares(position, boggart).length > 0,
    apply: (_context, boggart, _effect, answering) => ({ kind: 'teleport', boggart: boggart.id, answering }),
  },
  'gain-goods': atOnce(always, (context, boggart, { amount }) => gainGoods(context, boggart, amount)),
  damage: {
    usable: always,
    apply: (_context, boggart, { amount }) => ({ kind: 'wound', figure: boggart.id, damage: amount, attack: null }),
  },
  'draw-card': atOnce(always, (context, boggart) => drawCards(context, boggart.seat, 1)),
  boost: {
    usable: ({ world }, { id, square }) =>
      !world.boostsUsed.some((used) => used.boggart === id && used.square === square),
    apply({ world }, { id, square }) {
      world.boostsUsed.push({ boggart: id, square });
      return { kind: 'boost', boggart: id };
    },
  },
  'bog-down': atOnce(always, (context, boggart) => {
    boggart.stuck = true;
    boggart.slowedNext = true;
    if (context.inForce.logsBoggedDown) context.emit({ type: 'escape.bogged-down', boggart: boggart.id });
  }),
  die: atOnce(always, (context, boggart) => kill(context, boggart, 'fall')),
};

export function rulesOfEffect(effect: Effect): EffectRules<Effect> {
  return EFFECTS[effect.kind];
}
