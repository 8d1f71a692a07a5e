/** The data of every event in Shuffle Dungeons. None holds a secret: a card is named only once it is face up. */
import { type Static, type TSchema, Type } from 'typebox';
import { Count, nullable, SeatNumber, stringEnum, tagged } from '../engine/schema.js';
import { CellName, QuarterTurns, SideName } from './actions.js';
import { SLOTS } from './pack/effects.js';

const seat = SeatNumber;
const cell = CellName;
const card = Type.String();
const cards = Type.Array(card);
const foe = Type.String({ description: "A monster's or the boss's id." });
const doors = Type.Array(SideName);
const totals = { total: Type.Integer(), toBeat: Type.Integer(), dice: Type.Array(Count), foeDice: Type.Array(Count) };

/** A field that events logged under revision 1 of the rules lack. */
function added<Schema extends TSchema>(schema: Schema, description: string) {
  const { title: _title, ...untitled } = schema as Schema & { title?: string };
  return Type.Optional(Type.Unsafe<Static<Schema>>({ ...untitled, description }));
}

const cells = Type.Array(cell);
const wardArea = added(cells, 'The cells that the room covers as a ward. Empty for any other room.');
const foeArea = added(cells, 'The cells from which the foe can be attacked.');
const foeCell = added(cell, 'Where the foe stands.');
const quarterTurns = added(QuarterTurns, 'How the card lies: quarter turns clockwise from upright.');
const foeNumbers = {
  attack: added(Count, "Its attack, at this game's difficulty and party size."),
  health: added(Count, 'Its full health, likewise.'),
};
const source = added(
  stringEnum(['hand', 'deck', 'burn']),
  'Where the card came from: a hand, the deck or the burn pile.',
);

export const events = [
  tagged('dungeon.chosen', 'A seat gets its adventurer.', { seat, adventurer: Type.String() }),
  tagged('dungeon.arrived', 'An adventurer is put in its starting room, which comes from the deck.', {
    seat,
    cell,
    card,
    doors: added(doors, 'The doors of the room, which lies upright.'),
    area: wardArea,
  }),
  tagged('dungeon.first-rolled', 'A seat rolls to go first.', { seat, die: Count }),
  tagged('dungeon.round-began', 'A round begins.', { round: Count }),
  tagged('dungeon.round-limit-near', 'One of the last three rounds has begun.', {
    roundsLeft: Type.Integer({ minimum: 1, description: 'Counting the round that has just begun.' }),
    roundLimit: Type.Integer({ minimum: 1, description: 'The party loses when this round is over.' }),
  }),
  tagged('dungeon.turn-began', 'A turn begins.', { seat }),
  tagged('dungeon.turn-ended', 'A player ends a turn without attacking.', { seat }),
  tagged('dungeon.moved', 'An adventurer changes rooms.', {
    seat,
    from: cell,
    cell,
    card,
    how: stringEnum(['walk', 'jump', 'slide', 'magic', 'covered']),
  }),
  tagged('dungeon.took', 'Cards go to a hand.', {
    seat,
    cards,
    from: stringEnum(['line', 'draw', 'deck', 'burn', 'monster', 'spoils']),
    foe: added(nullable(card), 'The monster that held the cards, for `monster` and `spoils`. Otherwise null.'),
  }),
  tagged('dungeon.building', 'A card is about to be placed, once a choice is made.', { seat, card, source }),
  tagged('dungeon.built', 'A room is built.', { seat, card, cell, doors, quarterTurns, area: wardArea, source }),
  tagged('dungeon.room-turned', 'A room is turned or twisted.', { card, cell, doors, quarterTurns, area: wardArea }),
  tagged('dungeon.shifted', 'A room is shifted.', {
    card,
    from: cell,
    to: cell,
    covered: nullable(card),
    carried: added(Type.Array(seat), 'The adventurers who move with the room.'),
    area: wardArea,
  }),
  tagged('dungeon.monster-placed', 'A monster becomes active.', {
    card,
    cell,
    facing: SideName,
    loot: Count,
    source: added(stringEnum(['hand', 'deck']), 'Where the card came from. Its loot comes from the deck.'),
    ...foeNumbers,
    area: foeArea,
  }),
  tagged('dungeon.monster-turned', 'A monster is twisted.', { card, facing: SideName, cell: foeCell, area: foeArea }),
  tagged('dungeon.monster-looted', 'A monster adds to its loot.', {
    foe,
    card: nullable(card, 'null if it came from the deck.'),
    seat: added(nullable(seat), 'Whose hand the card left, or null if it came from the deck.'),
  }),
  tagged('dungeon.equipped', 'A card is equipped.', {
    seat,
    card,
    slot: added(stringEnum([...SLOTS]), 'The slot that it fills.'),
  }),
  tagged('dungeon.upgrade-changed', "Worn equipment's upgrade begins or ends.", {
    seat,
    card,
    upgraded: Type.Boolean({ description: 'Whether its upgraded powers apply from now on.' }),
  }),
  tagged('dungeon.snacked', 'A snack is played. It goes to the burn pile after its effects, with no further event.', {
    seat,
    card,
    on: seat,
  }),
  tagged('dungeon.ability-used', 'An ability is used.', { seat, name: Type.String(), source: Type.String() }),
  tagged('dungeon.boosted', 'A stat rises for the turn.', {
    seat,
    stat: stringEnum(['speed', 'attack', 'damage']),
    amount: Count,
  }),
  tagged('dungeon.halted', 'An adventurer is halted.', { seat }),
  tagged('dungeon.burned', 'Cards go to the burn pile.', {
    cards,
    from: stringEnum(['hand', 'gear', 'broken', 'deck', 'map', 'no-door']),
    seat: nullable(seat),
    cell: nullable(cell),
  }),
  tagged('dungeon.shuffled', 'Cards are shuffled into the deck.', {
    cards,
    from: added(stringEnum(['map', 'hand', 'line']), '`line` is a monster that was dealt as a starting room.'),
    cell: added(nullable(cell), 'The cell that was emptied, for `map`. Otherwise null.'),
    seat: added(nullable(seat), 'Whose hand was emptied, for `hand`. Otherwise null.'),
  }),
  tagged('dungeon.trade-began', 'A player starts to give or ask.', { seat, partner: seat, giving: Type.Boolean() }),
  tagged('dungeon.card-asked', 'A player asks for a card.', { seat, partner: seat, card }),
  tagged('dungeon.traded', 'A card changes hands.', { from: seat, to: seat, card }),
  tagged(
    'dungeon.declined',
    'A player declines to assist, to play a snack, to trade, to use a shrine, or to change a roll when an ability could.',
    {
      seat,
      what: stringEnum(['assist', 'snack', 'trade', 'shrine', 'roll-change']),
    },
  ),
  tagged('dungeon.attacked', 'An attack begins.', { seat, foe }),
  tagged('dungeon.assisted', 'An adventurer joins a fight.', { seat }),
  tagged('dungeon.rolled', 'Dice are rolled against a trap, monster or boss.', {
    seat,
    against: Type.String(),
    ...totals,
    rollers: added(Type.Array(seat), 'The seat that rolled each of `dice`.'),
  }),
  tagged('dungeon.roll-changed', 'A snack or an ability changes a roll.', totals),
  tagged('dungeon.roll-settled', 'A roll becomes final.', {
    seat,
    against: Type.String(),
    trap: Type.Boolean(),
    won: Type.Boolean(),
  }),
  tagged('dungeon.foe-damaged', 'A monster or the boss is hurt.', {
    foe,
    amount: Count,
    health: Count,
    cell: foeCell,
    seat: added(seat, 'Who dealt the damage.'),
  }),
  tagged('dungeon.foe-healed', 'A monster or the boss heals.', {
    foe,
    amount: Count,
    health: Count,
    cell: foeCell,
    cause: Type.Optional(
      stringEnum(['ability', 'regeneration', 'not-attacked'], {
        description: '`not-attacked`: it recovers what cards dealt it in a turn that ended with no attack on it.',
      }),
    ),
  }),
  tagged('dungeon.monster-defeated', 'A monster becomes a corridor with four doors, and its loot is shown.', {
    card,
    cell,
    loot: cards,
  }),
  tagged('dungeon.hit', 'An adventurer is about to take damage.', { seat, amount: Count }),
  tagged('dungeon.wounded', 'An adventurer or its armor takes damage.', {
    seat,
    on: stringEnum(['armor', 'health']),
    amount: Count,
    left: Count,
  }),
  tagged('dungeon.healed', 'Damage is cancelled or removed.', {
    seat,
    cancelled: Count,
    health: Count,
    armor: Count,
    healthLeft: added(Count, "The adventurer's health afterwards."),
    armorLeft: added(Count, "The armor's health afterwards."),
  }),
  tagged('dungeon.knocked-out', 'An adventurer is knocked out.', {
    seat,
    forGood: Type.Boolean(),
    cell: added(cell, 'Where it falls.'),
    health: added(
      Count,
      'The health that it gets up with. 0 if it is out for good, and its hand leaves the game with it.',
    ),
  }),
  tagged('dungeon.boss-woke', 'The boss is turned face up.', {
    boss: foe,
    cause: stringEnum(['gate', 'deck']),
    ...foeNumbers,
    area: foeArea,
  }),
  tagged('dungeon.finished', 'The game ends.', {
    ending: stringEnum(['won', 'fallen', 'idle', 'time'], {
      description: '`idle` occurs only under revision 1 of the rules.',
    }),
    boss: foe,
    round: Count,
  }),
] as const;

export type Event = Static<(typeof events)[number]>;
export type EventOf<Tag extends Event['type']> = Extract<Event, { type: Tag }>;
