/** Stand-in armor, each with a ward on its other side: protect one adventurer, or help all who stand near. */
import type { Effect } from './effects.js';
import type { Card, RoomSide } from './schema.js';
import {
  BEND,
  boost,
  build,
  burnCard,
  CROSS,
  damage,
  gear,
  halt,
  heal,
  jump,
  loot,
  STRAIGHT,
  shift,
  shuffleHand,
  slide,
  TEE,
  twist,
  upgrade,
} from './shorthand.js';

const PLUS = ['.x.', 'x@x', '.x.'];
const RING = ['xxx', 'x@x', 'xxx'];
const BEAM = ['x', 'x', '@'];
const LINE = ['x', 'x', '@', 'x', 'x'];
const FAN = ['xxx', '.@.'];
const CORNERS = ['x.x', '.@.', 'x.x'];

function ward(name: string, doors: string, area: string[], ...ability: Effect[]): RoomSide {
  return { kind: 'ward', name, doors, area, ability };
}

// biome-ignore format: a card's room on one line and its item on the next
export const armors: Card[] = [
  gear('armor', 'Padded Vest', 'vest', ward('Ward of Haste', STRAIGHT, PLUS, boost('speed', 1)),
    { health: 2 }, upgrade(5, 'corridor', { health: 4 })),
  gear('armor', 'Winged Boots', 'boots', ward('Ward of Leaping', TEE, PLUS, jump(2)),
    { health: 1, speed: 1 }),
  gear('armor', "Porter's Harness", 'harness', ward('Ward of Whims', TEE, RING, shuffleHand),
    { health: 2, hand: 2, onLoss: [loot('burn')] }),
  gear('armor', 'Shadow Cloak', 'cloak', ward('Ward of Light Fingers', BEND, RING, loot('monster')),
    { health: 1, traps: 3 }),
  gear('armor', 'Spiked Gauntlets', 'gauntlets', ward('Ward of Fury', STRAIGHT, BEAM, boost('attack', 1)),
    { health: 2, attack: 1 }),
  gear('armor', 'Tower Shield', 'shield', ward('Ward of Muster', TEE, PLUS, { kind: 'summon' }),
    { health: 3, assist: 1 }),
  gear('armor', 'Chain Shirt', 'chain', ward('Ward of Mending', STRAIGHT, BEAM, heal(1)),
    { health: 3 }, upgrade(3, 'ward', { health: 5 })),
  gear('armor', 'Full Plate', 'plate', ward('Ward of Valour', CROSS, PLUS, boost('attack', 2)),
    { health: 5, speed: -1 }),
  gear('armor', 'Trollhide Coat', 'coat', ward('Ward of Rest', TEE, RING, heal(2), halt),
    { health: 2, ability: [heal(1)] }),
  gear('armor', 'Eelskin Suit', 'eelskin', ward('Ward of Frost', STRAIGHT, LINE, slide()),
    { health: 2, ability: [slide()] }),
  gear('armor', "Builder's Apron", 'apron', ward('Ward of Masons', TEE, CORNERS, build('burn')),
    { health: 2 }, upgrade(4, 'corridor', { health: 3, ability: [build('deck')] })),
  gear('armor', 'Clockwork Helm', 'helm', ward('Ward of Gears', BEND, RING, twist('near')),
    { health: 2, traps: 1 }, upgrade(2, 'trap', { health: 4, traps: 2 })),
  gear('armor', 'Saintly Robe', 'robe', ward('Ward of Offerings', TEE, FAN, burnCard, heal(2)),
    { health: 1 }, upgrade(2, 'shrine', { health: 3, ability: [heal(1, 'room')] })),
  gear('armor', 'Stone Mantle', 'mantle', ward('Ward of Tremors', CROSS, PLUS, shift('here')),
    { health: 4, hand: -1 }),
  gear('armor', 'Dragon Scale', 'scale', ward('Ward of Blood', CROSS, FAN, damage(1), boost('damage', 1)),
    { health: 3, attack: 1 }),
];
