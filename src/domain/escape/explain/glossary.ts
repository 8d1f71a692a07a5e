/** The terms that cards, prompts and events use. They hold for any pack, so they give none of a pack's numbers. */
import type { GlossaryEntry } from '../../engine/explainer.js';

export const glossary: GlossaryEntry[] = [
  {
    term: 'action card',
    forms: ['action cards'],
    text: "A card in a gang's secret hand. Its text says when it can be played. It costs no die and is used once. A hand has no size limit.",
  },
  {
    term: 'amulet',
    forms: ['amulets'],
    text: 'An action card that swaps or teleports one of your boggarts. It can be played out of turn, or to slip away from an attack, a push or the Ooze.',
  },
  {
    term: 'attack',
    forms: ['attacks', 'attacked'],
    text: 'A boggart spends a hit for 1 damage, or a critical for 2, on a rival boggart or the Ooze at its side. There is no roll, and the target does not strike back.',
  },
  { term: 'blank', forms: ['blanks'], text: 'A die face that buys nothing.' },
  {
    term: 'bogged down',
    text: 'The boggart takes no more steps this round, and is slowed next turn. It can still attack and take shield tokens.',
  },
  {
    term: 'boggart',
    forms: ['boggarts'],
    text: "One of a gang's figures. Each kind has its own health, limits on shield tokens and goods, and perhaps an ability.",
  },
  {
    term: 'boost',
    text: 'One step, taken at once, that costs no die. Each square boosts a boggart only once in a round.',
  },
  {
    term: 'critical',
    forms: ['criticals'],
    text: 'A die face that buys two steps in a row, or one attack for 2 damage. It cannot be split between the two.',
  },
  {
    term: 'damage',
    text: "Each point takes 1 from a figure's health. A boggart's player can stop it with shield tokens and some cards.",
  },
  {
    term: 'diagonal',
    forms: ['diagonally', 'diagonals'],
    text: 'Across the corner of a square. The Ooze and pushed boggarts can go that way; a boggart needs a card to step that way. Nothing passes between two walls that meet at a corner.',
  },
  {
    term: 'exit',
    text: 'The squares at the west (left) end of the last tile. A boggart that lands on one escapes, and its goods are scored.',
  },
  {
    term: 'free step',
    forms: ['free steps'],
    text: 'A step from a card, which costs no die. It is lost if the round ends first.',
  },
  {
    term: 'gang',
    forms: ['gangs'],
    text: "One player's boggarts. They share a colour, a hand of action cards and a score.",
  },
  {
    term: 'goods',
    forms: ['goods token', 'goods tokens'],
    text: 'The loot that wins the game: each token carried out of the exit scores 1. A boggart picks them up by landing on them, and drops them if it is killed.',
  },
  { term: 'health', text: 'The damage that a figure can still take. It dies at 0, and nothing heals it.' },
  { term: 'hit', forms: ['hits'], text: 'A die face that buys one step, or one attack for 1 damage.' },
  {
    term: 'initiative',
    text: 'The opening roll that decides which gang leads every turn. A hit counts 1 and a critical 2, and a tie for the lead is rolled again.',
  },
  {
    term: 'landing',
    forms: ['lands on'],
    text: 'Entering a square, by a step, a push or a card. The boggart picks up any goods there, and then any rubble takes effect.',
  },
  {
    term: 'mindless',
    text: 'An Ooze with no player. It chases the nearest boggart, and of those the one with most goods. Dice settle a tie.',
  },
  {
    term: 'Ooze',
    text: 'The monster behind the boggarts. It moves last in every turn, slides diagonally too, and swallows the first boggart that it reaches.',
  },
  { term: 'prey', text: 'The boggart that a mindless Ooze chases in its round.' },
  {
    term: 'push',
    forms: ['pushes', 'pushed', 'pushing'],
    text: "Stepping onto a boggart, even your own, moves it to a free square around it. The pusher's player chooses the square, and diagonals count.",
  },
  { term: 'reroll', forms: ['rerolls'], text: 'Rolling one unspent die again. The new face stands.' },
  {
    term: 'round',
    text: "One figure's go: it rolls its dice and spends them. Every figure has one round in each turn.",
  },
  {
    term: 'rubble',
    text: 'A square that hides a tile card. The first boggart to land there turns it over. The card then affects every boggart that lands there, until the Ooze eats it.',
  },
  {
    term: 'sewer tile',
    forms: ['sewer tiles'],
    text: 'A section of the board. The first player to step past the laid tiles chooses all the rest.',
  },
  {
    term: 'shield',
    forms: ['shield die', 'shield dice'],
    text: 'A die face. One buys a shield token, and two together buy a step.',
  },
  {
    term: 'shield token',
    forms: ['shield tokens'],
    text: 'A boggart keeps it until its player spends it to stop 1 damage. It does not stop the Ooze, or a card that kills outright.',
  },
  {
    term: 'shove',
    forms: ['shoves'],
    text: 'A push by a boggart that stays where it is. Only some kinds can shove, and it costs a shield die or a shield token.',
  },
  { term: 'slowed', text: 'The boggart rolls one die fewer this turn, because it was bogged down in the last.' },
  {
    term: 'swallow',
    forms: ['swallows', 'swallowed'],
    text: "The Ooze enters a boggart's square, and the boggart and its goods leave the game, whatever its health. The Ooze's round then ends.",
  },
  {
    term: 'teleport',
    forms: ['teleports'],
    text: 'To move straight to a free square at the side of another boggart, however far away it is.',
  },
  {
    term: 'tile card',
    forms: ['tile cards'],
    text: 'The card under a square of rubble. It may be a reward, such as goods, or a trap.',
  },
  { term: 'trap', forms: ['traps'], text: 'A tile card that damages, stops or kills the boggart that lands on it.' },
  {
    term: 'turn limit',
    text: 'The last turn of the game. In a turn, every boggart has a round, and then the Ooze. A boggart still in the sewer after the last is lost.',
  },
  { term: 'Warrens', text: "The boggarts' home, beyond the exit. A boggart that reaches it is safe." },
];
