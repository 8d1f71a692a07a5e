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
  ],
  { title: 'DungeonEffect' },
);
export type Effect = Static<typeof Effect>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

export const Effects = effectList(Effect);

/** `loot` from the burn pile chooses among this many cards at its top. */
export const BURN_PILE_REACH = 5;
