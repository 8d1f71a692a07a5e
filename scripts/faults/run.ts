/** The state that the parts of one fault test run share. */
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Chance } from '../../src/domain/engine/chance.js';
import type { Database } from '../../src/persistence/database.js';
import type { DatabaseProxy } from './proxy.js';

export const FAULT_LABELS = {
  kill: 'Instances killed with SIGKILL and restarted',
  droppedReply: 'Successful replies dropped',
  aborted: 'Requests aborted in flight and retried',
  abandoned: 'Requests aborted in flight and never retried',
  cut: 'Cuts of every database connection',
  refusal: 'Outages in which the database refused connections',
  silence: 'Outages in which the database did not respond',
  lostCommit: 'Connections cut between a commit and its acknowledgement',
};
export type Fault = keyof typeof FAULT_LABELS;

export const COMMON_FAULTS: Fault[] = ['kill', 'droppedReply', 'aborted', 'abandoned'];
/** These need a network between Turnkeep and its database. */
export const SERVER_FAULTS: Fault[] = ['cut', 'refusal', 'silence', 'lostCommit'];

export interface Instance {
  url: string;
  kill(): Promise<void>;
}

export interface ScratchServer {
  url: string;
  /** A direct connection. The instances connect through `proxy`. */
  database: Database;
  proxy: DatabaseProxy;
}

export interface RunSettings {
  seed: string;
  /** Whether clients wrongly use a new key for each retry, to show that the test can fail. */
  changesKeys: boolean;
  /** The path of a compiled `turnkeep` command. Default: the source. */
  command?: string;
  /** Aborted when the run cannot continue. */
  stop: AbortSignal;
  fail(error: unknown): void;
}

export interface Run extends RunSettings {
  /** A temporary working folder for the processes. */
  folder: string;
  /** Null on the embedded database. */
  server: ScratchServer | null;
  instances: Instance[];
  /** False before the faults begin and after they end. */
  isInjecting: boolean;
  /** Has an entry for each fault that applies to this run's database. */
  faultCounts: Map<Fault, number>;
  totals: { acknowledged: number; retries: number; logLines: number };
  /** Violations of the guarantees under test. */
  findings: string[];
}

export const dataFolderOf = (run: Run) => join(run.folder, 'data');

export function countFault(run: Run, fault: Fault): void {
  run.faultCounts.set(fault, (run.faultCounts.get(fault) ?? 0) + 1);
}

export const sleep = (run: Run, ms: number) => setTimeout(ms, undefined, { signal: run.stop });

/** Both bounds are included. */
export function randomInteger(chance: Chance, min: number, max: number): number {
  return chance.roll(Array.from({ length: max - min + 1 }, (_, step) => min + step));
}
