/** The single picks that follow a card: which die, which boggart, which square (E19, E22, E24). */

import { done, wait } from '../../engine/next.js';
import { distinct } from '../../shared/deck.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { innermost } from '../../shared/stack.js';
import { figureName, figurePhrases } from '../names.js';
import type { Boggart } from '../state.js';
import type { Offer, Prompt, RulesOf } from '../types.js';
import { causingCard } from './causes.js';
import { changeDie } from './dice.js';
import { decoyWays, swapPartners, teleportSquares } from './effects.js';
import { boggartNamed, currentRound } from './figures.js';
import { moveTo } from './landing.js';
import { currentOozeRound } from './ooze.js';
import { FACE_WORDS, squareNote, wayWording } from './wording.js';

function choice(boggart: Boggart, answering: boolean, text: Prompt['text'], offers: Offer[]): Prompt[] {
  return [answerableByOrders({ seat: boggart.seat, blocking: true, text, offers }, answering)];
}

export const lucky: RulesOf<'lucky'> = {
  advance: () => wait,
  prompts(_frame, { world }) {
    const { boggart, dice } = currentRound(world);
    const offers = distinct(dice).map(
      (die): Offer => ({
        action: { type: 'escape.reroll', die },
        say: () => ({
          command: `reroll ${die}`,
          label: `Reroll a ${die}`,
          aliases: FACE_WORDS[die].flatMap((word) => [word, `reroll ${word}`]),
        }),
        take(context) {
          changeDie(context, boggart, dice, die);
          return done();
        },
      }),
    );
    return choice(boggartNamed(world, boggart), false, () => `Choose a die to reroll: ${dice.join(', ')}`, offers);
  },
};

export const swap: RulesOf<'swap'> = {
  advance: () => wait,
  prompts(frame, position) {
    const { world, pack } = position;
    const boggart = boggartNamed(world, frame.boggart);
    const from = boggart.square;
    const offers = swapPartners(position, boggart).map((other): Offer => {
      const to = other.square;
      return {
        action: { type: 'escape.swap', boggart: other.id },
        say: (nameOf) => ({
          command: `swap ${to}`,
          label: `Swap to ${to}${squareNote(position, nameOf, to)}`,
          aliases: [to, ...figurePhrases(pack, nameOf, other.id).flatMap((name) => [name, `swap ${name}`])],
        }),
        take(context) {
          context.emit({
            type: 'escape.swapped',
            boggart: boggart.id,
            target: other.id,
            from,
            to,
            ...causingCard(context),
          });
          return done(moveTo(boggart, to), moveTo(other, from));
        },
      };
    });
    return choice(
      boggart,
      frame.answering,
      (nameOf) => `Choose whom ${figureName(pack, nameOf, boggart.id)} swaps with`,
      offers,
    );
  },
};

export const teleport: RulesOf<'teleport'> = {
  advance: () => wait,
  prompts(frame, position) {
    const { world, pack } = position;
    const boggart = boggartNamed(world, frame.boggart);
    const offers = teleportSquares(position, boggart).map(
      (to): Offer => ({
        action: { type: 'escape.teleport', to },
        say: (nameOf) => ({
          command: `teleport ${to}`,
          label: `Teleport to ${to}${squareNote(position, nameOf, to)}`,
          aliases: [to],
        }),
        take(context) {
          context.emit({
            type: 'escape.teleported',
            boggart: boggart.id,
            from: boggart.square,
            to,
            ...causingCard(context),
          });
          return done(moveTo(boggart, to));
        },
      }),
    );
    return choice(
      boggart,
      frame.answering,
      (nameOf) => `Choose where ${figureName(pack, nameOf, boggart.id)} teleports`,
      offers,
    );
  },
};

export const decoy: RulesOf<'decoy'> = {
  advance: () => wait,
  prompts(frame, position) {
    const boggart = boggartNamed(position.world, frame.boggart);
    const offers = decoyWays(position, boggart).map(
      (way): Offer => ({
        action: { type: 'escape.decoy', to: way.to },
        say: (nameOf) => wayWording(position, nameOf, 'decoy', 'Send the Ooze', way),
        take(context) {
          innermost(context.stack, 'swallow').square = way.to;
          currentOozeRound(context.world).halted = true;
          context.emit({ type: 'escape.ooze-decoyed', to: way.to, ...causingCard(context) });
          return done();
        },
      }),
    );
    return choice(boggart, true, () => `Choose where the Ooze goes from ${position.world.ooze.square}`, offers);
  },
};
