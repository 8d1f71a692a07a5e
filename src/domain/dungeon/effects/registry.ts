/** Every kind of effect, with the moments at which it works. */
import type { Effect } from '../pack/effects.js';
import { isIn, memberAt } from '../party.js';
import type { Casting, Moment } from '../state.js';
import type { Position } from '../types.js';
import { boost, damage, halt, heal } from './adventurers.js';
import { burnCard, burnDeck, burnGear, loot, shuffleHand } from './cards.js';
import { addToRoll, reroll, setDie } from './dice.js';
import { monsterHeal, monsterLoot, strike, twistMonster } from './monsters.js';
import { join, jump, slide, summon } from './movement.js';
import type { EffectRules, Outcome } from './outcomes.js';
import { build, burnRoom, shift, shuffleRoom, twist } from './rooms.js';

interface Entry<Kind extends Effect['kind']> {
  rules: EffectRules<Kind>;
  /** Default: only `choice`. */
  moments?: Moment[];
  /** Set if it happens even when its subject has left the game (D23). */
  worksWithoutSubject?: true;
  /** Set if it is a price, which is not by itself a reason to offer a card. */
  isPrice?: true;
  /** Set if an ability that changes a roll can have it as its price (D35). */
  isPayableInRoll?: true;
}

const EFFECTS: { [Kind in Effect['kind']]: Entry<Kind> } = {
  heal: { rules: heal, moments: ['choice', 'damage'] },
  damage: { rules: damage, isPrice: true },
  halt: { rules: halt, isPrice: true },
  boost: { rules: boost },
  jump: { rules: jump },
  slide: { rules: slide },
  'short-slide': { rules: slide },
  join: { rules: join },
  summon: { rules: summon },
  build: { rules: build },
  shift: { rules: shift },
  twist: { rules: twist },
  'twist-monster': { rules: twistMonster },
  'burn-room': { rules: burnRoom },
  'shuffle-room': { rules: shuffleRoom },
  loot: { rules: loot },
  'shuffle-hand': { rules: shuffleHand },
  'burn-card': { rules: burnCard, isPrice: true, isPayableInRoll: true },
  'burn-deck': { rules: burnDeck, isPrice: true, isPayableInRoll: true, worksWithoutSubject: true },
  'burn-gear': { rules: burnGear, isPrice: true, isPayableInRoll: true },
  strike: { rules: strike },
  'monster-heal': { rules: monsterHeal, worksWithoutSubject: true },
  'monster-loot': { rules: monsterLoot, worksWithoutSubject: true },
  'add-to-roll': { rules: addToRoll, moments: ['roll'] },
  'set-die': { rules: setDie, moments: ['roll'] },
  reroll: { rules: reroll, moments: ['roll'] },
};

export function outcomesOf(
  position: Position,
  effect: Effect,
  { subject, chooser, moment, forced, foe, bySnack, ownCard }: Casting,
): Outcome[] {
  const { rules, moments = ['choice'], worksWithoutSubject } = EFFECTS[effect.kind] as Entry<Effect['kind']>;
  const hero = memberAt(position.world, subject);
  const isTimely = moments.includes(moment) || (moment === 'roll' && !bySnack && isPayableInRoll(effect));
  if (!isTimely || !(isIn(hero) || worksWithoutSubject)) return [];
  return rules(position, effect, { subject, chooser, moment, forced, foe, hero, bySnack, ownCard });
}

export const isPrice = (effect: Effect): boolean => EFFECTS[effect.kind].isPrice === true;
export const isPayableInRoll = (effect: Effect): boolean => EFFECTS[effect.kind].isPayableInRoll === true;

/** Whether a snack or an ability is on offer: every price in it can be paid, and something else in it would happen. */
export function canDoAnything(position: Position, effects: Effect[], casting: Casting): boolean {
  const works = (effect: Effect) => outcomesOf(position, effect, casting).length > 0;
  return (
    effects.some((effect) => !isPrice(effect) && works(effect)) &&
    effects.every((effect) => !isPrice(effect) || works(effect))
  );
}
