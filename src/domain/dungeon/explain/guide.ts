/** How to play, in full, with a pack's own numbers. */
import type { GuideSection } from '../../engine/explainer.js';
import { counted, listed } from '../../shared/phrases.js';
import { defaults } from '../options.js';
import type { Pack } from '../pack/schema.js';
import { LINE_LENGTH } from '../rules/setup.js';
import { KNOCK_OUT_BURN } from '../rules/wounds.js';

/** `3`, or `2 to 4`. */
function range(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least} to ${most}`;
}

function dieText(die: number[]): string {
  const faces = die.toSorted((left, right) => left - right);
  const isPlain = faces.every((face, index) => face === index + 1);
  return isPlain ? `numbered 1 to ${faces.length}` : `marked ${listed(faces.map(String))}`;
}

const section = (title: string, ...paragraphs: string[]): GuideSection => ({ title, paragraphs });

export function guide({ adventurers, bosses, cards, monsters, die }: Pack): GuideSection[] {
  const each = (stat: 'speed' | 'attack' | 'health' | 'hand') => range(adventurers.map((hero) => hero[stat]));
  return [
    section(
      'The goal',
      'One to four adventurers play as a team. A boss sleeps in the middle of an empty map. Lay cards as rooms to reach it, gather equipment on the way, and kill it. Everyone wins or loses together.',
      `The party loses if every adventurer is out of the game, or if the boss is alive when the last round ends. The round limit is ${defaults.roundLimit} unless the host chose another, and the last three rounds open with a warning.`,
    ),
    section(
      'Your adventurer and your cards',
      `Each adventurer has a speed (${each('speed')}), an attack (${each('attack')}), health (${each('health')}), a hand size (${each('hand')}) and a talent. The die is ${dieText(die)}.`,
      `The deck has ${counted(monsters.length, 'monster')} and ${counted(cards.length, 'two-sided card')}. One side is an item: a weapon, armor, a spell or a snack. The other is a room: a corridor, a trap, a ward or a shrine. A card is used as one or the other, never both. Everyone can see every hand.`,
      `You start in a room ${LINE_LENGTH} cells from the boss, and choose how it is turned. You get ${LINE_LENGTH - 1} cards, but any monster among them stands between you and the boss instead. The highest roll of a die goes first. Cells are named from the boss: S4 is four south, and N2E1 is two north and one east.`,
    ),
    section(
      'Your turn',
      'In a round, each adventurer takes one turn. In yours, do any of the following, in any order.',
      'Walk: take as many steps as your speed. A step goes to the next room, and both rooms need a door on that side. You can act between steps.',
      'Draw, once a turn: take a card for each open door of your room. An open door has an empty cell behind it.',
      'Build, as often as you like: lay a card as a room beyond an open door of your room, turned so that one of its doors faces you.',
      'Equip a weapon, armor or spell from your hand. You wear one of each, and the one that it replaces burns, which means that it is discarded.',
      'Use each ability once: your talent, your equipment, a shrine that you stand in, and any ward whose area you are in. You can also play snacks, and give a card to a friend in your room or ask for one.',
      "Then end your turn. In a foe's area, it must end with an attack. Last, burn cards of your choice until your hand is down to your hand size.",
    ),
    section(
      'Fighting',
      'A monster that you draw appears at the nearest open door, blocks it, and takes cards from the deck as loot. It never moves or starts a fight. You can walk through its area safely, but if your turn ends there, you attack.',
      "Roll a die and add your attack. Each friend in the foe's area may assist, adding a die. The foe adds its attack to one die for every foe whose area you are in. You need the higher total: a tie loses.",
      'A win deals 1 damage, or more if a card says so. A killed monster becomes a room with four doors, and the attacker shares its loot among the fighters.',
      "A loss costs three things. Every fighter takes 1 damage. Then each of the foe's burn pips burns an empty room in its area, or deals 1 damage to someone there if no empty room is left. Then the foe's ability happens.",
      "Some cards deal damage with no roll. A foe that survives it heals that damage unless it is attacked in the same turn, and only a fight can take the boss's last health.",
    ),
    section(
      'Traps and snacks',
      'When you enter a trap, or start your turn in one, roll a die and add your speed. The card gives the total that you need, and what a success and a failure do. Each trap tests you only once in a turn, even one that you built.',
      "A snack works once, on you or on a friend at any distance, even in someone else's turn. Play one while a player is choosing an action, just after a roll to change it, or just before damage lands to cancel it by healing.",
    ),
    section(
      'Damage and knock-outs',
      'While you wear armor, you choose for each point of damage whether the armor or your health takes it. Armor with nothing left burns. Damage stays until something heals it.',
      `At 0 health you are knocked out: your equipment burns, and so do ${KNOCK_OUT_BURN} cards of the deck. You then get up where you fell, fully healed and with your hand. If the deck was already empty, you are out of the game instead. The deck is never refilled, so do not draw it dry.`,
    ),
    section(
      'The boss',
      `The boss ${bosses.length > 1 ? `is one of ${bosses.length}, chosen in secret` : 'starts asleep'}. It wakes as soon as any adventurer could walk, however far, to a door that faces it, or when the deck runs out. Until then nothing can hurt it.`,
      `It is fought like a monster, except that everyone in its area must assist. Its numbers depend on the size of the party and the difficulty. On normal, it has attack ${range(bosses.flatMap(({ attack }) => attack))} and health ${range(bosses.flatMap(({ health }) => health))}, so equip yourselves and gather before you attack.`,
    ),
    section(
      'Keeping a way open',
      'You draw and build only at open doors. If every door that you can walk to meets a wall, you are cut off until a jump, twist, shift or a friend opens a way. Burn pips can destroy the rooms that lead to the boss, so keep a card or two to rebuild with.',
    ),
  ];
}
