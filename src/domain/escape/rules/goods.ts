/** Goods tokens: on the floor, in a boggart's arms, in the supply (E17). */
import type { Square } from '../sewer.js';
import type { Boggart, World } from '../state.js';
import type { Table } from '../types.js';
import { goodsAt, kindOf } from './figures.js';

export function setGoods(world: World, square: Square, count: number): void {
  world.goods = world.goods.filter((pile) => pile.square !== square);
  if (count > 0) world.goods.push({ square, count });
}

/** Takes up to `wanted` tokens out of the supply and says how many there were. */
export function fromSupply(world: World, wanted: number): number {
  const count = Math.min(wanted, world.goodsSupply);
  world.goodsSupply -= count;
  return count;
}

function roomFor(table: Table, boggart: Boggart, offered: number): number {
  const { maxGoods } = kindOf(table, boggart);
  return maxGoods === null ? offered : Math.min(offered, maxGoods - boggart.goods);
}

function carry(table: Table, boggart: Boggart, count: number): void {
  boggart.goods += count;
  table.emit({ type: 'escape.goods-taken', boggart: boggart.id, count, goods: boggart.goods });
}

export function pickUpGoods(table: Table, boggart: Boggart): void {
  const lying = goodsAt(table.world, boggart.square);
  if (lying === 0) return;
  const count = roomFor(table, boggart, lying);
  setGoods(table.world, boggart.square, lying - count);
  carry(table, boggart, count);
}

export function gainGoods(table: Table, boggart: Boggart, amount: number): void {
  carry(table, boggart, fromSupply(table.world, roomFor(table, boggart, amount)));
}
