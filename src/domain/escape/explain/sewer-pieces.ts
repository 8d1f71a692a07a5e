/** The tiles and what lies on their squares, as pieces to look up. */
import type { Piece } from '../../engine/explainer.js';
import { counted } from '../../shared/phrases.js';
import { tileCardId } from '../pack/card-list.js';
import { columnOf, tileFace } from '../sewer.js';
import type { View } from '../view-schema.js';
import { rubbleOdds } from './odds.js';
import { goodsTokens, hidesCard, isExitLaid, paragraph, type ViewedTable } from './table.js';

function rubblePiece(table: ViewedTable, { square, card }: View['rubble'][number]): Piece {
  const piece = { id: `rubble:${square}`, kind: 'rubble', group: 'Rubble', spot: square };
  if (card) {
    const text = paragraph('This takes effect on every boggart that lands here, until the Ooze eats it.', card.text);
    return { ...piece, name: card.name, text, card: card.id };
  }
  const text = hidesCard(table, square)
    ? paragraph('The first boggart to land here turns over a tile card, which takes effect.', rubbleOdds(table))
    : 'No tile card is left, so this rubble hides nothing.';
  return { ...piece, name: 'Rubble', text };
}

function goodsPiece({ square, count }: View['goods'][number]): Piece {
  return {
    id: `goods:${square}`,
    kind: 'goods',
    name: goodsTokens(count),
    text: 'A boggart that lands here picks up as many as it can carry. Each scores 1 once it is carried out of the exit.',
    group: 'Goods',
    spot: square,
    stats: [{ label: 'Goods', value: count }],
  };
}

const EXIT = {
  kind: 'exit',
  name: 'Exit',
  text: 'A boggart that lands here escapes to the Warrens, and its goods are scored. The Ooze cannot enter.',
};

function wayOutPieces(table: ViewedTable): Piece[] {
  const tiles = counted(table.view.tilesToLay, 'more tile');
  const text = `The sewer goes on for ${tiles}, counting the exit. The first player to step here chooses them.`;
  const piece = isExitLaid(table) ? EXIT : { kind: 'edge', name: 'The way on', text };
  return table.sewer.goals.map((spot) => ({ id: `${piece.kind}:${spot}`, ...piece, group: 'The way out', spot }));
}

function tilePieces({ view, pack, sewer }: ViewedTable): Piece[] {
  const squares = [...sewer.marks.keys()];
  let columns = 0;
  return view.tiles.map((id, index) => {
    const face = tileFace(pack, id);
    const first = columns + 1;
    const last = columns + (face.rows[0]?.length ?? 0);
    columns = last;
    return {
      id: `tile:${index}`,
      kind: 'tile',
      name: face.name,
      text: `This tile covers columns ${first} to ${last}.`,
      group: 'Sewer tiles',
      card: tileCardId(id),
      area: squares.filter((square) => first <= columnOf(square) && columnOf(square) <= last),
    };
  });
}

export function sewerPieces(table: ViewedTable): Piece[] {
  const { rubble, goods } = table.view;
  return [
    ...goods.map(goodsPiece),
    ...rubble.map((pile) => rubblePiece(table, pile)),
    ...wayOutPieces(table),
    ...tilePieces(table),
  ];
}
