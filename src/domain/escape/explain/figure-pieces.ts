/** The boggarts, their gangs and the Ooze, as pieces to look up. */
import type { Piece, Stat } from '../../engine/explainer.js';
import { counted, listed } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { kindOf } from '../goals/goal.js';
import { oozeReach } from '../goals/squares.js';
import { figureName, OOZE } from '../names.js';
import { boggartCardId, boggartText, OOZE_CARD_ID, oozeText } from '../pack/card-list.js';
import { distance, type Square } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { wayOut } from './landing.js';
import { oozeThreat, stepOddsText } from './odds.js';
import { goodsTokens, paragraph, type ViewedTable } from './table.js';

const FATES = {
  killed: 'It was killed.',
  swallowed: 'The Ooze swallowed it.',
  lost: 'It was still in the sewer when time ran out.',
};

function squaresWithin({ sewer }: ViewedTable, mode: 'side' | 'ooze', from: Square, steps: number): Square[] {
  return [...sewer.marks.keys()].filter((square) => square !== from && distance(sewer, mode, from, square) <= steps);
}

function gangName({ nameOf, view }: ViewedTable, seat: number): string {
  return `${nameOf(seat)}'s ${view.gangs[seat]?.colour} gang`;
}

function runningText(table: ViewedTable, boggart: BoggartView, square: Square): string {
  const { health, shields, goods, hasGone } = boggart;
  const progress = hasGone ? 'It has had its round this turn.' : 'It has yet to go this turn.';
  return paragraph(
    `It has ${health} health, ${counted(shields, 'shield token')} and ${goodsTokens(goods)}.`,
    table.view.round?.boggart === boggart.id ? 'It is taking its round.' : progress,
    boggart.stuck && 'It is bogged down, and can take no more steps this round.',
    boggart.slowed && 'It is slowed: one die fewer this turn.',
    boggart.slowedNext && 'It will be slowed: one die fewer next turn.',
    wayOut(table, square),
    oozeThreat(table, square),
    boggartText(kindOf(table, boggart)),
  );
}

function boggartPiece(table: ViewedTable, boggart: BoggartView): Piece {
  const { id, seat, square, status } = boggart;
  const kind = kindOf(table, boggart);
  const name = figureName(table.pack, table.nameOf, id);
  const piece = { id, kind: 'boggart', name, group: gangName(table, seat), seat, card: boggartCardId(kind.id) };
  const goods: Stat = { label: 'Goods', value: boggart.goods, ...(kind.maxGoods !== null && { max: kind.maxGoods }) };
  if (status !== 'running' && status !== 'escaped') return { ...piece, text: FATES[status] };
  if (square === null) return { ...piece, text: `It escaped with ${goodsTokens(boggart.goods)}.`, stats: [goods] };

  const { round } = table.view;
  return {
    ...piece,
    text: runningText(table, boggart, square),
    spot: square,
    area: squaresWithin(table, 'side', square, round?.boggart === id ? round.reach : 1),
    stats: [
      { label: 'Health', value: boggart.health, max: kind.health },
      { label: 'Shields', value: boggart.shields, max: kind.maxShields },
      goods,
    ],
  };
}

function gangPiece(table: ViewedTable, { seat, cards, goodsOut, boggartsOut }: View['gangs'][number]): Piece {
  const gang = table.view.boggarts.filter((boggart) => boggart.seat === seat);
  const running = gang.filter(({ status }) => status === 'running');
  const carried = sum(running.map(({ goods }) => goods));
  const places = running.map((boggart) => `the ${kindOf(table, boggart).name} at ${boggart.square}`);
  return {
    id: `gang:${seat}`,
    kind: 'gang',
    name: gangName(table, seat),
    text: paragraph(
      `Its score is the goods that it has carried out: ${goodsOut} so far, with ${counted(boggartsOut, 'boggart')} out.`,
      running.length > 0
        ? `Still in the sewer, with ${goodsTokens(carried)}: ${listed(places)}.`
        : 'It has no boggart left in the sewer.',
    ),
    group: gangName(table, seat),
    seat,
    stats: [
      { label: 'Score', value: goodsOut },
      { label: 'Carrying', value: carried },
      { label: 'In sewer', value: running.length, max: gang.length },
      { label: 'Cards', value: cards },
    ],
    pinned: true,
  };
}

function oozePiece(table: ViewedTable): Piece {
  const { view, pack, nameOf } = table;
  const { square, health, seat, swallowed } = view.ooze;
  const piece: Piece = {
    id: OOZE,
    kind: 'ooze',
    name: 'The Ooze',
    text: 'It is dead. The boggarts still have to get out.',
    group: 'The Ooze',
    card: OOZE_CARD_ID,
    stats: [
      { label: 'Health', value: health, max: pack.ooze.health },
      { label: 'Swallowed', value: swallowed },
    ],
    pinned: true,
    ...(seat !== null && { seat }),
  };
  if (square === null) return piece;

  const reach = view.oozeRound?.stepsLeft ?? oozeReach(pack);
  const text = paragraph(
    seat === null
      ? 'It chases the nearest boggart, and of those the one with most goods.'
      : `${nameOf(seat)} steers it.`,
    view.oozeRound
      ? `Its area is what it can reach with the ${counted(reach, 'step')} that it has left.`
      : `Its area is its usual reach of ${counted(reach, 'step')}, but a good roll goes further.`,
    stepOddsText(pack, pack.ooze.dice),
    oozeText(pack),
  );
  return { ...piece, text, spot: square, area: squaresWithin(table, 'ooze', square, reach) };
}

export function figurePieces(table: ViewedTable): Piece[] {
  const { gangs, boggarts } = table.view;
  const ofGang = (gang: View['gangs'][number]) => [
    gangPiece(table, gang),
    ...boggarts.filter(({ seat }) => seat === gang.seat).map((boggart) => boggartPiece(table, boggart)),
  ];
  return [...gangs.flatMap(ofGang), oozePiece(table)];
}
