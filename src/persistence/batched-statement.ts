/**
 * The statements of the action path. Jobs that come in one turn of the event loop share a statement, and so a round trip
 * and a commit. A job that comes alone waits for nothing.
 */
import pg from 'pg';
import type { Database } from './database.js';

/** More would leave the server idle while the database works, and the other way round. */
const MOST_TOGETHER = 8;
/** Bad data, a broken constraint, a deadlock, a limit or a held lock. After any other error, the statement may have been committed. */
const SURELY_UNDONE = /^(22|23|40|54|55P03)/;

export interface Statement {
  name: string;
  /** How many values each job has. */
  width: number;
  /** Gets each job's parameters, such as `$9`. A row of the result has its job's place in that list as `job`. */
  text(jobs: string[][]): string;
}

interface Job<Row> {
  values: unknown[];
  resolve(row: Row | undefined): void;
  reject(error: unknown): void;
}

/** Gives a function that runs one job. Jobs go in the order of their first values, so that all take locks in one order. */
export function batchedStatement<Row>({ name, width, text }: Statement) {
  const parameters = (job: number) => Array.from({ length: width }, (_, value) => `$${job * width + value + 1}`);
  const texts = Array.from({ length: MOST_TOGETHER }, (_, last) => text([...Array(last + 1).keys()].map(parameters)));
  const queues = new WeakMap<Database, Job<Row>[]>();

  async function run(database: Database, jobs: Job<Row>[]): Promise<void> {
    try {
      const { rows } = await database.pool.query<Row & { job: number }>({
        // A name makes it prepared. The embedded database's connections share one backend, where names would clash.
        name: database.shared ? `${name}-${jobs.length}` : '',
        text: texts[jobs.length - 1] ?? '',
        values: jobs.flatMap(({ values }) => values),
      });
      for (const [place, { resolve }] of jobs.entries()) resolve(rows.find(({ job }) => job === place));
    } catch (error) {
      // One job's fault must not be the others'.
      const tryApart = jobs.length > 1 && error instanceof pg.DatabaseError && SURELY_UNDONE.test(error.code ?? '');
      for (const job of jobs) tryApart ? void run(database, [job]) : job.reject(error);
    }
  }

  function flush(database: Database): void {
    const jobs = queues.get(database) ?? [];
    queues.delete(database);
    jobs.sort((left, right) => (String(left.values[0]) < String(right.values[0]) ? -1 : 1));
    if (jobs.length > 0) void run(database, jobs);
  }

  return (database: Database, values: unknown[]) =>
    new Promise<Row | undefined>((resolve, reject) => {
      const jobs = queues.get(database) ?? [];
      queues.set(database, jobs);
      jobs.push({ values, resolve, reject });
      if (jobs.length === MOST_TOGETHER) flush(database);
      else if (jobs.length === 1) setImmediate(flush, database);
    });
}
