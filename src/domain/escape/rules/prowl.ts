/** The round of an Ooze that has a player (E32). */
import { call, done, wait } from '../../engine/next.js';
import { counted } from '../../shared/phrases.js';
import { OOZE } from '../names.js';
import { oozeWays } from '../sewer.js';
import type { Offer, Position, RulesOf } from '../types.js';
import { withAmulets } from './cards.js';
import { runners, sewerAt } from './figures.js';
import { currentOozeRound, mayReroll, rerollBlank, stepsLeft } from './ooze.js';
import { endOffer } from './round.js';
import { wayWording } from './wording.js';

function oozeMoveOffers(position: Position): Offer[] {
  const round = currentOozeRound(position.world);
  if (stepsLeft(round) === 0) return [];
  return oozeWays(sewerAt(position), position.world.ooze.square).map((way) => ({
    action: { type: 'escape.ooze-move', to: way.to },
    say: (nameOf) => wayWording(position, nameOf, 'move', 'Slide', way),
    take() {
      round.stepsTaken += 1;
      return call({ kind: 'swallow', square: way.to });
    },
  }));
}

const rerollOffer: Offer = {
  action: { type: 'escape.reroll', die: 'blank' },
  say: () => ({ command: 'reroll blank', label: 'Reroll a blank die' }),
  take(context) {
    rerollBlank(context);
    return call();
  },
};

export const prowl: RulesOf<'prowl'> = {
  advance(_frame, context) {
    const round = currentOozeRound(context.world);
    // A roll that allows nothing is not worth a wait. Once the player has acted, `end` closes the round as usual.
    const isUnusableRoll = round.stepsTaken === 0 && !round.rerolled && stepsLeft(round) === 0 && !mayReroll(context);
    return round.halted || isUnusableRoll || runners(context.world).length === 0 ? done() : wait;
  },

  prompts({ seat }, position) {
    const steps = stepsLeft(currentOozeRound(position.world));
    return withAmulets(position, {
      seat,
      blocking: true,
      text: () => `Move the Ooze from ${position.world.ooze.square}: ${counted(steps, 'step')} left`,
      offers: [...oozeMoveOffers(position), ...(mayReroll(position) ? [rerollOffer] : []), endOffer(OOZE)],
      explain: () =>
        steps === 0
          ? 'The Ooze has no steps left.'
          : 'The Ooze slides one square at a time, never into a wall or the exit.',
    });
  },
};
