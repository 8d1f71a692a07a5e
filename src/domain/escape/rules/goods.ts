/** Goods tokens: on the floor, in a boggart's arms, in the supply (E17). */

import type { Square } from '../sewer.js';
import type { Boggart, World } from '../state.js';
import type { RuleContext } from '../types.js';
import { causingCard } from './causes.js';
import { goodsAt, kindOf } from './figures.js';

export function setGoods(world: World, square: Square, count: number): void {
  world.goods = world.goods.filter((pile) => pile.square !== square);
  if (count > 0) world.goods.push({ square, count });
}

/** Takes up to `wanted` tokens out of the supply and returns how many it took. */
export function fromSupply(world: World, wanted: number): number {
  const count = Math.min(wanted, world.goodsSupply);
  world.goodsSupply -= count;
  return count;
}

function capacityFor(context: RuleContext, boggart: Boggart, offered: number): number {
  const { maxGoods } = kindOf(context, boggart);
  return maxGoods === null ? offered : Math.min(offered, maxGoods - boggart.goods);
}

function carry(context: RuleContext, boggart: Boggart, count: number, source: 'floor' | 'supply'): void {
  boggart.goods += count;
  const { id, goods, square } = boggart;
  const cause = source === 'supply' && causingCard(context);
  context.emit({ type: 'escape.goods-taken', boggart: id, count, goods, source, square, ...cause });
}

export function pickUpGoods(context: RuleContext, boggart: Boggart): void {
  const lying = goodsAt(context.world, boggart.square);
  if (lying === 0) return;
  const count = capacityFor(context, boggart, lying);
  setGoods(context.world, boggart.square, lying - count);
  carry(context, boggart, count, 'floor');
}

export function gainGoods(context: RuleContext, boggart: Boggart, amount: number): void {
  carry(context, boggart, fromSupply(context.world, capacityFor(context, boggart, amount)), 'supply');
}
