/** What each kind of card effect does, and when it can do anything at all (E19 to E26). */

import { distinct } from '../../shared/deck.js';
import { innermost } from '../../shared/stack.js';
import type { Effect } from '../pack/schema.js';
import { oozeWays, type Square, sideWays, type Way } from '../sewer.js';
import type { Boggart, Frame, Round } from '../state.js';
import type { Position, RuleContext } from '../types.js';
import { causingCard, type LoggedEffect, logApplied } from './causes.js';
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

/** An effect that a frame resolves, usually after a question. */
function byFrame<Kind extends Effect & { kind: LoggedEffect }>(
  usable: EffectRules<Kind>['usable'],
  frameFor: (boggart: string, answering: boolean, effect: Kind) => Frame,
): EffectRules<Kind> {
  return {
    usable,
    apply(context, { id }, effect, answering) {
      logApplied(context, id, effect.kind, effect.kind === 'damage' ? effect.amount : 1);
      return frameFor(id, answering, effect);
    },
  };
}

const EFFECTS: { [Kind in Effect['kind']]: EffectRules<Extract<Effect, { kind: Kind }>> } = {
  'prevent-damage': atOnce(answers('wound'), (context, boggart, { kind, amount }) => {
    const wound = innermost(context.stack, 'wound');
    const stopped = Math.min(amount, wound.damage);
    wound.damage -= stopped;
    logApplied(context, boggart.id, kind, stopped);
  }),
  'cancel-push': atOnce(answers('push'), (context, boggart, { kind }) => {
    innermost(context.stack, 'push').cancelled = true;
    logApplied(context, boggart.id, kind);
  }),
  'divert-ooze': byFrame(
    (position, boggart) => answers('swallow')(position) && decoyWays(position, boggart).length > 0,
    (boggart) => ({ kind: 'decoy', boggart }),
  ),
  'extra-steps': onRound(
    (_round, boggart) => !boggart.stuck,
    (round, { kind, amount }, context) => {
      round.freeSteps += amount;
      logApplied(context, round.boggart, kind, amount);
    },
  ),
  'diagonal-step': onRound(
    (_round, boggart) => !boggart.stuck,
    (round, { kind }, context) => {
      round.diagonals += 1;
      logApplied(context, round.boggart, kind);
    },
  ),
  'extra-damage': onRound(
    (round) => starsOf(round.dice) > 0,
    (round, { kind, amount }, context) => {
      round.extraDamage += amount;
      logApplied(context, round.boggart, kind, amount);
    },
  ),
  reach: onRound(
    (round, _boggart, { squares }) => starsOf(round.dice) > 0 && round.reach < squares,
    (round, { kind, squares }, context) => {
      round.reach = squares;
      logApplied(context, round.boggart, kind, squares);
    },
  ),
  reroll: byFrame(
    ({ world }, boggart) => world.round?.boggart === boggart.id && world.round.dice.length > 0,
    () => ({ kind: 'lucky' }),
  ),
  'change-die': onRound(
    (round, _boggart, { from }) => round.dice.includes(from),
    (round, { from, to }, context) => changeDie(context, round.boggart, round.dice, from, to),
  ),
  swap: byFrame(
    (position, boggart) => swapPartners(position, boggart).length > 0,
    (boggart, answering) => ({ kind: 'swap', boggart, answering }),
  ),
  teleport: byFrame(
    (position, boggart) => teleportSquares(position, boggart).length > 0,
    (boggart, answering) => ({ kind: 'teleport', boggart, answering }),
  ),
  'gain-goods': atOnce(always, (context, boggart, { amount }) => gainGoods(context, boggart, amount)),
  damage: byFrame(always, (figure, _answering, { amount }) => ({
    kind: 'wound',
    figure,
    damage: amount,
    attack: null,
  })),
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
    if (context.inForce.logsBoggedDown)
      context.emit({ type: 'escape.bogged-down', boggart: boggart.id, ...causingCard(context) });
  }),
  die: atOnce(always, (context, boggart) => kill(context, boggart, 'fall', causingCard(context))),
};

export function rulesOfEffect(effect: Effect): EffectRules<Effect> {
  return EFFECTS[effect.kind];
}
