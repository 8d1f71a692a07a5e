/** The shape of a Shuffle Dungeons pack. */
import { type Static, Type } from 'typebox';
import { Amount, Count, ofKind, oneWordOf, record } from '../../engine/schema.js';
import { Effects, SLOTS } from './effects.js';

export const RoomKind = oneWordOf(['corridor', 'trap', 'ward', 'shrine'], { title: 'DungeonRoomKind' });
export type RoomKind = Static<typeof RoomKind>;

const name = Type.String();
const listing = {
  id: Type.String(),
  nickname: Type.String({ description: 'What is typed for it.' }),
  text: Type.Optional(Type.String({ description: 'Generated from the rest when a pack is shown; never stored.' })),
};
const bonus = (description: string) => Type.Optional(Type.Integer({ description }));

const Area = Type.Array(Type.String(), {
  title: 'DungeonArea',
  description:
    'A picture with the card upright: `@` the card, `x` a cell of the area, `.` neither. A ward also covers itself.',
});

export const Powers = record(
  {
    attack: bonus('Added to attack rolls.'),
    health: bonus("An armor's own health."),
    speed: bonus('Added to speed.'),
    hand: bonus('Added to hand size.'),
    traps: bonus('Added to trap rolls.'),
    damage: bonus('Added to the damage of a won attack.'),
    assist: bonus('Added to the roll when assisting.'),
    ability: Type.Optional(Effects),
    onWin: Type.Optional(Effects),
  },
  {
    title: 'DungeonPowers',
    description: '`ability` is used once a turn. `onWin` follows each attack that its holder wins.',
  },
);
export type Powers = Static<typeof Powers>;

const Equipment = record(
  {
    kind: oneWordOf([...SLOTS]),
    name,
    powers: Powers,
    upgrade: Type.Optional(
      record(
        { rooms: RoomKind, count: Amount, powers: Powers },
        { description: 'Replaces `powers` while the dungeon has that many rooms.' },
      ),
    ),
  },
  { title: 'DungeonEquipment' },
);
export type Equipment = Static<typeof Equipment>;

const doors = Type.String({ pattern: '^N?E?S?W?$', minLength: 1, description: 'With the card upright.' });

const Room = Type.Union(
  [
    ofKind('corridor', { name, doors }),
    ofKind('trap', { name, doors, challenge: Amount, success: Effects, failure: Effects }),
    ofKind('ward', { name, doors, area: Area, ability: Effects }),
    ofKind('shrine', { name, doors, ability: Effects }),
  ],
  { title: 'DungeonRoomSide' },
);
export type RoomSide = Static<typeof Room>;

export const Card = record(
  { ...listing, item: Type.Union([Equipment, ofKind('snack', { name, effects: Effects })]), room: Room },
  { title: 'DungeonCard' },
);
export type Card = Static<typeof Card>;

const Ability = record(
  { on: oneWordOf(['attacker', 'fighters']), effects: Effects },
  { title: 'DungeonAttackAbility', description: 'What follows when a monster wins.' },
);
export type AttackAbility = Static<typeof Ability>;

export const Monster = record(
  {
    ...listing,
    name,
    attack: Count,
    health: Amount,
    loot: Count,
    area: Area,
    pips: Count,
    ability: Type.Optional(Ability),
  },
  { title: 'DungeonMonster' },
);
export type Monster = Static<typeof Monster>;

const bySize = Type.Array(Amount, { minItems: 4, maxItems: 4, description: 'For parties of one to four.' });

export const Boss = record(
  { ...listing, name, attack: bySize, health: bySize, area: Area, pips: Count, ability: Ability },
  { title: 'DungeonBoss' },
);
export type Boss = Static<typeof Boss>;

export const Adventurer = record(
  { ...listing, name, speed: Amount, attack: Count, health: Amount, hand: Count, talent: name, powers: Powers },
  { title: 'DungeonAdventurer' },
);
export type Adventurer = Static<typeof Adventurer>;

export const Pack = record(
  {
    format: Type.Literal(1),
    name,
    standIns: Type.String({ description: 'Which parts are not those of the published game.' }),
    die: Type.Array(Amount),
    adventurers: Type.Array(Adventurer),
    bosses: Type.Array(Boss),
    cards: Type.Array(Card),
    monsters: Type.Array(Monster),
  },
  { title: 'DungeonPack' },
);
export type Pack = Static<typeof Pack>;
