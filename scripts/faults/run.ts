/** What the parts of one run of the fault test share. */
import { setTimeout } from 'node:timers/promises';
import type { Chance } from '../../src/domain/engine/chance.js';
import type { Database } from '../../src/persistence/database.js';
import type { Instance } from './processes.js';
import type { DatabaseProxy } from './proxy.js';

export const FAULTS = {
  kill: 'Instances killed with SIGKILL and restarted',
  cut: 'Cuts of every database connection',
  refusal: 'Outages in which the database refused',
  silence: 'Outages in which the database was silent',
  lostCommit: 'Connections cut between a commit and its acknowledgement',
  droppedReply: 'Successful replies dropped',
  hangUp: 'Requests cut off in flight and sent again',
  givenUp: 'Requests cut off in flight and never sent again',
};
export type Fault = keyof typeof FAULTS;

export interface Run {
  seed: string;
  /** Whether clients wrongly take a new key for each retry, to show that the test can fail. */
  changesKeys: boolean;
  /** An empty working folder for the processes. */
  folder: string;
  /** Reached directly, not through the proxy. */
  database: Database;
  proxy: DatabaseProxy;
  instances: Instance[];
  /** False before the faults begin and after they end. */
  isStormy: boolean;
  faults: Record<Fault, number>;
  totals: { retries: number; logLines: number };
  /** Broken promises. */
  findings: string[];
  /** Aborted when the run cannot go on. */
  stop: AbortSignal;
  fail(error: unknown): void;
}

export const pause = (run: Run, ms: number) => setTimeout(ms, undefined, { signal: run.stop });

/** A whole number from `least` to `most`. */
export const between = (chance: Chance, least: number, most: number): number =>
  chance.roll(Array.from({ length: most - least + 1 }, (_, step) => least + step));
