/** How to play, in full, with a pack's own numbers. */
import type { GuideSection } from '../../engine/explainer.js';
import { counted } from '../../shared/phrases.js';
import { defaults } from '../options.js';
import { boggartText, diceCount } from '../pack/card-list.js';
import type { Pack } from '../pack/schema.js';
import { cardText } from '../pack/text.js';
import { faceOdds, stepOddsText } from './odds.js';
import { goodsTokens, paragraph } from './table.js';

const section = (title: string, ...paragraphs: string[]): GuideSection => ({ title, paragraphs });

const cardLines = (cards: Pack['actionCards'] | Pack['tileCards']) =>
  cards.map((card) => `${card.name} (${counted(card.copies, 'card')}). ${cardText(card)}`);

function basics(pack: Pack): GuideSection[] {
  return [
    section(
      'The aim',
      `You lead a gang of ${counted(pack.boggarts.length, 'boggart')} through a sewer, from the right of the board to the exit on the left (west). The Ooze follows, and swallows those that it catches.`,
      `Each goods token that your boggarts carry out scores 1, and the highest score wins. Every boggart starts with ${goodsTokens(pack.startingGoods)}, and finds more on the way.`,
      'A square is named by its row and column: C7 is the third row from the top, and the seventh column from the right.',
    ),
    section(
      'Turns and rounds',
      'In a turn, every boggart has one round, and then the Ooze has one. A roll at the start of the game decides which gang leads every turn.',
      'When play comes to you, choose one of your boggarts that has not gone this turn, and roll its dice. Spend them one at a time, in any order, and then end the round. Unspent dice are lost.',
      "Play then passes to the next gang. If the game uses the house rule for turn order, all of a gang's boggarts go in a row instead.",
    ),
    section(
      'The dice',
      'A hit buys one step, or an attack for 1 damage.',
      'A critical buys two steps in a row, or one attack for 2 damage. It cannot be split between a step and an attack.',
      'A shield buys a shield token, which the boggart keeps until you spend it to stop 1 damage. Two shields together can buy one step instead.',
      'A blank buys nothing.',
      `The chances on each die are ${faceOdds(pack)}.`,
    ),
    section('Your boggarts', ...pack.boggarts.map((kind) => `${kind.name}. ${boggartText(kind)}`)),
  ];
}

function play(pack: Pack): GuideSection[] {
  return [
    section(
      'Moving and pushing',
      "A step goes north, south, east or west, but never into a wall or the Ooze's square. A boggart picks up the goods on each square that it enters, up to its limit.",
      'Step onto another boggart, even your own, to push it. You choose a free square around it, diagonals included, but not the square that you come from. If there is none, you cannot take the step. The pushed boggart takes any goods and sets off any rubble where it lands.',
      'Only part of the sewer is laid at the start. The first player to step past its west end chooses all the remaining tiles, the exit last.',
    ),
    section(
      'Rubble',
      'The first boggart to land on a square of rubble turns over a tile card, which takes effect at once. The card stays there and affects every boggart that lands on it later, until the Ooze eats it.',
      ...cardLines(pack.tileCards),
    ),
    section(
      'Fighting',
      'A boggart can attack a rival boggart or the Ooze on a square at its side, but not across a corner. Each die is a separate attack. There is no roll to hit and no blow in return, so an attack costs only its die.',
      "The defender's player may spend shield tokens and cards to stop damage, from traps as well as attacks. The rest comes off the boggart's health, which never comes back.",
      'A boggart with no health left is out of the game. Its goods fall on its square, for anyone to pick up. Its gang plays on with the others.',
    ),
    section(
      'Action cards',
      `Your gang starts with ${counted(pack.startingCards, 'action card')}, which only you see. There is no limit to your hand, and you draw more only when a card says so. A card costs no die, and is discarded once played. You may play several in a round.`,
      'Some cards answer an attack, a push or the Ooze. Your standing orders decide whether you are asked each time, or an answer is chosen for you.',
      ...cardLines(pack.actionCards),
    ),
  ];
}

function oozeAndEnding(pack: Pack): GuideSection[] {
  const { dice, health, rerollBeyond } = pack.ooze;
  return [
    section(
      'The Ooze',
      paragraph(
        `The Ooze rolls ${diceCount(dice)}, and spends them only on steps: 1 for a hit, 2 for a critical and 1 for two shields.`,
        stepOddsText(pack, dice),
        `If every boggart is more than ${counted(rerollBeyond, 'step')} away, it may reroll one blank.`,
      ),
      'It can slide diagonally, but cannot enter the exit. It eats all goods and rubble on its way. When it reaches a boggart, it swallows it and its goods, whatever its health and shields, and stops for the turn.',
      'With no player, it chases the nearest boggart. Among those equally near it takes the one with most goods, and dice settle a tie.',
      `It has ${health} health. If attacks kill it, it leaves the board, and the boggarts still have to get out.`,
    ),
    section(
      'Playing the Ooze',
      'In a game of four, the last seat plays the Ooze; a smaller game can choose to. If your whole gang dies while the Ooze has no player, you may take it over.',
      'Your dice are rolled for you after every boggart has gone. Slide one square at a time, in any direction, and move onto a boggart to swallow it. You need not use every step. The Ooze draws no cards.',
      'You win only if the Ooze is alive, and every boggart is swallowed or killed before time runs out. Win or lose, your score is the number that you swallowed.',
    ),
    section(
      'Winning',
      'The game ends when no boggart is left in the sewer. Of the gangs that got at least one boggart out, the one that carried out the most goods wins.',
      'A tie goes to the gang with more boggarts out. If that is level too, they share the win.',
      'If no boggart escapes, the Ooze wins. If it is dead as well, nobody does.',
      `The game also ends at its turn limit, which is ${defaults.turnLimit} turns unless the host chose another. Boggarts still in the sewer are then lost, with their goods, and the gangs are ranked as usual. The Ooze never wins on time.`,
    ),
  ];
}

export const guide = (pack: Pack): GuideSection[] => [...basics(pack), ...play(pack), ...oozeAndEnding(pack)];
