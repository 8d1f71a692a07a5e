/** The built-in pack. The rulebook prints no card, so all of it is ours. */
import { adventurers } from './adventurers.js';
import { armors } from './armors.js';
import { bosses } from './bosses.js';
import { difficulties } from './difficulties.js';
import { monsters } from './monsters.js';
import type { Pack } from './schema.js';
import { snacks } from './snacks.js';
import { spells } from './spells.js';
import { weapons } from './weapons.js';

export const standardPack: Pack = {
  format: 1,
  name: 'Standard',
  standIns: 'Every card and the die are stand-ins made for Turnkeep.',
  die: [1, 2, 3, 4, 5, 6],
  adventurers,
  bosses,
  cards: [...spells, ...armors, ...weapons, ...snacks],
  monsters,
  difficulties,
};
