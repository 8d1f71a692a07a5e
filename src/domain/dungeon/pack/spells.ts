/** Stand-in spells, each with a shrine on its other side: carry a trick with you, or leave a stronger one in place. */
import type { Effect } from './effects.js';
import type { Card, RoomSide } from './schema.js';
import {
  BEND,
  boost,
  build,
  burnCard,
  burnDeck,
  CROSS,
  DEAD_END,
  damage,
  gear,
  halt,
  heal,
  jump,
  loot,
  STRAIGHT,
  shift,
  slide,
  strike,
  TEE,
  twist,
  upgrade,
} from './shorthand.js';

function shrine(name: string, doors: string, ...ability: Effect[]): RoomSide {
  return { kind: 'shrine', name, doors, ability };
}

// biome-ignore format: a card's room on one line and its item on the next
export const spells: Card[] = [
  // Moving. These and the building spells are needed only now and then, so each also has a small permanent bonus.
  gear('spell', 'Blink', 'blink', shrine('Shrine of the Hare', TEE, jump(3)),
    { speed: 1, ability: [jump(1)] }),
  gear('spell', 'Ice Path', 'ice', shrine('Shrine of Winds', CROSS, boost('speed', 3)),
    { speed: 1, traps: 1, ability: [slide()] }),
  gear('spell', 'Tailwind', 'tailwind', shrine('Shrine of Plenty', BEND, loot('deck')),
    { assist: 1, ability: [boost('speed', 2)] }),
  gear('spell', 'Kindred Step', 'kindred', shrine('Shrine of Horns', TEE, { kind: 'summon' }),
    { assist: 1, ability: [{ kind: 'join' }] }),
  // Building
  gear('spell', 'Conjure Room', 'conjure', shrine('Shrine of Ashes', STRAIGHT, loot('burn')),
    { hand: 1, ability: [build('deck')] }),
  gear('spell', 'Wring Stone', 'wring', shrine('Shrine of Architects', CROSS, build('burn')),
    { hand: 1, ability: [twist('near')] }),
  gear('spell', 'Landslip', 'landslip', shrine('Shrine of Forgetting', TEE, { kind: 'shuffle-room' }),
    { hand: 1, ability: [shift('near')] }),
  gear('spell', 'Unmake', 'unmake', shrine('Shrine of Springs', DEAD_END, heal(2, 'party')),
    { hand: 2, ability: [{ kind: 'shuffle-room' }] }),
  // Combat
  gear('spell', 'Keen Edge', 'keen', shrine('Shrine of War', STRAIGHT, boost('attack', 3)),
    { ability: [boost('attack', 1)] }, upgrade(2, 'shrine', { ability: [boost('attack', 2)] })),
  gear('spell', 'Fireball', 'fireball', shrine('Shrine of Sacrifice', TEE, burnCard, boost('damage', 1)),
    { ability: [damage(1), burnDeck(2), strike(1)] }),
  gear('spell', 'Bewilder', 'bewilder', shrine('Shrine of Mercy', TEE, heal(2)),
    { ability: [{ kind: 'twist-monster' }, boost('attack', 1)] }),
  gear('spell', 'Last Stand', 'stand', shrine('Shrine of Dawn', CROSS, heal(1, 'party')),
    { ability: [boost('attack', 2), halt] }),
];
