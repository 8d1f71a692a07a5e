/** Resolves a list of effects in order, asking whenever one has several outcomes. */

import { call, done, wait } from '../../engine/next.js';
import type { NameOf } from '../../engine/ruleset.js';
import { capitalised } from '../../shared/phrases.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { causeName, inheritCause, withCause } from '../causes.js';
import type { Outcome } from '../effects/outcomes.js';
import { outcomesOf } from '../effects/registry.js';
import { effectsText } from '../pack/text.js';
import { currentTurn } from '../party.js';
import type { FrameOf } from '../state.js';
import type { Next, Offer, RuleContext, RulesOf } from '../types.js';
import { passOffer } from './snacks.js';

function resolve(context: RuleContext, frame: FrameOf<'effects'>, outcome: Outcome | undefined): Next {
  frame.effects.shift();
  const frames = outcome?.apply(withCause(context, frame)) ?? [];
  return call(...frames.map((next) => inheritCause(next, frame)));
}

export const effects: RulesOf<'effects'> = {
  advance(frame, context) {
    const [effect] = frame.effects;
    if (!effect) return done();
    const [first, ...others] = outcomesOf(context, effect, frame);
    // A player who chose to act is asked even when there is one outcome, so that it is never a surprise.
    const isAsked = others.length > 0 || (first?.offer !== undefined && !frame.forced);
    return isAsked ? wait : resolve(context, frame, first);
  },

  prompts(frame, position) {
    const { chooser, subject, forced, moment, causedBy } = frame;
    const next = frame.effects.slice(0, 1);
    const choices = next
      .flatMap((effect) => outcomesOf(position, effect, frame))
      .flatMap((outcome): Offer[] =>
        outcome.offer ? [{ ...outcome.offer, take: (context) => resolve(context, frame, outcome) }] : [],
      );
    // A game that was saved at this question under an earlier revision may have no outcome left.
    const skip = passOffer('Go on: it can do nothing', (context) => resolve(context, frame, undefined));
    const offers = choices.length > 0 ? choices : [skip];
    const text = (nameOf: NameOf) => {
      const name = subject === chooser ? undefined : nameOf(subject);
      const heading = [causedBy && causeName(position.pack, causedBy), name && `for ${name}`]
        .filter(Boolean)
        .join(', ');
      return capitalised(`${heading && `${heading}: `}${effectsText(next, name)}`);
    };
    const isUnasked = (forced || moment !== 'choice') && chooser !== currentTurn(position.world).seat;
    return [
      answerableByOrders(
        { seat: chooser, blocking: true, text, offers, explain: () => `First choose how to ${effectsText(next)}.` },
        isUnasked,
      ),
    ];
  },
};
