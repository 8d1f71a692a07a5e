/** Stand-in monsters. */
import type { Effect, Passive } from './effects.js';
import type { AttackAbility, Monster } from './schema.js';
import { burnCard, burnDeck, burnGear, damage, jump, listing, shift, shuffleHand, slide, twist } from './shorthand.js';

const DOORWAY = ['@', 'x'];
const LONG = ['@', 'x', 'x'];
const WIDE = ['.@.', 'xxx'];
const FLANKS = ['x@x', '.x.'];
const AROUND = ['.x.', 'x@x', '.x.'];
const CONE = ['.@.', '.x.', 'xxx'];

type Numbers = [attack: number, health: number, loot: number, pips: number];

function monster(
  name: string,
  nickname: string,
  [attack, health, loot, pips]: Numbers,
  area: string[],
  ability?: AttackAbility,
): Monster {
  return { ...listing(name, nickname), name, attack, health, loot, area, pips, ...(ability && { ability }) };
}

const onAttacker = (name: string, ...effects: Effect[]): AttackAbility => ({ name, on: 'attacker', effects });
const withPassive = (passive: Passive, foe: Monster): Monster => ({ ...foe, passives: [passive] });

export const monsters: Monster[] = [
  monster('Cellar Rat', 'rat', [0, 1, 1, 0], DOORWAY),
  withPassive(
    { kind: 'no-assist' },
    monster('Bat Swarm', 'bats', [1, 1, 1, 0], AROUND, onAttacker('flurry', shuffleHand)),
  ),
  monster(
    'Goblin Cutpurse',
    'goblin',
    [1, 1, 1, 0],
    FLANKS,
    onAttacker('quick hand', { kind: 'monster-loot', from: 'hand' }),
  ),
  monster('Cinder Imp', 'imp', [1, 1, 1, 2], WIDE),
  monster('Bone Archer', 'archer', [2, 1, 2, 0], LONG),
  withPassive(
    { kind: 'immune-to-cards' },
    monster('Poltergeist', 'poltergeist', [2, 1, 1, 0], AROUND, onAttacker('mischief', twist('here'))),
  ),
  withPassive(
    { kind: 'resist', amount: 1 },
    monster('Acid Slime', 'slime', [1, 2, 2, 1], DOORWAY, onAttacker('acid', burnGear('armor'))),
  ),
  monster('Gust Sprite', 'sprite', [2, 1, 1, 0], LONG, onAttacker('gust', slide('away'))),
  monster('Book Moth', 'moth', [2, 1, 2, 0], FLANKS, onAttacker('nibbling', burnGear('spell'), burnDeck(1))),
  monster('Tunnel Worm', 'worm', [2, 1, 2, 1], WIDE, onAttacker('burrowing', shift('here', 'away'))),
  monster('Chest Mimic', 'mimic', [3, 1, 2, 0], DOORWAY, onAttacker('tongue', { kind: 'monster-loot', from: 'deck' })),
  monster('Moss Troll', 'troll', [2, 2, 3, 0], WIDE, onAttacker('regrowth', { kind: 'monster-heal', amount: 1 })),
  monster('Spore Hulk', 'hulk', [3, 1, 2, 0], CONE, { name: 'spore cloud', on: 'fighters', effects: [burnCard] }),
  monster('Door Ogre', 'ogre', [3, 2, 3, 0], DOORWAY, onAttacker('club', damage(1), jump(2, 'away'))),
];
