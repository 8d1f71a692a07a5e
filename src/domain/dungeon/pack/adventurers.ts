/** Stand-in adventurers. The comment on each is the way of playing that it is meant to suggest. */
import type { Adventurer, Powers } from './schema.js';
import { boost, build, damage, heal, jump, listing, loot, twist } from './shorthand.js';

function adventurer(
  name: string,
  [speed, attack, health]: [number, number, number],
  talent: string,
  powers: Powers,
): Adventurer {
  return { ...listing(name, name.toLowerCase()), name, speed, attack, health, hand: 3, talent, powers };
}

export const adventurers: Adventurer[] = [
  // Plant yourself in every fight, and keep out of traps.
  adventurer('Knight', [2, 2, 6], 'Shield Wall', { assist: 1 }),
  // Spend health to end fights quickly, and hoard healing.
  adventurer('Berserker', [3, 2, 5], 'Frenzy', { ability: [damage(1), boost('attack', 1), boost('damage', 1)] }),
  // Ignore walls: cross gaps, shrug off traps, arrive first.
  adventurer('Scout', [4, 2, 4], 'Vault', { ability: [jump(2)] }),
  // Keep your hand for items and pave the way with what others burn.
  adventurer('Mason', [3, 2, 5], 'Salvage', { ability: [build('burn')] }),
  // Keep the party in one room, and outlast.
  adventurer('Cleric', [3, 2, 4], 'Blessing', { ability: [heal(1, 'room')] }),
  // Dart into a monster's reach, rob it, and be gone before the turn ends.
  adventurer('Thief', [4, 2, 4], 'Pickpocket', { ability: [loot('monster')] }),
  // Build any card anywhere, and fix the doors afterwards.
  adventurer('Geomancer', [3, 2, 5], 'Turn the Stones', { ability: [twist('near')] }),
  // Dig one road and bring everyone down it.
  adventurer('Captain', [3, 2, 5], 'Rally', { ability: [{ kind: 'summon' }] }),
];
