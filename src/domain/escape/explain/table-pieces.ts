/** What is beside the board, as pieces to look up: the turn, the round in progress, hands and piles of cards. */
import type { Piece } from '../../engine/explainer.js';
import { byId, countOf, distinct } from '../../shared/deck.js';
import { counted, listed } from '../../shared/phrases.js';
import { figureName } from '../names.js';
import { cardText } from '../pack/text.js';
import { faceDownCards } from './odds.js';
import { goodsTokens, paragraph, type ViewedTable } from './table.js';

const GROUP = 'The table';

export function clockPiece({ view, nameOf }: ViewedTable): Piece {
  const { turn, turnLimit, order, turnOrder } = view;
  const pace = turnOrder === 'gang' ? 'all its boggarts in a row' : 'one boggart at a time';
  return {
    id: 'clock',
    kind: 'clock',
    name: 'The race',
    text: paragraph(
      `This is turn ${turn}. A boggart that is still in the sewer after turn ${turnLimit} is lost, with its goods.`,
      order.length > 1 && `The gangs play in the order ${listed(order.map(nameOf))}, each moving ${pace}.`,
      view.ooze.square && 'The Ooze moves last in each turn.',
    ),
    group: GROUP,
    stats: [
      { label: 'Turn', value: turn, max: turnLimit },
      ...(view.tilesToLay > 0 ? [{ label: 'Tiles to lay', value: view.tilesToLay }] : []),
    ],
    pinned: true,
  };
}

function roundPieces({ view: { round, oozeRound }, pack, nameOf }: ViewedTable): Piece[] {
  const piece = { id: 'round', kind: 'round', group: GROUP };
  if (oozeRound) {
    const text = `It rolled ${listed(oozeRound.dice)}, and has ${counted(oozeRound.stepsLeft, 'step')} left.`;
    return [{ ...piece, name: "The Ooze's round", text }];
  }
  if (!round) return [];
  const text = paragraph(
    round.dice.length > 0 ? `Its unspent dice show ${listed(round.dice)}.` : 'It has no dice left.',
    round.midStride && 'The second step of a critical is still to come.',
    round.freeSteps > 0 && `It has ${counted(round.freeSteps, 'free step')}.`,
    round.diagonals > 0 && `${counted(round.diagonals, 'step')} may be diagonal.`,
    round.extraDamage > 0 && `Its next attack deals ${round.extraDamage} more damage.`,
    round.reach > 1 && `Its attacks reach ${round.reach} squares.`,
  );
  return [{ ...piece, name: `The round of ${figureName(pack, nameOf, round.boggart)}`, text }];
}

function handPieces({ view, seat, nameOf }: ViewedTable): Piece[] {
  const held = view.hand.map(({ id }) => id);
  const own = view.hand.map(({ id, name, text }, index): Piece => {
    const copy = countOf(held.slice(0, index), id);
    return {
      id: `card:${id}:${copy}`,
      kind: 'card',
      name,
      text,
      group: 'Your hand',
      card: id,
      ...(seat !== null && { seat }),
    };
  });
  const others = view.gangs
    .filter((gang) => gang.seat !== seat)
    .map((gang) => ({
      id: `hand:${gang.seat}`,
      kind: 'hand',
      name: `${nameOf(gang.seat)}'s hand`,
      text: `It holds ${counted(gang.cards, 'action card')}. Only its player sees what is in it.`,
      group: 'Hidden hands',
      seat: gang.seat,
      stats: [{ label: 'Cards', value: gang.cards }],
    }));
  return [...own, ...others];
}

function playedPieces({ view, pack }: ViewedTable): Piece[] {
  return distinct(view.played).map((id) => {
    const card = byId(pack.actionCards, id);
    const stats = [{ label: 'Played', value: countOf(view.played, id), max: card.copies }];
    return {
      id: `played:${id}`,
      kind: 'discard',
      name: card.name,
      text: cardText(card),
      group: 'Discard pile',
      card: id,
      stats,
    };
  });
}

function pilePieces(table: ViewedTable): Piece[] {
  const { actionDeck, played, tileDeck, goodsSupply } = table.view;
  const pile = (id: string, name: string, stat: { label: string; value: number }, text: string): Piece => ({
    id,
    kind: 'pile',
    name,
    text,
    group: GROUP,
    stats: [stat],
  });
  const faceDown = faceDownCards(table).map(({ card, copies }) => `${card.name} (${copies})`);
  return [
    pile(
      'action-deck',
      'Action deck',
      { label: 'Cards', value: actionDeck },
      `It has ${counted(actionDeck, 'card')} to draw. When it runs out, the discard pile is shuffled to replace it.`,
    ),
    pile(
      'discard-pile',
      'Discard pile',
      { label: 'Cards', value: played.length },
      `It holds the action cards played since the last shuffle: ${played.length} so far.`,
    ),
    pile(
      'tile-deck',
      'Tile deck',
      { label: 'Cards', value: tileDeck },
      tileDeck > 0 ? `Rubble is turned over from these cards: ${listed(faceDown)}.` : 'It is empty.',
    ),
    pile(
      'goods-supply',
      'Spare goods',
      { label: 'Goods', value: goodsSupply },
      `New tiles and finds in the rubble take their goods from here. It holds ${goodsTokens(goodsSupply)}.`,
    ),
  ];
}

export function tablePieces(table: ViewedTable): Piece[] {
  return [...handPieces(table), ...roundPieces(table), ...pilePieces(table), ...playedPieces(table)];
}
