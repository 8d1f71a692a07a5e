/** Playing snacks, and asking every seat that holds a fitting one at once (D15). */

import { call, done } from '../../engine/next.js';
import type { NameOf, Seat, Wording } from '../../engine/ruleset.js';
import { distinct, removeOne } from '../../shared/deck.js';
import { causeField } from '../causes.js';
import { canDoAnything } from '../effects/registry.js';
import type { Effect } from '../pack/effects.js';
import { itemName, itemOf, roomSideOf } from '../pack/lookup.js';
import { effectsText } from '../pack/text.js';
import { currentTurn, standing } from '../party.js';
import type { Casting, Hero, Moment } from '../state.js';
import type { Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { dependsOnEater, eaterKey, firstCopy } from './equal-snacks.js';
import { buildWording, cardPhrases, memberPhrases } from './wording.js';

export const PASS = { type: 'dungeon.pass' } as const;

export function passOffer(label: string, take: Offer['take']): Offer {
  return { action: PASS, say: () => ({ command: 'pass', label, aliases: ['no', 'skip', 'decline', 'refuse'] }), take };
}

/** The position as a snack's effects will find it, so that a snack cannot pay its price with itself. */
function afterPlaying(position: Position, holder: Hero, card: string): Position {
  const hand = holder.hand.filter((other) => other !== card);
  const party = position.world.party.with(holder.seat, { ...holder, hand });
  const { pack, world, stack, inForce } = position;
  return { pack, world: { ...world, party }, stack, inForce };
}

interface Play {
  card: string;
  effects: Effect[];
  eater: Hero;
}

function castingOf(holder: Hero, eater: Hero, moment: Moment): Casting {
  return { subject: eater.seat, chooser: holder.seat, moment, forced: false, foe: null, bySnack: true };
}

function possiblePlays(position: Position, holder: Hero, moment: Moment): Play[] {
  const plays: Play[] = [];
  for (const card of holder.hand) {
    const snack = itemOf(position.pack, card);
    if (snack?.kind !== 'snack') continue;
    const { effects } = snack;
    const played = afterPlaying(position, holder, card);
    for (const eater of standing(position.world))
      if (canDoAnything(played, effects, castingOf(holder, eater, moment))) plays.push({ card, effects, eater });
  }
  return plays;
}

function playWording({ pack }: Position, holder: Hero, { card, effects, eater }: Play, nameOf: NameOf): Wording {
  const name = itemName(pack, card);
  const others = memberPhrases(nameOf, eater).map((phrase) => `on ${phrase}`);
  const whom = eater === holder ? ['', 'on me', ...others] : others;
  const eaterName = eater !== holder && dependsOnEater(effects) ? nameOf(eater.seat) : undefined;
  const hasTwin = holder.hand.some((other) => other !== card && itemName(pack, other) === name);
  const which = hasTwin ? `${name} / ${roomSideOf(pack, card).name}` : name;
  const label = `${which}${eaterName ? ` on ${eaterName}` : ''}: ${effectsText(effects, eaterName)}`;
  return buildWording(label, ['snack', 'eat', 'play'], cardPhrases(pack, holder.hand, card), whom);
}

/** One offer for plays that do the same, which answers to the commands of them all. */
function playOffer(position: Position, holder: Hero, moment: Moment, play: Play, equals: Play[]): Offer {
  const { card, effects, eater } = play;
  return {
    action: { type: 'dungeon.snack', card, on: eater.seat },
    say(nameOf) {
      if (equals.length === 1) return playWording(position, holder, play, nameOf);
      const { command, label } = playWording(position, holder, play, nameOf);
      const wordings = equals.map((equal) => playWording(position, holder, equal, nameOf));
      const phrases = distinct(wordings.flatMap((wording) => [wording.command, ...(wording.aliases ?? [])]));
      return { command, label, aliases: phrases.filter((phrase) => phrase !== command) };
    },
    take(context) {
      removeOne(holder.hand, card);
      const pileIndex = context.world.burnPile.length;
      context.emit({ type: 'dungeon.snacked', seat: holder.seat, card, on: eater.seat, pileIndex });
      const casting = { ...castingOf(holder, eater, moment), ...causeField(context, 'item', card) };
      return call({ kind: 'effects', effects: [...effects], ...casting }, { kind: 'discard', card });
    },
  };
}

/** Plays that do the same are listed once. When an action is `sought`, each of them is still accepted. */
export function snackOffers(position: Position, holder: Hero, moment: Moment, sought?: string): Offer[] {
  const plays = possiblePlays(position, holder, moment);
  if (sought !== undefined || plays.length <= 1)
    return plays.map((play) => playOffer(position, holder, moment, play, [play]));

  const keyOf = ({ card, effects, eater }: Play) =>
    `${firstCopy(position.pack, holder.hand, card)} ${eaterKey(effects, eater)}`;
  const keys = plays.map(keyOf);
  return distinct(keys).flatMap((key) => {
    const equals = plays.filter((_, index) => keys[index] === key);
    const listed = equals.find(({ eater }) => eater === holder) ?? equals[0];
    return listed ? [playOffer(position, holder, moment, listed, equals)] : [];
  });
}

/** While one seat chooses its next action, the others may play snacks, and nobody waits for them. */
export function snacksMeanwhile(position: Position, chooser: Seat, sought?: string): Prompt[] {
  const text = (nameOf: NameOf) => `${nameOf(chooser)} is choosing. You may play a snack meanwhile`;
  return standing(position.world)
    .filter(({ seat }) => seat !== chooser)
    .map((holder) => ({
      seat: holder.seat,
      blocking: false,
      text,
      offers: snackOffers(position, holder, 'choice', sought),
    }))
    .filter(({ offers }) => offers.length > 0);
}

interface SnackQuestion {
  moment: Moment;
  situation: Prompt['text'];
  /** What the seat whose turn it is may use as well. */
  abilities?: Offer[];
  sought: string | undefined;
}

/** The question to each seat that holds a fitting snack and has not passed since the last one was played. */
export function snackWindow(
  position: Position,
  window: { passed: Seat[] },
  { moment, situation, abilities = [], sought }: SnackQuestion,
): Prompt[] {
  return standing(position.world).flatMap((holder): Prompt[] => {
    const { seat } = holder;
    if (window.passed.includes(seat)) return [];
    const isOwnTurn = currentTurn(position.world).seat === seat;
    const hasAbility = isOwnTurn && abilities.length > 0;
    const plays = [...(hasAbility ? abilities : []), ...snackOffers(position, holder, moment, sought)];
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
