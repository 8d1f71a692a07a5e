/** The shape of a Shuffle Dungeons pack. */
import { type Static, type TInteger, Type } from 'typebox';
import { ofKind, strictObject, stringEnum } from '../../engine/schema.js';
import {
  between,
  CardText,
  Id,
  listOf,
  Name,
  Nickname,
  packHeading,
  patternString,
  ShortId,
} from '../../shared/pack-schema.js';
import { Condition, DieFace, Effects, Passive, SLOTS } from './effects.js';

export const RoomKind = stringEnum(['corridor', 'trap', 'ward', 'shrine'], {
  title: 'DungeonRoomKind',
  description:
    'A corridor has only doors. A trap makes whoever enters roll. A ward gives an ability in its area, and a shrine inside it.',
});
export type RoomKind = Static<typeof RoomKind>;

const name = Name;
const listing = { id: Id, nickname: Nickname, text: CardText };
const bonus = (description: string, min = -9) => Type.Optional(between(min, 20, description));
const Attack = between(0, 99);
const Health = between(1, 99);
const Pips = between(
  0,
  9,
  'Burn pips. When it wins a roll, each burns an empty room in its area, or deals 1 damage if none is left.',
);

const Area = listOf(patternString(7, '^[.x@]+$', 'must be drawn with the marks @ x .'), 1, 7, {
  title: 'DungeonArea',
  description:
    'A grid, drawn with the card upright: `@` the card, `x` a cell of the area, `.` neither. A ward also covers itself.',
});

export const Powers = strictObject(
  {
    attack: bonus('Added to attack rolls.'),
    health: bonus("An armor's own health.", 0),
    speed: bonus('Added to speed.'),
    hand: bonus('Added to hand size.'),
    traps: bonus('Added to trap rolls.'),
    damage: bonus('Added to the damage of a won attack.', 0),
    assist: bonus('Added to the roll when assisting.'),
    ability: Type.Optional(Effects),
    onWin: Type.Optional(Effects),
    onLoss: Type.Optional(Effects),
  },
  {
    title: 'DungeonPowers',
    description:
      '`ability` can be used once a turn. `onWin` and `onLoss` apply after each attack that its holder wins or loses.',
  },
);
export type Powers = Static<typeof Powers>;

const Equipment = strictObject(
  {
    kind: stringEnum([...SLOTS]),
    name,
    powers: Powers,
    upgrade: Type.Optional(
      strictObject(
        { rooms: RoomKind, count: between(1, 99), powers: Powers },
        { description: 'Replaces `powers` while the dungeon has that many rooms.' },
      ),
    ),
    upgradeWhen: Type.Optional(
      strictObject(
        { condition: Condition, powers: Powers },
        { description: 'Replaces `powers` while the condition holds. A card cannot have both this and `upgrade`.' },
      ),
    ),
  },
  { title: 'DungeonEquipment' },
);
export type Equipment = Static<typeof Equipment>;

const doors = patternString(4, '^N?E?S?W?$', 'must be one to four of the letters N, E, S and W', {
  description: 'The sides that have a door when the card is upright.',
});

const Room = Type.Union(
  [
    ofKind('corridor', { name, doors }),
    ofKind('trap', { name, doors, challenge: between(1, 99), success: Effects, failure: Effects }),
    ofKind('ward', { name, doors, area: Area, ability: Effects }),
    ofKind('shrine', { name, doors, ability: Effects }),
  ],
  { title: 'DungeonRoomSide' },
);
export type RoomSide = Static<typeof Room>;

export const Card = strictObject(
  { ...listing, item: Type.Union([Equipment, ofKind('snack', { name, effects: Effects })]), room: Room },
  { title: 'DungeonCard' },
);
export type Card = Static<typeof Card>;

const Ability = strictObject(
  {
    name: Type.Optional({
      ...name,
      description: 'A singular noun for the story, such as `breath`. Default: `ability`.',
    }),
    on: stringEnum(['attacker', 'fighters']),
    effects: Effects,
  },
  { title: 'DungeonAttackAbility', description: 'The effects that apply when a monster or boss wins a roll.' },
);
export type AttackAbility = Static<typeof Ability>;

const Passives = Type.Optional(listOf(Passive, 0, 4));

export const Monster = strictObject(
  {
    ...listing,
    name,
    attack: Attack,
    health: Health,
    loot: between(0, 9),
    area: Area,
    pips: Pips,
    ability: Type.Optional(Ability),
    passives: Passives,
  },
  { title: 'DungeonMonster' },
);
export type Monster = Static<typeof Monster>;

const bySize = (number: TInteger) =>
  listOf(number, 4, 4, { description: 'One value for each party size, from one to four.' });

export const Boss = strictObject(
  {
    ...listing,
    name,
    attack: bySize(Attack),
    health: bySize(Health),
    area: Area,
    pips: Pips,
    ability: Ability,
    passives: Passives,
  },
  { title: 'DungeonBoss' },
);
export type Boss = Static<typeof Boss>;

export const Adventurer = strictObject(
  {
    ...listing,
    id: ShortId,
    name,
    speed: between(1, 20),
    attack: Attack,
    health: Health,
    hand: between(0, 20),
    talent: name,
    powers: Powers,
  },
  { title: 'DungeonAdventurer' },
);
export type Adventurer = Static<typeof Adventurer>;

const Adjustments = strictObject(
  {
    bossAttack: bySize(between(-20, 20, "Added to a boss's attack, which stays at 0 or more.")),
    bossHealthPercent: bySize(between(10, 400, "A boss's health as a percentage, rounded, and at least 1.")),
    monsterAttack: between(-20, 20, "Added to each monster's attack, which stays at 0 or more."),
  },
  { title: 'DungeonAdjustments' },
);

const Difficulties = strictObject(
  { easy: Adjustments, hard: Adjustments },
  {
    title: 'DungeonDifficulties',
    description: 'What the `difficulty` option changes. A pack without this gets the default adjustments.',
  },
);
export type Difficulties = Static<typeof Difficulties>;

export const Pack = strictObject(
  {
    ...packHeading,
    die: listOf(DieFace, 2, 20),
    adventurers: listOf(Adventurer, 1, 20),
    bosses: listOf(Boss, 1, 20),
    cards: listOf(Card, 0, 120),
    monsters: listOf(Monster, 0, 26),
    difficulties: Type.Optional(Difficulties),
  },
  { title: 'DungeonPack' },
);
export type Pack = Static<typeof Pack>;
