/** Keeping many tables busy at once, and timing each action. */
import { percentile } from './report.js';

export const TABLES = 32;
const WARM_UP_MS = 4000;

/** Each table sends its next action as soon as the last is answered. Starting new games takes time, and counts as no action. */
export async function underLoad(openTable, seconds) {
  const tables = [];
  while (tables.length < TABLES) tables.push(await openTable(tables.length));
  const from = performance.now() + WARM_UP_MS;
  const until = from + seconds * 1000;
  const times = [];

  async function keepBusy(table) {
    while (performance.now() < until) {
      await table.prepare?.();
      const sent = performance.now();
      await table.step();
      const answered = performance.now();
      if (answered > from && answered <= until) times.push(answered - sent);
    }
    table.leave?.();
  }
  await Promise.all(tables.map(keepBusy));
  return { perSecond: times.length / seconds, p99: percentile(times, 0.99) };
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
