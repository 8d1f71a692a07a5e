/** One boggart's round: roll, spend the dice one at a time, end (E8, E9, E18). */
import { call, done, wait } from '../../engine/next.js';
import { counted } from '../../shared/phrases.js';
import type { Boggart, Frame, Round } from '../state.js';
import type { Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { cardOffers, withAmulets } from './cards.js';
import { rollDice } from './dice.js';
import { boggartNamed, currentRound, isRunning, kindOf } from './figures.js';
import { whyNot } from './refusals.js';
import { attackOffers, moveOffers, rerollOffers, shieldOffers, shoveOffers } from './spending.js';
import { openSteps } from './step.js';

export function beginRound(context: RuleContext, boggart: Boggart): Frame {
  const { id, slowed } = boggart;
  const dice = rollDice(context, kindOf(context, boggart).dice - (slowed ? 1 : 0));
  boggart.hasGone = true;
  context.world.round = {
    boggart: id,
    dice,
    midStride: false,
    freeSteps: 0,
    diagonals: 0,
    extraDamage: 0,
    reach: 1,
    rerolled: false,
  };
  context.emit({ type: 'escape.rolled', figure: id, dice, slowed });
  return { kind: 'round' };
}

/** A round never ends automatically when the dice run out, because that would reveal that no playable card is held. */
export function endOffer(figure: string): Offer {
  return {
    action: { type: 'escape.end' },
    say: () => ({ command: 'end', label: 'End the round', aliases: ['end round', 'end turn', 'end move'] }),
    take(context) {
      context.emit({ type: 'escape.round-ended', figure });
      return done();
    },
  };
}

function stopOffer(round: Round, boggart: Boggart): Offer {
  return {
    action: { type: 'escape.stop' },
    say: () => ({ command: 'stop', label: 'Give up the second step', aliases: ['stay'] }),
    take(context) {
      round.midStride = false;
      context.emit({ type: 'escape.stayed', boggart: boggart.id, square: boggart.square });
      return call();
    },
  };
}

function roundText(position: Position, round: Round, boggart: Boggart): string {
  const { name } = kindOf(position, boggart);
  if (round.midStride) return `Take the second step of the ${name}'s critical`;
  const toSpend = [...round.dice, ...(round.freeSteps > 0 ? [counted(round.freeSteps, 'free step')] : [])];
  return toSpend.length > 0 ? `Spend the ${name}'s dice: ${toSpend.join(', ')}` : `The ${name} has spent its dice`;
}

export const round: RulesOf<'round'> = {
  advance(_frame, context) {
    const current = currentRound(context.world);
    const boggart = boggartNamed(context.world, current.boggart);
    if (!isRunning(boggart)) return done();
    if (current.midStride && openSteps(context, boggart).length === 0) {
      current.midStride = false;
      if (context.inForce.logsLostStep)
        context.emit({ type: 'escape.stayed', boggart: boggart.id, square: boggart.square });
    }
    return wait;
  },

  prompts(_frame, position, sought) {
    const current = currentRound(position.world);
    const boggart = boggartNamed(position.world, current.boggart);
    const offering = (offers: Offer[]): Prompt => ({
      seat: boggart.seat,
      blocking: true,
      text: () => roundText(position, current, boggart),
      offers: [...moveOffers(position, current, boggart), ...offers, endOffer(boggart.id)],
      explain: (words) => whyNot(position, current, boggart, words),
    });
    if (current.midStride) return [offering([stopOffer(current, boggart)])];
    if (sought === 'escape.move' || sought === 'escape.end' || sought === 'none') return [offering([])];

    const purchases = [attackOffers, shieldOffers, shoveOffers, rerollOffers].flatMap((offers) =>
      offers(position, current, boggart),
    );
    return withAmulets(position, offering([...purchases, ...cardOffers(position, boggart, ['own-round'])]));
  },
};
