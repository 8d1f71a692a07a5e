/** The shape of what one viewer sees of a game of Shuffle Dungeons. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../engine/schema.js';
import { CellName, QuarterTurns, SideName } from './actions.js';
import { Difficulty } from './options.js';
import { Effect } from './pack/effects.js';
import { RoomKind } from './pack/schema.js';

const ids = Type.Array(Type.String());
const cells = Type.Array(CellName);
const placed = { cell: CellName, card: Type.String(), quarterTurns: QuarterTurns, name: Type.String() };
const Card = strictObject(
  { id: Type.String(), name: Type.String(), text: Type.String() },
  { title: 'DungeonCardText' },
);

const Room = strictObject(
  { ...placed, kind: RoomKind, doors: Type.Array(SideName), area: cells, covers: ids },
  { title: 'DungeonRoom' },
);

const Monster = strictObject(
  { ...placed, attack: Count, health: Count, damage: Count, loot: Count, area: cells },
  { title: 'DungeonActiveMonster', description: '`health` is what is left. `loot` is the number of cards beneath it.' },
);

const Boss = strictObject(
  {
    id: nullable(Type.String()),
    name: nullable(Type.String()),
    awake: Type.Boolean(),
    attack: nullable(Count),
    health: nullable(Count),
    damage: Count,
    area: cells,
  },
  { title: 'DungeonBossState', description: '`id`, `name`, `attack` and `health` are null until the boss wakes.' },
);

const worn = nullable(Type.String());
const stat = Type.Integer();

const Member = strictObject(
  {
    seat: SeatNumber,
    adventurer: Type.String(),
    cell: nullable(CellName, 'null before the starting rooms are dealt, and after leaving the game.'),
    damage: Count,
    armorDamage: Count,
    hand: ids,
    gear: strictObject({ weapon: worn, armor: worn, spell: worn }),
    upgraded: ids,
    stats: strictObject({
      speed: stat,
      attack: stat,
      damage: stat,
      handSize: stat,
      traps: stat,
      assist: stat,
      health: stat,
      armor: stat,
    }),
  },
  {
    title: 'DungeonMember',
    description: 'Hands are public. `stats` include equipment and boosts; `health` and `armor` are what is left.',
  },
);

const Turn = strictObject(
  {
    seat: SeatNumber,
    stepsTaken: Count,
    hasDrawn: Type.Boolean(),
    boosts: strictObject({ speed: Count, attack: Count, damage: Count }),
    halted: Type.Boolean(),
    used: ids,
    traded: ids,
    sprung: Type.Array(strictObject({ seat: SeatNumber, card: Type.String() })),
    struck: Type.Optional(
      Type.Array(strictObject({ foe: Type.String(), amount: Count }), {
        description: 'Damage from cards, which each foe recovers unless it is attacked this turn.',
      }),
    ),
  },
  { title: 'DungeonTurn' },
);

const Roll = strictObject(
  {
    against: Type.String(),
    dice: Type.Array(strictObject({ seat: SeatNumber, value: Count })),
    bonus: stat,
    foeDice: Type.Array(Count),
    foeBonus: stat,
  },
  { title: 'DungeonRoll' },
);

const Pending = strictObject(
  {
    kind: stringEnum([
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
    ]),
    subject: Type.Optional(SeatNumber),
    card: Type.Optional(Type.String({ description: 'The card being placed, asked for or shared, or the foe.' })),
    amount: Type.Optional(Count),
    effect: Type.Optional(Effect),
    roll: Type.Optional(Roll),
    chosen: Type.Optional(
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
    type: Type.Literal('dungeon'),
    round: Count,
    roundLimit: Count,
    roundsLeft: Type.Integer({ minimum: 0, description: 'Until `roundLimit` is over, counting the round in play.' }),
    roundLimitNear: Type.Boolean({ description: 'Whether the game is running, with at most three rounds left.' }),
    idleRounds: Type.Integer({
      minimum: 0,
      description: 'Whole rounds in a row with no draw, build, attack or move. They carry no penalty.',
    }),
    difficulty: Difficulty,
    order: Type.Array(SeatNumber),
    turn: nullable(Turn),
    pending: nullable(Pending),
    rooms: Type.Array(Room),
    monsters: Type.Array(Monster),
    boss: Boss,
    party: Type.Array(Member),
    hand: Type.Array(Card, { description: "The viewer's own cards, in the order that commands number them." }),
    deck: Count,
    burnPile: Type.Array(Type.String(), { description: 'Bottom card first.' }),
  },
  { title: 'DungeonView' },
);
export type View = Static<typeof View>;
export type MemberView = Static<typeof Member>;
export type Pending = Static<typeof Pending>;
