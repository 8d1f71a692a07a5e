/** The shape of what one viewer sees of a game of Shuffle Dungeons. */
import { type Static, Type } from 'typebox';
import { Count, nullable, strictObject, stringEnum } from '../engine/schema.js';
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
  sides,
  text,
  textOrNull,
  texts,
} from './field-schemas.js';
import { Difficulty } from './options.js';
import { Effect } from './pack/effects.js';
import { RoomKind } from './pack/schema.js';

const { Optional } = Type;

const placed = {
  cell: cell('Where it is on the map.'),
  card: text("Its card's id."),
  quarterTurns,
  name: text('Its name.'),
};

const Card = strictObject(
  {
    id: text("The card's id."),
    name: text("The names of its item and its room, or a monster's name."),
    text: text('What it does, in sentences.'),
  },
  { title: 'DungeonCardText' },
);

const Room = strictObject(
  {
    ...placed,
    kind: RoomKind,
    doors: sides('The sides that have a door, as the room lies.'),
    area: cells("A ward's own cell and the others that it covers. Empty for any other room."),
    covers: texts('The cards of the rooms beneath it, bottom first.'),
  },
  { title: 'DungeonRoom' },
);

const Monster = strictObject(
  {
    ...placed,
    attack: count("What it adds to its dice, at this game's difficulty."),
    health: count('The health that it has left.'),
    damage: count('The health that it has lost.'),
    loot: count('How many face-down cards it holds.'),
    area: cells('The cells from which it can be attacked, and in which a turn must end with an attack.'),
  },
  { title: 'DungeonActiveMonster', description: 'A monster on the map.' },
);

const Boss = strictObject(
  {
    id: textOrNull('Which boss it is. Null until it wakes.'),
    name: textOrNull('Its name. Null until it wakes.'),
    awake: flag('Whether it is face up, and can be fought.'),
    attack: nullable(Count, "What it adds to its dice, at this game's difficulty and party size. Null until it wakes."),
    health: nullable(Count, 'The health that it has left. Null until it wakes.'),
    damage: count('The health that it has lost.'),
    area: cells('The cells from which it can be attacked. Empty until it wakes.'),
  },
  { title: 'DungeonBossState', description: 'The boss, which is always at `C`.' },
);

const worn = (slot: string) => textOrNull(`The id of the ${slot}, or null.`);

const Member = strictObject(
  {
    seat: seat('Who plays it.'),
    adventurer: text("The adventurer's id."),
    cell: nullable(CellName, 'Where it stands. Null before the starting rooms are dealt, and after leaving the game.'),
    damage: count('The health that it has lost.'),
    armorDamage: count('The health that its armor has lost.'),
    hand: texts('The ids of its cards. Hands are public.'),
    gear: strictObject(
      { weapon: worn('weapon'), armor: worn('armor'), spell: worn('spell') },
      { description: 'What it has equipped.' },
    ),
    upgraded: texts('The equipped cards whose upgrade applies now.'),
    stats: strictObject(
      {
        speed: integer('Its steps in a turn. Also added to trap rolls.'),
        attack: integer('Added to its attack rolls.'),
        damage: integer('What a won attack deals.'),
        handSize: integer('The most cards that it keeps at the end of its turn.'),
        traps: integer('Added to its trap rolls, beside its speed.'),
        assist: integer('Added to a roll that it assists, beside its die.'),
        health: integer('The health that it has left.'),
        armor: integer('The health that its armor has left, or 0.'),
      },
      { description: "Its numbers, with its talent, its equipment and this turn's boosts." },
    ),
  },
  { title: 'DungeonMember', description: 'An adventurer.' },
);

const Turn = strictObject(
  {
    seat: seat('Whose turn it is.'),
    stepsTaken: count('The steps walked so far.'),
    hasDrawn: flag("Whether the turn's one draw is used."),
    boosts: strictObject(
      { speed: count('Added to speed.'), attack: count('Added to attack.'), damage: count('Added to damage.') },
      { description: 'What effects add until the turn ends. `stats` already includes it.' },
    ),
    halted: flag('Whether a halt has ended the actions of this turn.'),
    used: texts('The `source` of each ability that has been used.'),
    traded: texts('The cards that have been given or asked for, and cannot be again.'),
    sprung: Type.Array(strictObject({ seat: seat('Who rolled.'), card: text("The id of the trap's card.") }), {
      description: 'The traps that have been rolled against. Each tests an adventurer once in a turn.',
    }),
    struck: Optional(
      Type.Array(strictObject({ foe: text("A monster's or the boss's id."), amount: count('The damage dealt.') }), {
        description: 'Damage from cards, which each foe recovers unless it is attacked this turn.',
      }),
    ),
  },
  { title: 'DungeonTurn' },
);

const Roll = strictObject(
  {
    against: text("The id of the trap's card, the monster or the boss."),
    dice: Type.Array(strictObject({ seat: seat('Who rolled it.'), value: count('The number that it shows.') }), {
      description: "The party's dice. The attacker's comes first.",
    }),
    bonus: integer("Added to the party's dice."),
    foeDice: counts("The foe's dice. Empty for a trap."),
    foeBonus: integer("The foe's attack, or the trap's number."),
  },
  { title: 'DungeonRoll', description: 'A roll that can still be changed. The party needs the higher total.' },
);

const PENDING_KINDS = [
  'adventurer',
  'starting-room',
  'turn',
  'target',
  'hand-size',
  'monster',
  'build',
  'trade',
  'effect',
  'shrine',
  'assist',
  'roll',
  'spoils',
  'pips',
  'incoming-damage',
  'place-damage',
] as const;

const Pending = strictObject(
  {
    kind: stringEnum(PENDING_KINDS, { description: "The kind of question. The ruleset's `tips` explain each." }),
    subject: Optional(seat('The adventurer that it affects: in a fight the attacker, and in a trade the receiver.')),
    card: Optional(text('The card being placed, asked for or shared, or the foe.')),
    amount: Optional(count('The burn pips or the damage that is still to be placed.')),
    effect: Optional(Effect),
    causedBy: Optional(Cause),
    roll: Optional(Roll),
    helpers: Optional(seats('For `assist`: the seats that have joined so far.')),
    chosen: Optional(
      Type.Array(nullable(Type.String()), {
        description:
          "In a simultaneous set-up, each seat's adventurer, or null. `party` is empty until all have chosen.",
      }),
    ),
  },
  { title: 'DungeonPending', description: 'What the game is asking about, and the adventurer that it affects.' },
);

export const View = strictObject(
  {
    type: Type.Literal('dungeon', { description: "The ruleset's id." }),
    round: count('The round in play, from 1. It is 0 during the set-up.'),
    roundLimit: count('The party loses when this round is over.'),
    roundsLeft: count('Until `roundLimit` is over, counting the round in play.'),
    roundLimitNear: flag('Whether the game is running, with at most three rounds left.'),
    idleRounds: count('Whole rounds in a row with no draw, build, attack or move. They carry no penalty.'),
    difficulty: Difficulty,
    order: seats('The order of turns in each round. Empty during the set-up.'),
    turn: nullable(Turn, 'The turn in progress. Null before the first turn and after the game.'),
    pending: nullable(Pending, 'The open question. Null once the game is over.'),
    rooms: Type.Array(Room, { description: 'The top room of each cell that has one, oldest first.' }),
    monsters: Type.Array(Monster, { description: 'The living monsters on the map, oldest first.' }),
    boss: Boss,
    party: Type.Array(Member, { description: 'The adventurers that have been chosen, by seat.' }),
    hand: Type.Array(Card, { description: "The viewer's own cards, in the order that commands number them." }),
    deck: count('How many cards the deck holds.'),
    burnPile: texts('The ids of the burned cards, bottom card first.'),
  },
  { title: 'DungeonView' },
);
export type View = Static<typeof View>;
export type MemberView = Static<typeof Member>;
export type Pending = Static<typeof Pending>;
