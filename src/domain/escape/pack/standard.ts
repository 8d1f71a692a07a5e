/** The built-in pack. */
import { actionCards, tileCards } from './cards.js';
import type { Pack } from './schema.js';
import { tiles } from './tiles.js';

export const standardPack: Pack = {
  format: 1,
  name: 'Standard',
  standIns: 'The sewer tiles are stand-ins made for Turnkeep.',
  // The SagaBorn Basic 8 die, which the rulebook names. Its faces are given at sagaborn.com/basic8.
  die: ['hit', 'hit', 'critical', 'shield', 'shield', 'shield', 'blank', 'blank'],
  goodsTokens: 20,
  startingCards: 3,
  startingGoods: 1,
  boggarts: [
    {
      id: 'scavenger',
      name: 'Scavenger',
      letter: 'S',
      dice: 3,
      health: 2,
      maxShields: 1,
      maxGoods: null,
      special: null,
    },
    { id: 'brute', name: 'Brute', letter: 'B', dice: 3, health: 3, maxShields: 2, maxGoods: 3, special: 'shove' },
    {
      id: 'sprinter',
      name: 'Sprinter',
      letter: 'R',
      dice: 3,
      health: 1,
      maxShields: 1,
      maxGoods: 2,
      special: 'reroll-shield',
    },
  ],
  ooze: { dice: 3, health: 13, rerollBeyond: 4 },
  tiles,
  actionCards,
  tileCards,
};
