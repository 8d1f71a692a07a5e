import { expect, it } from 'vitest';
import { nextTurn, withPriority, yieldToMoves } from '../../src/service/scheduler.js';

it('gives callers turns in rotation, however many tasks each has', async () => {
  const order = [];
  const work = async (caller) => {
    for (let slice = 0; slice < 2; slice++) order.push(await nextTurn(caller).then(() => caller));
  };
  await Promise.all(['a', 'a', 'a', 'b'].map(work));

  expect(order.join('')).toBe('ababaaaa');
});

it('holds other work while a move is in flight, but not for ever', async () => {
  // An earlier test's wait may have left other work running freely.
  await new Promise((resolve) => setTimeout(resolve, 10));
  let endMove = () => {};
  const move = withPriority(new Promise((resolve) => (endMove = resolve)));
  const order = [];
  const held = yieldToMoves().then(() => order.push('held work'));
  await new Promise((resolve) => setImmediate(resolve));
  order.push('next turn of the loop');
  await held;
  endMove();
  await move;

  expect(order).toEqual(['next turn of the loop', 'held work']);
});
