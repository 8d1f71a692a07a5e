/** The 27 action cards and 20 tile cards, in their printed numbers. */
import type { ActionCard, TileCard } from './schema.js';

const AMULET_MOMENTS: ActionCard['when'] = ['any-choice', 'before-attack', 'before-push', 'before-swallow'];

export const actionCards: ActionCard[] = [
  {
    id: 'dodge',
    name: 'Dodge',
    nickname: 'dodge',
    copies: 3,
    when: ['before-damage'],
    effects: [{ kind: 'prevent-damage', amount: 1 }],
  },
  {
    id: 'burst-of-speed',
    name: 'Burst of Speed',
    nickname: 'burst',
    copies: 3,
    when: ['own-round'],
    effects: [{ kind: 'extra-steps', amount: 1 }],
  },
  {
    id: 'stand-your-ground',
    name: 'Stand Your Ground',
    nickname: 'stand',
    copies: 3,
    when: ['before-push'],
    effects: [{ kind: 'cancel-push' }],
  },
  {
    id: 'hard-hitter',
    name: 'Hard Hitter',
    nickname: 'hard hitter',
    copies: 2,
    when: ['own-round'],
    effects: [{ kind: 'extra-damage', amount: 1 }],
  },
  { id: 'lucky', name: 'Lucky', nickname: 'lucky', copies: 2, when: ['own-round'], effects: [{ kind: 'reroll' }] },
  {
    id: 'decoy',
    name: 'Decoy',
    nickname: 'decoy',
    copies: 2,
    when: ['before-swallow'],
    effects: [{ kind: 'divert-ooze' }],
  },
  {
    id: 'sidestep',
    name: 'Sidestep',
    nickname: 'sidestep',
    copies: 3,
    when: ['own-round'],
    effects: [{ kind: 'diagonal-step' }],
  },
  {
    id: 'push-it',
    name: 'Push It',
    nickname: 'push it',
    copies: 3,
    when: ['own-round'],
    effects: [{ kind: 'change-die', from: 'hit', to: 'critical' }],
  },
  {
    id: 'turtle-shell',
    name: 'Turtle Shell',
    nickname: 'turtle',
    copies: 3,
    when: ['before-damage'],
    effects: [{ kind: 'prevent-damage', amount: 2 }],
  },
  {
    id: 'found-spear',
    name: 'Found Spear',
    nickname: 'spear',
    copies: 1,
    when: ['own-round'],
    effects: [{ kind: 'reach', squares: 3 }],
  },
  {
    id: 'swap-amulet',
    name: 'Magic Amulet (swap)',
    nickname: 'swap',
    copies: 1,
    when: AMULET_MOMENTS,
    effects: [{ kind: 'swap' }],
  },
  {
    id: 'teleport-amulet',
    name: 'Magic Amulet (teleport)',
    nickname: 'teleport',
    copies: 1,
    when: AMULET_MOMENTS,
    effects: [{ kind: 'teleport' }],
  },
];

export const tileCards: TileCard[] = [
  { id: 'scavenged-goods', name: 'Scavenged Goods', copies: 6, effects: [{ kind: 'gain-goods', amount: 1 }] },
  { id: 'spike-trap', name: 'Spike Trap', copies: 3, effects: [{ kind: 'damage', amount: 1 }] },
  { id: 'spear-trap', name: 'Spear Trap', copies: 2, effects: [{ kind: 'damage', amount: 2 }] },
  { id: 'action-card', name: 'Action Card', copies: 4, effects: [{ kind: 'draw-card' }] },
  { id: 'boost', name: 'Boost', copies: 2, effects: [{ kind: 'boost' }] },
  { id: 'difficult-ground', name: 'Difficult Ground', copies: 2, effects: [{ kind: 'bog-down' }] },
  { id: 'pitfall-of-doom', name: 'Pitfall of Doom', copies: 1, effects: [{ kind: 'die' }] },
];
