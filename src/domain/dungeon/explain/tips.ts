/** The kinds of question that the game asks, with a tip for each. */
import type { SeatContext } from '../../engine/goals.js';
import type { Action } from '../actions.js';
import type { Dungeon } from '../types.js';

const TIPS = {
  adventurer:
    'You all win together by killing the boss. Speed is your steps in a turn and helps against traps, attack is added to your die in a fight, and each adventurer has one talent.',
  'starting-room':
    'Turn your room so that a door points toward the boss in the middle. Each open door lets you draw a card and build a room beyond it.',
  turn: 'Do these in any order: draw once, build cards as rooms toward the boss, walk, and equip cards. A card is a room or an item, never both, so keep good weapons and armor for yourself.',
  fight:
    "You are in a foe's area, so your turn must end with an attack unless you walk out first. Equip cards and use abilities before you attack. A tie loses.",
  meanwhile: "It is another player's turn, and nobody is waiting for you. You may play a snack now, or do nothing.",
  target: 'You are in the area of several foes, and must attack one. Each of them adds a die to the roll against you.',
  'hand-size':
    'At the end of your turn you keep only as many cards as your hand size. Build or equip spare cards first.',
  monster:
    'A new monster blocks one of the nearest open doors. Killing it gives loot, and leaves a room with four doors.',
  build: 'One door of the new room must face the room that you build from. Point the others where you want to go next.',
  trade: 'Adventurers in the same room can pass cards, at no cost. Everyone can see every hand.',
  request:
    'A friend in your room wants one of your cards. You win or lose together, so give it if they can use it better.',
  effect: 'A card, trap or foe has an effect that can go more than one way. Look at each choice to see what it does.',
  shrine: 'You may use a shrine as you slide through it. The slide then goes on.',
  assist: 'Assisting adds your die to the attack and does not use your turn. If the roll is lost, you are hurt too.',
  roll: 'The dice are rolled, but a snack or an ability can still change them. The party needs the higher total.',
  spoils: 'The attacker hands each card of loot to one of the fighters.',
  pips: "After a lost fight, each of the foe's burn pips burns an empty room in its area, or deals 1 damage if none is left. Give up what you need least.",
  'incoming-damage': 'A healing snack played now cancels damage before it lands, which can prevent a knock-out.',
  'place-damage':
    'Armor can take damage in your place, but burns when it has none left. At 0 health you are knocked out.',
};

export const tips = Object.entries(TIPS).map(([kind, text]) => ({ kind, text }));

export function promptKind({ view, seat }: SeatContext<Dungeon>, legal: Action[]): keyof typeof TIPS {
  const kind = view.pending?.kind ?? 'turn';
  const isOwnTurn = view.turn?.seat === seat;
  if (kind === 'trade' && !isOwnTurn) return 'request';
  if (kind !== 'turn') return kind;
  if (!isOwnTurn) return 'meanwhile';
  return legal.some(({ type }) => type === 'dungeon.attack') ? 'fight' : 'turn';
}
