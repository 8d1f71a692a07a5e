/** Keeping many tables busy at once, and timing each action. */
import { percentile } from './report.js';

export const TABLES = 32;
/** The just-in-time compiler takes this long to finish with a game's code. */
const WARM_UP_MS = 20_000;

/** The players of one game, who send one action at a time. */
export interface Table {
  /** Runs before each action, and is not part of its latency. */
  prepare?(): Promise<void>;
  step(): Promise<unknown>;
  leave?(): void;
}

/** Each table sends its next action as soon as the last is answered. Starting a game takes time but is not counted as an action. */
export async function underLoad(openTable: (number: number) => Promise<Table>, seconds: number) {
  const tables: Table[] = [];
  while (tables.length < TABLES) tables.push(await openTable(tables.length));
  const from = performance.now() + WARM_UP_MS;
  const until = from + seconds * 1000;
  const times: number[] = [];

  async function keepBusy(table: Table): Promise<void> {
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

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
