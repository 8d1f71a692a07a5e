/**
 * Batches a frequent statement, such as the read or the write of a move. Calls made in one turn of the event loop share a statement, and therefore
 * a round trip and a commit. A lone call is not delayed.
 */
import type pg from 'pg';
import { sha256 } from '../domain/engine/chance.js';
import { flatten } from '../domain/shared/deck.js';
import type { Database } from './database.js';
import { isPreparedStatementLost, wasRolledBack } from './errors.js';

/** With larger batches, this process and the database would take turns being idle. */
const MAX_BATCH_SIZE = 8;
/** Each size is a statement that every connection must plan, so there are few, and a batch is padded to the next. */
const STATEMENT_SIZES = [1, 4, MAX_BATCH_SIZE];

export interface Statement {
  /** Null for a statement that must be planned each time, because a plan made for small tables would scan them. */
  name: string | null;
  valuesPerJob: number;
  /**
   * Receives each job's placeholders, such as `$9`. A job whose values are all null is padding, and must have no effect.
   * Each result row must have its job's index in a column `job`.
   */
  text(jobs: string[][]): string;
}

interface Job<Row> {
  values: unknown[];
  resolve(row: Row | undefined): void;
  reject(error: unknown): void;
}

interface SizedQuery {
  size: number;
  name: string;
  text: string;
}

function queryForBatchOf(size: number, { name, valuesPerJob, text: textFor }: Statement): SizedQuery {
  const placeholders = (job: number) =>
    Array.from({ length: valuesPerJob }, (_, index) => `$${job * valuesPerJob + index + 1}`);
  const text = textFor(Array.from({ length: size }, (_, job) => placeholders(job)));
  // A pooler may hand over a connection on which another release has prepared its own statements.
  return { size, name: name === null ? '' : `${name}-${sha256(text).slice(0, 12)}`, text };
}

/** Returns a function that runs one job, and resolves to its row if it produced one. */
export function batchedStatement<Row>(statement: Statement) {
  const queries = STATEMENT_SIZES.map((size) => queryForBatchOf(size, statement));
  const pending = new WeakMap<pg.Pool, Job<Row>[]>();

  async function run(database: Database, jobs: Job<Row>[]): Promise<void> {
    const { pool, shared } = database;
    // The embedded database's connections share one backend, in which the names would clash.
    const isPrepared = shared?.usesPreparedStatements;
    try {
      const { size, name, text } = queries.find((query) => query.size >= jobs.length) as SizedQuery;
      const padding = Array((size - jobs.length) * statement.valuesPerJob).fill(null);
      const values = flatten([...jobs.map((job) => job.values), padding]);
      const { rows } = await pool.query<Row & { job: number }>({ name: isPrepared ? name : '', text, values });
      for (const [index, { resolve }] of jobs.entries()) resolve(rows.find(({ job }) => job === index));
    } catch (error) {
      if (isPrepared && isPreparedStatementLost(error)) {
        shared.disablePreparedStatements();
        await run(database, jobs);
      } else if (jobs.length > 1 && wasRolledBack(error)) {
        // Retry each job alone, so that only the one at fault fails.
        await Promise.all(jobs.map((job) => run(database, [job])));
      } else {
        for (const { reject } of jobs) reject(error);
      }
    }
  }

  function flush(database: Database): void {
    const jobs = pending.get(database.pool);
    pending.delete(database.pool);
    if (jobs) void run(database, jobs);
  }

  return (database: Database, values: unknown[]) =>
    new Promise<Row | undefined>((resolve, reject) => {
      const jobs = pending.get(database.pool) ?? [];
      pending.set(database.pool, jobs);
      jobs.push({ values, resolve, reject });
      if (jobs.length === MAX_BATCH_SIZE) flush(database);
      else if (jobs.length === 1) setImmediate(flush, database);
    });
}
