/** Stand-in weapons, each with a trap on its other side. The better the weapon, the more tempting its trap. */
import type { Effect } from './effects.js';
import type { Card, RoomSide } from './schema.js';
import {
  BEND,
  boost,
  burnCard,
  burnDeck,
  burnGear,
  burnRoom,
  CROSS,
  damage,
  gear,
  halt,
  heal,
  jump,
  loot,
  reroll,
  STRAIGHT,
  shift,
  shuffleHand,
  slide,
  strike,
  TEE,
  twist,
  upgrade,
  upgradeWhen,
} from './shorthand.js';

function trap(name: string, doors: string, challenge: number, success: Effect[], failure: Effect[]): RoomSide {
  return { kind: 'trap', name, doors, challenge, success, failure };
}

// biome-ignore format: a card's room on one line and its item on the next
export const weapons: Card[] = [
  gear('weapon', 'Rusty Dagger', 'dagger', trap('Tripwire', STRAIGHT, 4, [], [halt]),
    { attack: 1 }, upgrade(2, 'trap', { attack: 3 })),
  gear('weapon', 'Quarterstaff', 'staff', trap('Greased Floor', STRAIGHT, 5, [slide('chosen', 2)], [damage(1)]),
    { attack: 1, ability: [jump(2)] }),
  gear('weapon', 'Duelling Rapier', 'rapier', trap('Dart Wall', TEE, 6, [boost('speed', 1)], [damage(1)]),
    { attack: 1, speed: 1, ability: [reroll('own')] }),
  gear('weapon', 'Boar Spear', 'spear', trap('Spike Pit', BEND, 5, [], [damage(1), halt]),
    { attack: 1, assist: 2 }),
  gear('weapon', 'Grappling Hook', 'hook', trap('Turntable', TEE, 6, [twist('near')], [twist('here'), halt]),
    { attack: 1, ability: [loot('monster')] }),
  gear('weapon', 'Leech Blade', 'leech', trap('Bitter Spring', TEE, 6, [heal(2)], [damage(1)]),
    { attack: 1, onWin: [heal(1)] }, upgrade(2, 'shrine', { attack: 2, onWin: [heal(1)] })),
  gear('weapon', 'Short Sword', 'sword', trap('Swinging Log', CROSS, 5, [], [jump(1, 'away')]),
    { attack: 2 }, upgradeWhen({ kind: 'cleared-lairs', count: 3 }, { attack: 3 })),
  gear('weapon', "Miner's Pick", 'pickaxe', trap('Cave-In', TEE, 6, [loot('burn')], [burnRoom]),
    { attack: 2, ability: [burnRoom] }),
  gear('weapon', 'Pilgrim Mace', 'mace', trap('Judging Idol', CROSS, 6, [boost('attack', 2)], [burnCard]),
    { attack: 2 }, upgrade(2, 'ward', { attack: 3, assist: 1 })),
  gear('weapon', 'Corsair Cutlass', 'cutlass', trap('Baited Chest', BEND, 6, [loot('deck')], [damage(1), burnCard]),
    { attack: 2, onWin: [loot('burn')] }),
  gear('weapon', 'Longbow', 'bow', trap('Whirlwind', CROSS, 6, [jump(2)], [shuffleHand]),
    { attack: 1 }, upgrade(6, 'corridor', { attack: 3 })),
  gear('weapon', 'Flame Brand', 'brand', trap('Fire Jets', CROSS, 6, [strike(1)], [damage(1), burnDeck(1)]),
    { attack: 2, damage: 1, onWin: [burnDeck(1)] }),
  gear('weapon', 'Battle Axe', 'axe', trap('Pendulum Blades', CROSS, 6, [boost('damage', 1)], [damage(2)]),
    { attack: 3, hand: -1 }, upgradeWhen({ kind: 'wounded', amount: 3 }, { attack: 4, hand: -1 })),
  gear('weapon', 'Great Maul', 'maul', trap('Sliding Vault', CROSS, 5, [loot('deck')], [shift('here')]),
    { attack: 3, speed: -1 }, upgrade(3, 'trap', { attack: 3, speed: -1, damage: 1 })),
  gear('weapon', 'Sleeping Runeblade', 'runeblade', trap('Lodestone', CROSS, 7, [loot('deck'), loot('burn')], [burnGear('weapon')]),
    { attack: 0 }, upgrade(3, 'shrine', { attack: 4, damage: 1 })),
];
