/**
 * The connection pool. It keeps its own queue in front of the driver's, so that waiting statements can be rejected at
 * once in an outage, and yet wait a long time while the queue is moving.
 */
import pg from 'pg';
import { DatabaseTimeout, PoolBusy } from './errors.js';

type ConnectCallback = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

const MAX_QUEUE_WAIT_MS = 20_000;
const CLOSE_TIMEOUT_MS = 1000;

/** A client class whose instances are in `clients` from their creation until they end. */
function trackedClient(clients: Set<pg.Client>, Client: typeof pg.Client) {
  return class extends Client {
    constructor(config?: pg.ClientConfig) {
      super(config);
      clients.add(this);
      this.once('end', () => clients.delete(this));
      // The running statement reports the error. With no listener, losing a checked-out connection would crash the process.
      this.on('error', () => {});
    }
  };
}

export class Pool extends pg.Pool {
  readonly clients: Set<pg.Client>;
  readonly checkedOut = new Set<pg.PoolClient>();
  /** How many connections have been requested, and how many have been released without an error. */
  readonly counts = { requested: 0, succeeded: 0 };
  /** While true, every request for a connection is rejected at once. */
  failsFast = false;
  readonly #queue = new Map<ConnectCallback, NodeJS.Timeout>();
  /** Connections that are checked out or about to be. */
  #slotsInUse = 0;

  constructor(config: pg.PoolConfig, Client = pg.Client) {
    const clients = new Set<pg.Client>();
    super({ ...config, Client: trackedClient(clients, Client) });
    this.clients = clients;
    this.on('release', (error, client) => {
      if (!this.checkedOut.delete(client)) return;
      if (!error) this.counts.succeeded += 1;
      process.nextTick(() => this.#releaseSlot());
    });
  }

  /** Every statement comes through here, including Prisma's. */
  override connect(): Promise<pg.PoolClient>;
  override connect(waiter: ConnectCallback): void;
  override connect(waiter?: ConnectCallback): Promise<pg.PoolClient> | undefined {
    if (!waiter)
      return new Promise((resolve, reject) =>
        this.connect((error, client) => (client ? resolve(client) : reject(error))),
      );

    this.counts.requested += 1;
    if (this.failsFast) process.nextTick(waiter, new DatabaseTimeout());
    else if (this.#slotsInUse < this.options.max) this.#checkOut(waiter);
    else this.#enqueue(waiter);
    return undefined;
  }

  rejectQueued(error: Error): void {
    for (const waiter of [...this.#queue.keys()]) this.#reject(waiter, error);
  }

  #enqueue(waiter: ConnectCallback): void {
    const timer = setTimeout(() => this.#reject(waiter, new PoolBusy()), MAX_QUEUE_WAIT_MS);
    this.#queue.set(waiter, timer);
  }

  #dequeue(waiter: ConnectCallback): void {
    clearTimeout(this.#queue.get(waiter));
    this.#queue.delete(waiter);
  }

  #reject(waiter: ConnectCallback, error: Error): void {
    this.#dequeue(waiter);
    waiter(error, undefined, () => {});
  }

  #checkOut(waiter: ConnectCallback): void {
    this.#slotsInUse += 1;
    super.connect((error, client, done) => {
      if (client) this.checkedOut.add(client);
      else process.nextTick(() => this.#releaseSlot());
      waiter(error, client, done);
    });
  }

  #releaseSlot(): void {
    this.#slotsInUse -= 1;
    const [next] = this.#queue.keys();
    if (!next) return;
    this.#dequeue(next);
    this.#checkOut(next);
  }
}

/** Closes the socket without waiting for the server. A statement that is running on it fails. */
export function destroyConnection(client: pg.Client | pg.PoolClient): void {
  (client as pg.Client).connection.stream.destroy();
}

/** Ends a connection normally, but destroys it if an unresponsive server would otherwise keep the process alive. */
export function closeGracefully(client: pg.Client | pg.PoolClient): void {
  const timer = setTimeout(destroyConnection, CLOSE_TIMEOUT_MS, client).unref();
  client.once('end', () => clearTimeout(timer));
  (client as pg.Client).end().catch(() => {});
}
