/** Queries about a view that the explanations share. */
import type { ViewerContext } from '../../engine/explainer.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { type Analysis, analyse } from '../bot/analysis.js';
import { kindOf } from '../goals/goal.js';
import { figureName } from '../names.js';
import type { TileCard } from '../pack/schema.js';
import { isLaid, type Square } from '../sewer.js';
import type { Escape } from '../types.js';
import type { BoggartView } from '../view-schema.js';

export type ViewedTable = ViewerContext<Escape> & Analysis;

export function viewedTable({ view, pack, seat, nameOf }: ViewerContext<Escape>): ViewedTable {
  return Object.assign(analyse(view, pack), { seat, nameOf });
}

export const isExitLaid = ({ sewer }: ViewedTable): boolean => sewer.goals.some((goal) => isLaid(sewer, goal));

export const rubbleOn = ({ view }: ViewedTable, square: Square) => view.rubble.find((pile) => pile.square === square);

export function tileCardOn(table: ViewedTable, square: Square): TileCard | undefined {
  const card = rubbleOn(table, square)?.card;
  return card ? byId(table.pack.tileCards, card.id) : undefined;
}

/** Whether landing here turns over a card. */
export function hidesCard(table: ViewedTable, square: Square): boolean {
  return rubbleOn(table, square)?.card === null && table.view.tileDeck > 0;
}

export const goodsOn = ({ view }: ViewedTable, square: Square): number =>
  view.goods.find((pile) => pile.square === square)?.count ?? 0;

export const handSize = ({ view }: ViewedTable, boggart: BoggartView): number => view.gangs[boggart.seat]?.cards ?? 0;

/** `your Brute`, or `Ada's Brute`. */
export function called(table: ViewedTable, boggart: BoggartView): string {
  if (boggart.seat === table.seat) return `your ${kindOf(table, boggart).name}`;
  return figureName(table.pack, table.nameOf, boggart.id);
}

/** The same at the start of a sentence. A player's name keeps its letter case. */
export function calledFirst(table: ViewedTable, boggart: BoggartView): string {
  return boggart.seat === table.seat ? `Your ${kindOf(table, boggart).name}` : called(table, boggart);
}

/** The wordings of a boggart in a short label, best first. */
export function targetNames(table: ViewedTable, target: BoggartView): string[] {
  const { name } = kindOf(table, target);
  return [`${table.view.gangs[target.seat]?.colour} ${name}`, `${name} ${target.square}`, name, `${target.square}`];
}

export const goodsTokens = (count: number): string => counted(count, 'goods token');

/** Joins the sentences that apply. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
