/**
 * The pool of connections. It keeps its own queue in front of the driver's, so that those who wait can be turned away
 * as soon as waiting is pointless, and yet be patient while the queue moves.
 */
import pg from 'pg';
import { DatabaseSilent, PoolBusy } from './errors.js';

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

const LONGEST_WAIT_MS = 20_000;

/** A kind of client that is in `clients` from when it starts to connect until it ends. */
function clientsKeptIn(clients: Set<pg.Client>, Client: typeof pg.Client) {
  return class extends Client {
    constructor(config?: pg.ClientConfig) {
      super(config);
      clients.add(this);
      this.once('end', () => clients.delete(this));
      // Its statement fails too. With no listener, losing a connection that is lent would end the process.
      this.on('error', () => {});
    }
  };
}

export class Pool extends pg.Pool {
  readonly clients: Set<pg.Client>;
  readonly lent = new Set<pg.PoolClient>();
  /** How many times a connection has been asked for, and how many times one has come back with no error. */
  readonly uses = { asked: 0, answered: 0 };
  refusesAtOnce = false;
  readonly #queue = new Map<Connected, NodeJS.Timeout>();
  /** Connections that are lent or about to be. */
  #taken = 0;

  constructor(config: pg.PoolConfig, Client = pg.Client) {
    const clients = new Set<pg.Client>();
    super({ ...config, Client: clientsKeptIn(clients, Client) });
    this.clients = clients;
    this.on('release', (error, client) => {
      if (!this.lent.delete(client)) return;
      if (!error) this.uses.answered += 1;
      process.nextTick(() => this.#passOn());
    });
  }

  /** Every statement comes through here, Prisma's included. */
  override connect(): Promise<pg.PoolClient>;
  override connect(waiter: Connected): void;
  override connect(waiter?: Connected): Promise<pg.PoolClient> | undefined {
    if (!waiter)
      return new Promise((resolve, reject) =>
        this.connect((error, client) => (client ? resolve(client) : reject(error))),
      );

    this.uses.asked += 1;
    if (this.refusesAtOnce) process.nextTick(waiter, new DatabaseSilent());
    else if (this.#taken < this.options.max) this.#lendTo(waiter);
    else
      this.#queue.set(
        waiter,
        setTimeout(() => this.#turnAway(waiter, new PoolBusy()), LONGEST_WAIT_MS),
      );
    return undefined;
  }

  turnAwayAll(error: Error): void {
    for (const waiter of [...this.#queue.keys()]) this.#turnAway(waiter, error);
  }

  #dequeue(waiter: Connected): void {
    clearTimeout(this.#queue.get(waiter));
    this.#queue.delete(waiter);
  }

  #turnAway(waiter: Connected, error: Error): void {
    this.#dequeue(waiter);
    waiter(error, undefined, () => {});
  }

  #lendTo(waiter: Connected): void {
    this.#taken += 1;
    super.connect((error, client, done) => {
      if (client) this.lent.add(client);
      else process.nextTick(() => this.#passOn());
      waiter(error, client, done);
    });
  }

  #passOn(): void {
    this.#taken -= 1;
    const [next] = this.#queue.keys();
    if (!next) return;
    this.#dequeue(next);
    this.#lendTo(next);
  }
}

/** A polite end waits for the server. This does not, and whatever is running on the connection fails. */
export function destroyConnection(client: pg.Client | pg.PoolClient): void {
  (client as pg.Client).connection.stream.destroy();
}

/** Ends a connection politely, without letting a silent server keep the process alive. */
export function closeGracefully(client: pg.Client | pg.PoolClient): void {
  const timer = setTimeout(destroyConnection, 1000, client).unref();
  client.once('end', () => clearTimeout(timer));
  (client as pg.Client).end().catch(() => {});
}
