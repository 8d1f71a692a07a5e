/** The closed set of things that a card of Shuffle Dungeons can do. */
import { type Static, Type } from 'typebox';
import { ofKind, stringEnum } from '../../engine/schema.js';
import { between, effectList } from '../../shared/pack-schema.js';

export const SLOTS = ['weapon', 'armor', 'spell'] as const;
export type Slot = (typeof SLOTS)[number];

export const DieFace = between(1, 20);

const amount = between(1, 20);
const way = stringEnum(['chosen', 'away'], {
  description: '`away` means away from the monster that won the roll, or from the boss if no monster is involved.',
});
const reach = stringEnum(['here', 'near'], {
  description: "`here` is the adventurer's room. `near` adds the four rooms beside it.",
});

export const Effect = Type.Union(
  [
    ofKind('heal', { amount, who: stringEnum(['self', 'room', 'party']) }),
    ofKind('damage', { amount }),
    ofKind('halt', {}),
    ofKind('boost', { stat: stringEnum(['speed', 'attack', 'damage']), amount }),
    ofKind('jump', { distance: between(1, 9), way }),
    ofKind('slide', { way }),
    ofKind('join', {}),
    ofKind('summon', {}),
    ofKind('build', { from: stringEnum(['deck', 'burn']) }),
    ofKind('shift', { reach, way }),
    ofKind('twist', { reach }),
    ofKind('twist-monster', {}),
    ofKind('burn-room', {}),
    ofKind('shuffle-room', {}),
    ofKind('loot', { from: stringEnum(['deck', 'burn', 'monster']) }),
    ofKind('shuffle-hand', {}),
    ofKind('burn-card', {}),
    ofKind('burn-deck', { amount }),
    ofKind('burn-gear', { slot: stringEnum([...SLOTS]) }),
    ofKind('strike', { amount }),
    ofKind('monster-heal', { amount }),
    ofKind('monster-loot', { from: stringEnum(['deck', 'hand']) }),
    ofKind('add-to-roll', { amount }),
    ofKind('set-die', { to: DieFace }),
    ofKind('reroll', { whose: stringEnum(['own', 'monster']) }),
    ofKind('short-slide', { distance: between(1, 9, 'The most rooms that it moves.'), way }),
  ],
  { title: 'DungeonEffect' },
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
