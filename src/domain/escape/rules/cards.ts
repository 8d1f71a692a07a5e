/** Offering action cards at the moments when they can be played, and resolving any card's effects in order. */
import { call, done } from '../../engine/next.js';
import type { NameOf, Seat } from '../../engine/ruleset.js';
import { byId, distinct, removeOne } from '../../shared/deck.js';
import type { ActionCard, Moment } from '../pack/schema.js';
import { effectsText } from '../pack/text.js';
import type { Boggart, World } from '../state.js';
import type { Offer, Position, Prompt, RulesOf } from '../types.js';
import { rulesOfEffect } from './effects.js';
import { boggartNamed, gangOf, handOf, isRunning, kindOf } from './figures.js';

export const PASS = { type: 'escape.pass' } as const;

export function passOffer(label: string, take: Offer['take']): Offer {
  return { action: PASS, say: () => ({ command: 'pass', label, aliases: ['no', 'skip', 'decline'] }), take };
}

function cardOffer(position: Position, card: ActionCard, boggart: Boggart, moments: Moment[]): Offer {
  const anyBoggart = moments.includes('any-choice');
  const answering = !anyBoggart && !moments.includes('own-round');
  return {
    action: { type: 'escape.play', card: card.id, boggart: boggart.id },
    isSecret: true,
    say() {
      const names = [card.nickname, card.name, card.id].map((name) => (anyBoggart ? `${name} ${boggart.kind}` : name));
      const forWhom = anyBoggart ? ` for the ${kindOf(position, boggart).name}` : '';
      return {
        command: `play ${names[0]}`,
        label: `Play ${card.name}${forWhom}: ${effectsText(card)}`,
        aliases: names.flatMap((name) => [name, `play ${name}`]),
      };
    },
    take(context) {
      removeOne(handOf(context.world, boggart.seat), card.id);
      context.world.playedThisRound.push(card.id);
      context.emit({ type: 'escape.card-played', seat: boggart.seat, card: card.id, boggart: boggart.id });
      return call({ kind: 'card', deck: 'actionCards', card: card.id, effectsDone: 0, boggart: boggart.id, answering });
    },
  };
}

/**
 * The cards in a gang's hand that fit one of these moments and would do something for this boggart.
 * A round is also a choice, so a card for both is offered once, among the amulets.
 */
export function cardOffers(position: Position, boggart: Boggart, moments: Moment[]): Offer[] {
  return distinct(handOf(position.world, boggart.seat))
    .map((id) => byId(position.pack.actionCards, id))
    .filter((card) => card.when.some((moment) => moments.includes(moment)))
    .filter((card) => !(moments.includes('own-round') && card.when.includes('any-choice')))
    .filter((card) => card.effects.some((effect) => rulesOfEffect(effect).usable(position, boggart, effect)))
    .map((card) => cardOffer(position, card, boggart, moments));
}

/** A seat's choice of its next action, during which any gang may play an amulet (E24). */
export function withAmulets(position: Position, choice: Prompt): Prompt[] {
  const amulets = (seat: Seat) =>
    gangOf(position.world, seat)
      .filter(isRunning)
      .flatMap((boggart) => cardOffers(position, boggart, ['any-choice']));
  const text = (nameOf: NameOf) => `${nameOf(choice.seat)} is choosing. You may play a card meanwhile`;
  const optionalPrompts = position.world.order
    .filter((seat) => seat !== choice.seat)
    .map((seat) => ({ seat, blocking: false, text, offers: amulets(seat) }))
    .filter((prompt) => prompt.offers.length > 0);
  return [{ ...choice, offers: [...choice.offers, ...amulets(choice.seat)] }, ...optionalPrompts];
}

/** Whether a seat is asked depends only on what everyone knows: the size of its hand, never the cards. */
export function couldHoldCard(world: World, boggart: Boggart): boolean {
  return handOf(world, boggart.seat).length > 0;
}

interface Threat {
  moments: Moment[];
  text: Prompt['text'];
  /** Answers other than cards. */
  offers?: Offer[];
  passLabel: string;
  onPass: Offer['take'];
}

export function reactionPrompt(position: Position, victim: Boggart, threat: Threat): Prompt {
  const cards = cardOffers(position, victim, threat.moments);
  return {
    seat: victim.seat,
    blocking: true,
    text: threat.text,
    offers: [...(threat.offers ?? []), ...cards, passOffer(threat.passLabel, threat.onPass)],
    reaction: { decline: PASS },
  };
}

export const card: RulesOf<'card'> = {
  advance(frame, context) {
    const boggart = boggartNamed(context.world, frame.boggart);
    const effect = byId(context.pack[frame.deck], frame.card).effects[frame.effectsDone];
    if (!effect || !isRunning(boggart)) return done();

    frame.effectsDone += 1;
    const { usable, apply } = rulesOfEffect(effect);
    const followUp = usable(context, boggart, effect) ? apply(context, boggart, effect, frame.answering) : undefined;
    return followUp ? call(followUp) : call();
  },
};
