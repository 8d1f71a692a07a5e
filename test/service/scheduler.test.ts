import { expect, it, onTestFinished, vi } from 'vitest';
import { nextTurn, prioritizeAccepting, withPriority, yieldToMoves } from '../../src/service/scheduler.js';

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

it('holds other work for the turn of the event loop after a connection, in which the next is accepted', async () => {
  // The clock stands still, so the wait cannot end by its time limit.
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  vi.advanceTimersByTime(86_400_000);
  const order = [];
  const held = yieldToMoves().then(() => order.push('held work'));
  for (let connection = 0; connection < 5; connection++) {
    prioritizeAccepting();
    order.push('connection');
    await new Promise((resolve) => setImmediate(resolve));
  }
  await held;

  expect(order).toEqual([...Array(5).fill('connection'), 'held work']);
});
