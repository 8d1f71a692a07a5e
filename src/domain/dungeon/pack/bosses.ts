/** Stand-in bosses. The comment on each is the plan that it calls for. */
import type { Boss } from './schema.js';
import { burnCard, burnDeck, burnGear, damage, listing, shift, twist } from './shorthand.js';

const GATES = ['.x.', 'x@x', '.x.'];
const RING = ['xxx', 'x@x', 'xxx'];
const LINES = ['..x..', '..x..', 'xx@xx', '..x..', '..x..'];
const DIAMOND = ['..x..', '.xxx.', 'xx@xx', '.xxx.', '..x..'];

function boss(name: string, nickname: string, rest: Omit<Boss, 'id' | 'name' | 'nickname'>): Boss {
  return { ...listing(name, nickname), name, ...rest };
}

export const bosses: Boss[] = [
  // The deck is your life and it is on fire: stop drawing, and strike hard.
  boss('Ember Wyrm', 'wyrm', {
    attack: [6, 8, 11, 14],
    health: [12, 17, 26, 36],
    area: LINES,
    pips: 2,
    ability: { name: 'breath', on: 'attacker', effects: [burnDeck(2)] },
  }),
  // Weapons do not last: carry spares, or trust in spells and wards.
  boss('Rust Colossus', 'colossus', {
    attack: [6, 8, 11, 14],
    health: [15, 19, 23, 32],
    area: GATES,
    pips: 2,
    ability: { name: 'rust', on: 'attacker', effects: [burnGear('weapon')] },
  }),
  // Every loss undoes a win: attack only with the odds well on your side.
  boss('Lich Regent', 'lich', {
    attack: [5, 8, 11, 14],
    health: [10, 12, 19, 24],
    area: RING,
    pips: 2,
    ability: { name: 'curse', on: 'attacker', effects: [{ kind: 'monster-heal', amount: 1 }] },
  }),
  // Everyone fights it alone, and it blows your room away: keep cards to rebuild with, and do not share a room.
  boss('Storm Roc', 'roc', {
    attack: [6, 7, 7, 7],
    health: [15, 13, 13, 13],
    area: LINES,
    pips: 0,
    passives: [{ kind: 'no-assist' }],
    ability: { name: 'gale', on: 'attacker', effects: [damage(2), shift('here', 'away')] },
  }),
  // It eats what you hold: wear everything, and spend snacks early.
  boss('Glutton King', 'glutton', {
    attack: [6, 8, 11, 14],
    health: [13, 19, 29, 29],
    area: RING,
    pips: 2,
    ability: { name: 'hunger', on: 'fighters', effects: [burnCard] },
  }),
  // Easy to reach, and it hurts everyone: come in armor, with a healer.
  boss('Plague Matron', 'matron', {
    attack: [6, 8, 11, 14],
    health: [17, 24, 26, 28],
    area: DIAMOND,
    pips: 0,
    ability: { name: 'plague', on: 'fighters', effects: [damage(1)] },
  }),
  // Its pips are wounds unless there are rooms to burn: build around it first.
  boss('Maze Warden', 'warden', {
    attack: [6, 8, 11, 14],
    health: [12, 20, 29, 29],
    area: RING,
    pips: 3,
    ability: { name: 'riddle', on: 'attacker', effects: [twist('here')] },
  }),
];
