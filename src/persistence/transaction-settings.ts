/**
 * Applies Turnkeep's settings to each transaction, and never to a session: behind a pooler in transaction mode, a
 * session belongs to other clients too. The settings travel with the transaction's first statement, so they cost no
 * round trip, and they cover Prisma's statements as well as raw SQL.
 */
import pg from 'pg';

export interface TransactionSettings {
  schema: string;
  synchronousCommit: string;
  /** 0 for no limit. */
  lockTimeoutMs: number;
  /** Whether `schema` is the session's default, and no pooler shares the session between transactions. */
  sessionFindsSchema: boolean;
}

/** `pg.Query` has these members, but its published type leaves them out. */
interface DriverQuery extends pg.Submittable {
  text: string;
  requiresPreparation(): boolean;
}

type Callback = (error: Error | null | undefined, result?: unknown) => void;

/** Puts the settings ahead of the query, and returns how many extra results they will produce. */
function prependSettings(
  query: DriverQuery,
  connection: pg.Connection,
  { schema, synchronousCommit, lockTimeoutMs }: TransactionSettings,
): number {
  const settings = [
    ['search_path', pg.escapeIdentifier(schema)],
    ['synchronous_commit', synchronousCommit],
    ['lock_timeout', String(lockTimeoutMs)],
  ];

  // Simple protocol: the statements of one message form one transaction, which a BEGIN among them keeps open.
  if (!query.requiresPreparation()) {
    query.text = [...settings.map(([name, value]) => `SET LOCAL ${name} = ${value}`), query.text].join('; ');
    return settings.length;
  }

  // Extended protocol: all statements up to the query's own Sync message form one transaction. This one returns no row.
  const text = 'SELECT WHERE set_config($1, $2, true) || set_config($3, $4, true) || set_config($5, $6, true) IS NULL';
  connection.parse({ name: '', text, types: [] }, true);
  connection.bind({ values: settings.flat() }, true);
  connection.execute({}, true);
  return 1;
}

function queryWithSettings(
  client: pg.Client,
  settings: TransactionSettings,
  config: pg.QueryConfig,
  callback: Callback,
): pg.Submittable {
  let extraResults = 0;
  const query = new pg.Query(config, (error, result) => {
    if (error || !Array.isArray(result)) return callback(error, result);
    const own = result.slice(extraResults);
    callback(error, own.length === 1 ? own[0] : own);
  }) as pg.Query & DriverQuery;

  const submit = query.submit.bind(query);
  query.submit = (connection) => {
    if (client.getTransactionStatus() !== 'I') return submit(connection);
    // Corked, so that everything goes in one network write.
    connection.stream.cork();
    extraResults = prependSettings(query, connection, settings);
    const error = submit(connection);
    connection.stream.uncork();
    return error;
  };
  return query;
}

/** A client class that reads `settings` at the start of each transaction. It cannot run VACUUM, which allows none. */
export function clientWithSettings(settings: TransactionSettings): typeof pg.Client {
  return class extends pg.Client {
    readonly #prepared = new Set<string>();

    /**
     * Only reads and a move's write are prepared. A read locks no row, and the write sets its own lock timeout and commit
     * level, so they can skip the settings. A statement's first run on a connection still gets them, so that a new
     * connection times out behind a table lock instead of waiting indefinitely.
     */
    #canSkipSettings({ name }: pg.QueryConfig): boolean {
      if (!name || !settings.sessionFindsSchema) return false;
      const hasRun = this.#prepared.has(name);
      this.#prepared.add(name);
      return hasRun;
    }

    // `never` is the one return type that satisfies all of the driver's overloads.
    override query(statement: unknown, values?: unknown, callback?: unknown): never {
      const config = typeof statement === 'string' ? { text: statement } : (statement as pg.QueryConfig);
      if (this.#canSkipSettings(config))
        return Reflect.apply(super.query, this, [statement, values, callback]) as never;

      const withValues = Array.isArray(values) ? { ...config, values } : config;
      const send = (done: Callback) => super.query(queryWithSettings(this, settings, withValues, done));

      const given = [values, callback].find((argument) => typeof argument === 'function');
      if (given) return send(given as Callback) as never;
      return new Promise((resolve, reject) =>
        send((error, result) => (error ? reject(error) : resolve(result))),
      ) as never;
    }
  };
}
