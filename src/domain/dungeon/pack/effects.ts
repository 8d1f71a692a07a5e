/** The closed set of things that a card of Shuffle Dungeons can do. */
import { type Static, type TProperties, Type } from 'typebox';
import { ofKind, strictObject, stringEnum } from '../../engine/schema.js';
import { between, effectList } from '../../shared/pack-schema.js';

export const SLOTS = ['weapon', 'armor', 'spell'] as const;
export type Slot = (typeof SLOTS)[number];

export const DieFace = between(1, 20);

const amount = between(1, 20, 'How many points or cards.');
const way = stringEnum(['chosen', 'away'], {
  description: '`away` means away from the monster that won the roll, or from the boss if no monster is involved.',
});
const reach = stringEnum(['here', 'near'], {
  description: "`here` is the adventurer's room. `near` adds the four rooms beside it.",
});
const from = <const Piles extends string[]>(...piles: Piles) =>
  stringEnum<Piles>(piles, { description: 'Where the card comes from. `burn` is the burn pile.' });

function effect<const Kind extends string, Fields extends TProperties>(
  kind: Kind,
  description: string,
  fields: Fields,
) {
  return strictObject({ kind: Type.Literal(kind, { description }), ...fields });
}

export const Effect = Type.Union(
  [
    effect('heal', 'Removes damage from health or armor.', {
      amount,
      who: stringEnum(['self', 'room', 'party'], { description: 'The adventurer, all in its room, or everyone.' }),
    }),
    effect('damage', 'The adventurer takes damage.', { amount }),
    effect('halt', "Stops a slide, and ends the adventurer's turn.", {}),
    effect('boost', 'Raises a stat until the turn ends.', {
      stat: stringEnum(['speed', 'attack', 'damage'], { description: 'The stat that rises.' }),
      amount,
    }),
    effect('jump', 'Moves in a straight line over anything, into a room.', {
      distance: between(1, 9, 'Exactly this many cells.'),
      way,
    }),
    effect('slide', 'Moves in a straight line for as long as doors connect.', { way }),
    effect('join', "Moves to another adventurer's room.", {}),
    effect('summon', 'Brings another adventurer to this room.', {}),
    effect('build', "Builds a pile's top card at an open door.", { from: from('deck', 'burn') }),
    effect('shift', 'Moves a room one cell, with everyone in it.', { reach, way }),
    effect('twist', 'Turns a room a quarter turn.', { reach }),
    effect('twist-monster', 'Turns a monster whose area the adventurer is in a quarter turn.', {}),
    effect('burn-room', 'Burns a neighbouring room, or deals 1 damage to someone in it.', {}),
    effect('shuffle-room', 'Shuffles an empty neighbouring room into the deck.', {}),
    effect('loot', 'Takes a card into the hand.', { from: from('deck', 'burn', 'monster') }),
    effect('shuffle-hand', 'Shuffles the hand into the deck, and takes as many cards.', {}),
    effect('burn-card', 'Burns a card from the hand.', {}),
    effect('burn-deck', "Burns cards from the deck's top.", { amount }),
    effect('burn-gear', 'Burns a piece of equipment.', {
      slot: stringEnum([...SLOTS], { description: 'The slot that is emptied.' }),
    }),
    effect('strike', 'Damages a foe whose area the adventurer is in, with no roll.', { amount }),
    effect('monster-heal', 'The foe that won the roll heals.', { amount }),
    effect('monster-loot', 'The monster that won the roll adds a card to its loot.', { from: from('deck', 'hand') }),
    effect('add-to-roll', "Adds to the party's total in a roll.", { amount }),
    effect('set-die', "Changes the adventurer's rolled die.", { to: between(1, 20, 'The number that it then shows.') }),
    effect('reroll', 'Rolls one die again.', {
      whose: stringEnum(['own', 'monster'], { description: "The adventurer's die, or the foe's highest." }),
    }),
    effect('short-slide', 'A slide with a limit.', { distance: between(1, 9, 'The most rooms that it moves.'), way }),
  ],
  { title: 'DungeonEffect', description: 'One thing that a card, a talent or a foe does.' },
);
export type Effect = Static<typeof Effect>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

export const Effects = effectList(Effect);

export const isSlide = ({ kind }: Effect): boolean => kind === 'slide' || kind === 'short-slide';
export const changesRoll = ({ kind }: Effect): boolean => ['add-to-roll', 'set-die', 'reroll'].includes(kind);

export const Passive = Type.Union(
  [
    ofKind('regenerate', { amount }),
    ofKind('resist', { amount }),
    ofKind('extra-dice', { amount: between(1, 3) }),
    ofKind('no-assist', {}),
    ofKind('immune-to-cards', {}),
  ],
  { title: 'DungeonPassive', description: 'An ability of a monster or boss that applies for as long as it is active.' },
);
export type Passive = Static<typeof Passive>;

export const Condition = Type.Union(
  [
    ofKind('boss-awake', {}),
    ofKind('wounded', { amount }),
    ofKind('cleared-lairs', { count: between(1, 26) }),
    ofKind('total-rooms', { count: between(1, 99) }),
  ],
  { title: 'DungeonUpgradeCondition' },
);
export type Condition = Static<typeof Condition>;

/** `loot` from the burn pile chooses among this many cards at its top. */
export const BURN_PILE_REACH = 5;
