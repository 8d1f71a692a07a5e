/**
 * The data of every event in Shuffle Dungeons. None holds a secret: a card is named only once it is face up. An optional
 * field is missing from events that were logged before the revision that added it (`revisions.ts`).
 */
import { type Static, Type } from 'typebox';
import { nullable, SeatNumber, stringEnum, tagged } from '../engine/schema.js';
import { CellName } from './actions.js';
import {
  Cause,
  cell,
  cells,
  count,
  counts,
  flag,
  integer,
  quarterTurns,
  seat,
  seats,
  side,
  sides,
  text,
  textOrNull,
  texts,
} from './field-schemas.js';
import { SLOTS } from './pack/effects.js';

const { Optional } = Type;

const causedBy = Optional(Cause);
const foe = text("A monster's or the boss's id.");
const roomCard = text("The id of the room's card.");
const monsterCard = text("The id of the monster's card.");
const against = text("The id of the trap's card, the monster or the boss.");
const rollers = Optional(seats('The seat that rolled each of `dice`.'));
const totals = {
  total: integer("The party's dice and bonuses together. It wins only if it is higher than `toBeat`."),
  toBeat: integer("The foe's dice and attack together, or the trap's number."),
  dice: counts("The party's dice. The attacker's comes first."),
  foeDice: counts("The foe's dice. Empty for a trap."),
};
const layout = {
  doors: sides('The sides that have a door, as the room now lies.'),
  quarterTurns: Optional(quarterTurns),
};
const wardArea = Optional(cells('The cells that the room covers as a ward. Empty for any other room.'));
const foeArea = Optional(cells('The cells from which the foe can be attacked.'));
const foeCell = Optional(cell('Where the foe stands.'));
const foeHealth = count('The health that the foe has afterwards.');
const foeNumbers = {
  attack: Optional(count("Its attack, at this game's difficulty and party size.")),
  health: Optional(count('Its full health, likewise.')),
};
const source = Optional(
  stringEnum(['hand', 'deck', 'burn'], { description: 'Where the card came from: a hand, the deck or the burn pile.' }),
);

export const events = [
  tagged('dungeon.chosen', 'A seat gets its adventurer.', {
    seat: seat('Who plays it.'),
    adventurer: text("The adventurer's id."),
  }),
  tagged('dungeon.arrived', 'An adventurer is put in its starting room, which comes from the deck.', {
    seat: seat('Whose adventurer it is.'),
    cell: cell('Where the room is laid.'),
    card: roomCard,
    doors: Optional(sides('The doors of the room, which lies upright.')),
    area: wardArea,
  }),
  tagged('dungeon.first-rolled', 'A seat rolls to go first.', {
    seat: seat('Who rolls.'),
    die: count('The number rolled. The highest goes first, and seats that share it roll again.'),
  }),
  tagged('dungeon.round-began', 'A round begins.', { round: count('Its number, from 1.') }),
  tagged('dungeon.round-limit-near', 'One of the last three rounds has begun.', {
    roundsLeft: Type.Integer({ minimum: 1, description: 'Counting the round that has just begun.' }),
    roundLimit: Type.Integer({ minimum: 1, description: 'The party loses when this round is over.' }),
  }),
  tagged('dungeon.turn-began', 'A turn begins.', {
    seat: seat('Whose turn it is.'),
    round: Optional(count('The round that it belongs to.')),
  }),
  tagged('dungeon.turn-ended', 'A player ends a turn without attacking.', { seat: seat('Whose turn it was.') }),
  tagged('dungeon.moved', 'An adventurer changes rooms.', {
    seat: seat('Who moves.'),
    from: cell('The cell that it leaves.'),
    cell: cell('The cell that it enters.'),
    card: text('The id of the card of the room that it enters.'),
    how: stringEnum(['walk', 'jump', 'slide', 'magic', 'covered'], {
      description:
        'Only `walk` uses a step. A `slide` has one event for each room. `covered`: a room was shifted onto it, so `from` equals `cell`.',
    }),
    causedBy,
  }),
  tagged('dungeon.took', 'Cards go to a hand.', {
    seat: seat('Whose hand.'),
    cards: texts("The cards' ids, in the order in which they are added."),
    from: stringEnum(['line', 'draw', 'deck', 'burn', 'monster', 'spoils'], {
      description:
        "`line` (the opening deal), `draw` and `deck` (an effect) take from the deck, and `burn` from the burn pile. `monster` takes a living monster's loot, and `spoils` a dead one's.",
    }),
    foe: Optional(textOrNull('The monster that held the cards, for `monster` and `spoils`. Otherwise null.')),
    causedBy,
  }),
  tagged('dungeon.building', 'A card leaves its source, and is about to be placed once a choice is made.', {
    seat: seat('Who chooses.'),
    card: text("The id of the room's or the monster's card."),
    source,
    causedBy,
  }),
  tagged('dungeon.built', 'A room is built.', {
    seat: seat('Who builds it.'),
    card: roomCard,
    cell: cell('Where it is laid.'),
    ...layout,
    area: wardArea,
    source,
    causedBy,
  }),
  tagged('dungeon.room-turned', 'A room is turned or twisted.', {
    card: roomCard,
    cell: cell('Where it lies.'),
    ...layout,
    area: wardArea,
    causedBy,
  }),
  tagged('dungeon.shifted', 'A room is shifted.', {
    card: roomCard,
    from: cell('The cell that it leaves empty.'),
    to: cell('The cell that it moves to.'),
    covered: textOrNull('The card of the room that it covers there, or null.'),
    carried: Optional(seats('The adventurers who move with the room.')),
    area: wardArea,
    causedBy,
  }),
  tagged('dungeon.monster-placed', 'A monster becomes active.', {
    card: monsterCard,
    cell: cell('Where it stands.'),
    facing: side('The side that its bottom edge points to.'),
    loot: count('How many cards it takes from the deck, face down.'),
    source: Optional(
      stringEnum(['hand', 'deck'], { description: 'Where the card came from. Its loot comes from the deck.' }),
    ),
    ...foeNumbers,
    area: foeArea,
    causedBy,
  }),
  tagged('dungeon.monster-turned', 'A monster is twisted.', {
    card: monsterCard,
    facing: side('The side that its bottom edge now points to.'),
    cell: foeCell,
    area: foeArea,
    causedBy,
  }),
  tagged('dungeon.monster-looted', 'A monster adds to its loot.', {
    foe,
    card: textOrNull('The card that it takes, or null if it came from the deck.'),
    seat: Optional(nullable(SeatNumber, 'Whose hand the card left, or null if it came from the deck.')),
    causedBy,
  }),
  tagged('dungeon.equipped', 'A card is equipped.', {
    seat: seat('Who equips it, from the hand.'),
    card: text("The card's id."),
    slot: Optional(stringEnum([...SLOTS], { description: 'The slot that it fills.' })),
  }),
  tagged('dungeon.upgrade-changed', "Worn equipment's upgrade begins or ends.", {
    seat: seat('Who wears it.'),
    card: text("The equipment's id."),
    upgraded: flag('Whether its upgraded powers apply from now on.'),
  }),
  tagged('dungeon.snacked', 'A snack is played. It goes to the burn pile after its effects, with no further event.', {
    seat: seat('Who plays it, from the hand.'),
    card: text("The snack's id."),
    on: seat('Whom it affects.'),
    pileIndex: Optional(count('Its place in `burnPile`, unless its effects burn or take cards first.')),
  }),
  tagged('dungeon.ability-used', 'An ability is used.', {
    seat: seat('Who uses it.'),
    name: text('The name of the talent, equipment or room.'),
    source: text("The adventurer's or the equipment's id, or a room's id followed by `-room`."),
  }),
  tagged('dungeon.boosted', 'A stat rises for the turn.', {
    seat: seat('Whose stat.'),
    stat: stringEnum(['speed', 'attack', 'damage'], { description: 'Which stat.' }),
    amount: count('How much is added.'),
    causedBy,
  }),
  tagged('dungeon.halted', 'An adventurer is halted.', {
    seat: seat('Who stops sliding and, if it is their turn, must finish it.'),
    causedBy,
  }),
  tagged('dungeon.burned', 'Cards go to the burn pile.', {
    cards: texts("The cards' ids. The last ends up on top."),
    from: stringEnum(['hand', 'gear', 'broken', 'deck', 'map', 'no-door'], {
      description:
        '`gear` is worn equipment, and `broken` is armor with no health left. `no-door` is a monster, from a hand or the deck, that has nowhere to appear.',
    }),
    seat: nullable(SeatNumber, 'Whose cards they were, for `hand`, `gear` and `broken`. Otherwise null.'),
    cell: nullable(CellName, 'The cell that is emptied, for `map`. Otherwise null.'),
    pileIndex: Optional(count('The place of the first card in `burnPile`: beneath any snack that is still in play.')),
    causedBy,
  }),
  tagged('dungeon.shuffled', 'Cards are shuffled into the deck.', {
    cards: texts("The cards' ids."),
    from: Optional(
      stringEnum(['map', 'hand', 'line'], { description: '`line` is a monster that was dealt as a starting room.' }),
    ),
    cell: Optional(nullable(CellName, 'The cell that was emptied, for `map`. Otherwise null.')),
    seat: Optional(nullable(SeatNumber, 'Whose hand was emptied, for `hand`. Otherwise null.')),
    causedBy,
  }),
  tagged('dungeon.trade-began', 'A player starts to give or ask.', {
    seat: seat('Whose turn it is.'),
    partner: seat('The other adventurer.'),
    giving: flag('True if `seat` gives a card, and false if it asks for one.'),
  }),
  tagged('dungeon.card-asked', 'A player asks for a card.', {
    seat: seat('Who asks.'),
    partner: seat('Who holds the card.'),
    card: text("The card's id."),
  }),
  tagged('dungeon.traded', 'A card changes hands.', {
    from: seat('Whose hand it leaves.'),
    to: seat('Whose hand it joins.'),
    card: text("The card's id."),
  }),
  tagged(
    'dungeon.declined',
    'A player declines to assist, to play a snack, to trade, to use a shrine, or to change a roll when an ability could.',
    {
      seat: seat('Who declines.'),
      what: stringEnum(['assist', 'snack', 'trade', 'shrine', 'roll-change'], { description: 'What was on offer.' }),
    },
  ),
  tagged('dungeon.attacked', 'An attack begins.', { seat: seat('Who attacks.'), foe, cell: foeCell }),
  tagged('dungeon.assisted', 'An adventurer joins a fight.', { seat: seat('Who adds a die.') }),
  tagged('dungeon.rolled', 'Dice are rolled against a trap, monster or boss.', {
    seat: seat('The attacker, or the adventurer in the trap.'),
    against,
    ...totals,
    rollers,
  }),
  tagged('dungeon.roll-changed', 'A snack or an ability changes a roll.', {
    ...totals,
    against: Optional(against),
    rollers,
    causedBy,
  }),
  tagged('dungeon.roll-settled', 'A roll becomes final.', {
    seat: seat('The attacker, or the adventurer in the trap.'),
    against,
    trap: flag('Whether it was rolled against a trap.'),
    won: flag('Whether the party has the higher total.'),
  }),
  tagged('dungeon.foe-damaged', 'A monster or the boss is hurt.', {
    foe,
    amount: count('The damage dealt. It can be more than the health that was left.'),
    health: foeHealth,
    cell: foeCell,
    seat: Optional(seat('Who dealt the damage.')),
    temporary: Optional(flag('Whether the foe heals this damage unless it is attacked in this turn.')),
    causedBy,
  }),
  tagged('dungeon.foe-healed', 'A monster or the boss heals.', {
    foe,
    amount: count('The damage removed.'),
    health: foeHealth,
    cell: foeCell,
    cause: Optional(
      stringEnum(['ability', 'regeneration', 'not-attacked'], {
        description: '`not-attacked`: it recovers what cards dealt it in a turn that ended with no attack on it.',
      }),
    ),
    causedBy,
  }),
  tagged('dungeon.monster-defeated', 'A monster becomes a corridor with four doors, and its loot is shown.', {
    card: monsterCard,
    cell: cell('Where it stood.'),
    loot: texts('The ids of the cards that it held. `dungeon.took` events hand them out.'),
  }),
  tagged('dungeon.hit', 'An adventurer is about to take damage.', {
    seat: seat('Who is hit.'),
    amount: count('The damage, before any snack cancels some of it.'),
    cell: Optional(cell('Where the adventurer stands.')),
    causedBy,
  }),
  tagged('dungeon.wounded', 'An adventurer or its armor takes damage.', {
    seat: seat('Who is wounded.'),
    on: stringEnum(['armor', 'health'], { description: 'What takes the damage.' }),
    amount: count('The damage that it takes.'),
    left: count('The armor or health that remains.'),
  }),
  tagged('dungeon.healed', 'Damage is cancelled or removed.', {
    seat: seat('Who is healed.'),
    cancelled: count('Damage that was about to land, and now does not.'),
    health: count('The health restored.'),
    armor: count('The armor restored.'),
    healthLeft: Optional(count("The adventurer's health afterwards.")),
    armorLeft: Optional(count("The armor's health afterwards.")),
    causedBy,
  }),
  tagged('dungeon.knocked-out', 'An adventurer is knocked out.', {
    seat: seat('Who falls.'),
    forGood: flag('Whether it leaves the game, because the deck is empty.'),
    cell: Optional(cell('Where it falls.')),
    health: Optional(
      count('The health that it gets up with. 0 if it is out for good, and its hand leaves the game with it.'),
    ),
  }),
  tagged('dungeon.boss-woke', 'The boss is turned face up.', {
    boss: text("The boss's id."),
    cause: stringEnum(['gate', 'deck'], { description: 'A way to a `gate` is open, or the `deck` is empty.' }),
    ...foeNumbers,
    area: foeArea,
  }),
  tagged('dungeon.finished', 'The game ends.', {
    ending: stringEnum(['won', 'fallen', 'idle', 'time'], {
      description:
        'The boss is dead, every adventurer is out, or the last round is over. `idle` occurs only under revision 1 of the rules.',
    }),
    boss: text("The boss's id, even if it never woke."),
    round: count('The round in which the game ends.'),
  }),
] as const;

export type Event = Static<(typeof events)[number]>;
export type EventOf<Tag extends Event['type']> = Extract<Event, { type: Tag }>;
