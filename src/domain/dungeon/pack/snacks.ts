/** Stand-in snacks. Each comes on two cards with different corridors, and the best snacks have the best corridors. */
import type { Effect } from './effects.js';
import type { Card } from './schema.js';
import {
  BEND,
  boost,
  build,
  CROSS,
  heal,
  jump,
  listing,
  loot,
  STRAIGHT,
  shift,
  strike,
  TEE,
  twist,
} from './shorthand.js';

const CORRIDOR_NAMES = { [STRAIGHT]: 'Passage', [BEND]: 'Corner', [TEE]: 'Junction', [CROSS]: 'Crossroads' };

function snack(
  name: string,
  nickname: string,
  corridors: (keyof typeof CORRIDOR_NAMES)[],
  ...effects: Effect[]
): Card[] {
  return corridors.map((doors) => ({
    ...listing(`${name} ${CORRIDOR_NAMES[doors]}`, nickname),
    item: { kind: 'snack', name, effects },
    room: { kind: 'corridor', name: CORRIDOR_NAMES[doors], doors },
  }));
}

export const snacks: Card[] = [
  ...snack('Precision Juice', 'juice', [TEE, CROSS], { kind: 'add-to-roll', amount: 2 }),
  ...snack('Fudge Dice', 'fudge', [TEE, CROSS], { kind: 'set-die', to: 6 }),
  ...snack('Lucky Pretzel', 'pretzel', [STRAIGHT, TEE], { kind: 'reroll', whose: 'own' }),
  ...snack('Stinky Cheese', 'cheese', [BEND, TEE], { kind: 'reroll', whose: 'monster' }),
  ...snack('Honey Bun', 'bun', [STRAIGHT, BEND], heal(2)),
  ...snack('Hearty Stew', 'stew', [TEE, CROSS], heal(4)),
  ...snack('Ghost Pepper', 'pepper', [STRAIGHT, CROSS], strike(1)),
  ...snack('Dragon Jerky', 'jerky', [STRAIGHT, TEE], boost('attack', 1), boost('damage', 1)),
  ...snack('Black Coffee', 'coffee', [STRAIGHT, BEND], loot('deck'), loot('deck')),
  ...snack('Jumping Beans', 'beans', [BEND, TEE], jump(2)),
  ...snack('Buttered Toast', 'toast', [STRAIGHT, BEND], heal(1, 'party')),
  ...snack('Gingerbread Brick', 'gingerbread', [STRAIGHT, BEND], build('deck')),
  ...snack('Wobbly Jelly', 'jelly', [BEND, TEE], shift('near'), twist('near')),
  ...snack('Leftovers', 'leftovers', [STRAIGHT, TEE], loot('burn')),
];
