/** Playing snacks, and asking every seat that holds a fitting one at once (D15). */
import { call, done } from '../../engine/next.js';
import type { NameOf, Seat } from '../../engine/ruleset.js';
import { removeOne } from '../../shared/deck.js';
import { canDoAnything } from '../effects/registry.js';
import { itemOf } from '../pack/lookup.js';
import { effectsText } from '../pack/text.js';
import { currentTurn, standing } from '../party.js';
import type { Casting, Hero, Moment } from '../state.js';
import type { Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { buildWording, cardPhrases, memberPhrases } from './wording.js';

export const PASS = { type: 'dungeon.pass' } as const;

export function passOffer(label: string, take: Offer['take']): Offer {
  return { action: PASS, say: () => ({ command: 'pass', label, aliases: ['no', 'skip', 'decline', 'refuse'] }), take };
}

/** The position as a snack's effects will find it, so that a snack cannot pay its price with itself. */
function afterPlaying(position: Position, holder: Hero, card: string): Position {
  const hand = holder.hand.filter((other) => other !== card);
  const party = position.world.party.with(holder.seat, { ...holder, hand });
  return { ...position, world: { ...position.world, party } };
}

export function snackOffers(position: Position, holder: Hero, moment: Moment): Offer[] {
  const { pack, world } = position;
  return holder.hand.flatMap((card) => {
    const snack = itemOf(pack, card);
    if (snack?.kind !== 'snack') return [];
    const castingOn = (eater: Hero): Casting => ({
      subject: eater.seat,
      chooser: holder.seat,
      moment,
      forced: false,
      foe: null,
      bySnack: true,
    });
    const played = afterPlaying(position, holder, card);
    const eaters = standing(world).filter((eater) => canDoAnything(played, snack.effects, castingOn(eater)));

    return eaters.map(
      (eater): Offer => ({
        action: { type: 'dungeon.snack', card, on: eater.seat },
        say(nameOf) {
          const others = memberPhrases(nameOf, eater).map((phrase) => `on ${phrase}`);
          const whom = eater === holder ? ['', 'on me', ...others] : others;
          const label = `${snack.name}${eater === holder ? '' : ` on ${nameOf(eater.seat)}`}: ${effectsText(snack.effects)}`;
          return buildWording(label, ['snack', 'eat', 'play'], cardPhrases(pack, holder.hand, card), whom);
        },
        take(context) {
          removeOne(holder.hand, card);
          context.emit({ type: 'dungeon.snacked', seat: holder.seat, card, on: eater.seat });
          return call({ kind: 'effects', effects: [...snack.effects], ...castingOn(eater) }, { kind: 'discard', card });
        },
      }),
    );
  });
}

/** While one seat chooses its next action, the others may play snacks, and nobody waits for them. */
export function snacksMeanwhile(position: Position, chooser: Seat): Prompt[] {
  const text = (nameOf: NameOf) => `${nameOf(chooser)} is choosing. You may play a snack meanwhile`;
  return standing(position.world)
    .filter(({ seat }) => seat !== chooser)
    .map((holder) => ({ seat: holder.seat, blocking: false, text, offers: snackOffers(position, holder, 'choice') }))
    .filter(({ offers }) => offers.length > 0);
}

/**
 * The question to each seat that holds a fitting snack and has not passed since the last one was played. The seat whose
 * turn it is may also have `abilities` to use.
 */
export function snackWindow(
  position: Position,
  window: { passed: Seat[] },
  moment: Moment,
  situation: Prompt['text'],
  abilities: Offer[] = [],
): Prompt[] {
  return standing(position.world).flatMap((holder): Prompt[] => {
    const { seat } = holder;
    if (window.passed.includes(seat)) return [];
    const isOwnTurn = currentTurn(position.world).seat === seat;
    const hasAbility = isOwnTurn && abilities.length > 0;
    const plays = [...(hasAbility ? abilities : []), ...snackOffers(position, holder, moment)];
    if (plays.length === 0) return [];

    const reopening = (offer: Offer): Offer => ({
      ...offer,
      take(context: RuleContext) {
        window.passed = [];
        return offer.take(context);
      },
    });
    const pass = passOffer(hasAbility ? 'Keep the roll' : 'Play no snack', (context) => {
      window.passed.push(seat);
      context.emit({ type: 'dungeon.declined', seat, what: hasAbility ? 'roll-change' : 'snack' });
      return call();
    });
    const text = (nameOf: NameOf) => `${situation(nameOf)} ${hasAbility ? 'Change the roll?' : 'Play a snack?'}`;
    const explain = () => (hasAbility ? 'First change the roll, or pass.' : 'First play a snack, or pass.');
    return [
      {
        seat,
        blocking: true,
        text,
        offers: [...plays.map(reopening), pass],
        explain,
        ...(!isOwnTurn && { reaction: { decline: PASS } }),
      },
    ];
  });
}

/** A snack is burned after its effect, so that it cannot loot itself back. */
export const discard: RulesOf<'discard'> = {
  advance({ card }, { world }) {
    world.burnPile.push(card);
    return done();
  },
};
