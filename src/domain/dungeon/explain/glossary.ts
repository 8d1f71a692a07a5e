/** The terms that cards, prompts and events use. */
import type { GlossaryEntry } from '../../engine/explainer.js';
import { KNOCK_OUT_BURN } from '../rules/wounds.js';

const entry = (term: string, forms: string[], text: string): GlossaryEntry => ({
  term,
  text,
  ...(forms.length > 0 && { forms }),
});

export const glossary: GlossaryEntry[] = [
  entry(
    'ability',
    ['abilities'],
    "Something that a talent, equipment, a shrine or a ward lets you do, once in each of your turns. A foe's ability happens when it wins a fight.",
  ),
  entry(
    'area',
    ['in reach'],
    "The cells that a foe or a ward reaches, through walls too. If your turn ends in a foe's area, you must attack. Walking through it is safe.",
  ),
  entry(
    'armor',
    [],
    'Equipment that can take damage in your place. It burns when it has none left. Healing can mend it.',
  ),
  entry(
    'assist',
    ['assists', 'assisting'],
    "To add your die to a friend's attack, from inside the foe's area. A loss hurts you too. Against the boss, everyone in its area must assist.",
  ),
  entry(
    'away',
    [],
    'Straight back from the foe that beat you, or from the boss if no foe did. On a diagonal, you choose between the two directions.',
  ),
  entry(
    'boss',
    [],
    'The foe in the middle of the map. The party wins by killing it. It sleeps, face down, until a way to a gate is open or the deck runs out.',
  ),
  entry(
    'burn',
    ['burns', 'burned', 'burning'],
    'To discard a card to the burn pile. A burned room leaves its cell empty. A room with someone in it does not burn: one adventurer there takes 1 damage instead.',
  ),
  entry(
    'burn pile',
    [],
    'The face-up discards. It never becomes a new deck, but some abilities take cards back from its top.',
  ),
  entry(
    'burn pip',
    ['burn pips'],
    'When a foe wins a fight, each of its burn pips burns an empty room in its area. With no empty room left, each deals 1 damage to someone in the area. The attacker chooses.',
  ),
  entry(
    'cell',
    [],
    'One square of the map, named by its distance from the boss. S4 is four cells south of it, and N2E1 is two north and one east.',
  ),
  entry('cleared lair', ['cleared lairs'], 'The corridor with four doors that a killed monster leaves in its cell.'),
  entry('corridor', ['corridors'], 'A room that has doors and does nothing else.'),
  entry(
    'equip',
    ['equips', 'equipment'],
    'To wear a card from your hand as your weapon, armor or spell. You have one of each, and the one that it replaces burns.',
  ),
  entry('fighter', ['fighters'], 'The attacker, and everyone who assists.'),
  entry('foe', ['foes'], 'A monster, or the boss once it is awake. Nobody can walk through its cell.'),
  entry(
    'gate',
    ['gates'],
    "One of the four sides of the boss's cell. The boss wakes when an adventurer could walk to a door that faces one.",
  ),
  entry(
    'halt',
    ['halts', 'halted'],
    "Your turn ends at once, and any slide stops. If you are in a foe's area, you still attack.",
  ),
  entry(
    'hand size',
    [],
    'The most cards that you may keep at the end of your turn. You burn the rest. At other times there is no limit.',
  ),
  entry(
    'heal',
    ['heals', 'healing'],
    'To remove damage from an adventurer or its armor. A healing snack played just before damage lands cancels that damage first.',
  ),
  entry(
    'jump',
    ['jumps'],
    'To move exactly that many cells north, south, east or west, over walls, gaps and foes. You must land in a room. It uses no steps.',
  ),
  entry(
    'knock-out',
    ['knock-outs', 'knocked out'],
    `At 0 health, your equipment and ${KNOCK_OUT_BURN} cards of the deck burn, and you get up fully healed. If the deck is already empty, you are out of the game for good.`,
  ),
  entry(
    'loot',
    ['loots'],
    "To take a card into your hand. A monster's loot is the face-down cards that it holds, which go to those who kill it.",
  ),
  entry(
    'monster',
    ['monsters'],
    'A foe from the deck. When drawn, it blocks the nearest open door. Killing it gives its loot and leaves a room with four doors.',
  ),
  entry(
    'open door',
    ['open doors'],
    'A door with an empty cell behind it. You draw one card for each open door of your room, and build rooms beyond them.',
  ),
  entry(
    'reroll',
    ['rerolls'],
    'To roll one die again before the roll counts. The new number stands, even if it is worse.',
  ),
  entry(
    'round limit',
    [],
    'In a round, each adventurer takes one turn. The party loses if the boss is alive when the last round ends.',
  ),
  entry(
    'shift',
    ['shifts'],
    'To move a room one cell, with everyone in it. It covers any room that is already there. It cannot move onto a foe.',
  ),
  entry('shrine', ['shrines'], 'A room that gives an ability, once a turn, to whoever stands in it.'),
  entry('shuffle', ['shuffles', 'shuffled'], 'To mix cards back into the deck. A shuffled room leaves its cell empty.'),
  entry(
    'slide',
    ['slides', 'sliding'],
    'To move in a straight line for as long as doors connect, or up to the number of rooms given. Traps on the way spring. It uses no steps.',
  ),
  entry(
    'snack',
    ['snacks'],
    'A card that works once and then burns. Play it on yourself or a friend, at any distance, even out of turn.',
  ),
  entry('speed', [], 'How many steps you can take in a turn. It is also added to your die against a trap.'),
  entry('spell', ['spells'], 'Equipment that gives an ability, which you can use once in each of your turns.'),
  entry('talent', ['talents'], "An adventurer's own power. It cannot be lost."),
  entry(
    'trap',
    ['traps'],
    'A room that tests whoever enters it or starts a turn in it, once a turn. Roll a die and add your speed: the card says what a success and a failure do.',
  ),
  entry(
    'twist',
    ['twists'],
    'To turn a room or a monster a quarter turn, either way. Its doors and area turn with it.',
  ),
  entry(
    'upgrade',
    ['upgraded'],
    "Better powers that replace a piece of equipment's usual ones for as long as the condition on its card holds.",
  ),
  entry('ward', ['wards'], 'A room that gives an ability, once a turn, to whoever stands in it or in its area.'),
  entry('weapon', ['weapons'], 'Equipment that adds to your attack.'),
];
