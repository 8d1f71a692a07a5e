/** The pool of connections, which can be told to refuse at once rather than wait on a server that is silent. */
import pg from 'pg';
import { DatabaseSilent } from './errors.js';

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

export class Pool extends pg.Pool {
  /** Every open connection. */
  readonly clients = new Set<pg.PoolClient>();
  /** Those that are in use. */
  readonly lent = new Set<pg.PoolClient>();
  /** How many times a connection has been asked for, and how many times one has come back with no error. */
  readonly uses = { asked: 0, answered: 0 };
  refusesAtOnce = false;

  constructor(config: pg.PoolConfig) {
    super(config);
    this.on('connect', (client) => {
      this.clients.add(client);
      client.once('end', () => this.clients.delete(client));
      // Its statement fails too. With no listener, losing a connection that is lent would end the process.
      client.on('error', () => {});
    });
    this.on('acquire', (client) => this.lent.add(client));
    this.on('release', (error, client) => {
      this.lent.delete(client);
      if (!error) this.uses.answered += 1;
    });
  }

  /** Every statement comes through here, Prisma's included. */
  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | undefined {
    this.uses.asked += 1;
    if (!callback) return this.refusesAtOnce ? Promise.reject(new DatabaseSilent()) : super.connect();
    if (this.refusesAtOnce) process.nextTick(callback, new DatabaseSilent());
    else super.connect(callback);
    return undefined;
  }
}

/** A polite end waits for the server. This does not, and whatever is running on the connection fails. */
export function hangUp(client: pg.Client | pg.PoolClient): void {
  (client as pg.Client).connection.stream.destroy();
}

/** Ends a connection politely, without letting a silent server keep the process alive. */
export function takeLeave(client: pg.Client | pg.PoolClient): void {
  const timer = setTimeout(hangUp, 1000, client).unref();
  client.once('end', () => clearTimeout(timer));
  (client as pg.Client).end().catch(() => {});
}
