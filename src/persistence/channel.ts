/**
 * Short messages between instances, by LISTEN and NOTIFY on a connection of their own. NOTIFY takes a global lock at
 * commit, so it is sent after a write and in batches. A message can be lost; readers also poll.
 */
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { closeGracefully, destroyConnection } from './pool.js';
import type { SharedServer } from './shared-server.js';

export interface Channel {
  send(message: string): void;
  close(): Promise<void>;
}

export interface Listener {
  hear(message: string): void;
  /** Called on reconnecting, since messages may have been missed. */
  catchUp(): void;
}

const BATCH_MS = 10;
const RECONNECT_MS = 1000;
/** A listener sends nothing by itself, so it would never learn that its connection had died silently. */
const HEARTBEAT_MS = 5000;
const ANSWER_MS = 5000;
/** A payload may be 8,000 bytes, and a message is under 300. */
const MESSAGES_PER_PAYLOAD = 25;
const MOST_QUEUED = 10_000;
/** The commit holds NOTIFY's lock, so it should not wait for the disk. The setting ends with this statement. */
const NOTIFY = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)";

export async function openChannel({ config, channel, canListen }: SharedServer, listener: Listener): Promise<Channel> {
  // Behind a pooler in transaction mode, LISTEN would subscribe a connection that other clients then use.
  const listenOrPing = canListen ? `LISTEN ${channel}` : 'SELECT 1';
  const instance = randomUUID();
  const queue: string[] = [];
  let client: pg.Client | undefined;
  let flushing: Promise<void> | undefined;
  let reconnect: NodeJS.Timeout | undefined;
  let closed = false;

  async function connect(isAgain: boolean): Promise<void> {
    const fresh = new pg.Client({ ...config, connectionTimeoutMillis: ANSWER_MS, query_timeout: ANSWER_MS });
    // Every failure is followed by `end`.
    fresh.on('error', () => {});
    fresh.once('end', () => {
      client = undefined;
      if (!closed) reconnect = setTimeout(connect, RECONNECT_MS, true);
    });
    fresh.on('notification', ({ payload = '' }) => {
      const [sender, ...messages] = payload.split('\n');
      if (sender !== instance) for (const message of messages) listener.hear(message);
    });
    try {
      await fresh.connect();
      await fresh.query(listenOrPing);
    } catch {
      return destroyConnection(fresh);
    }
    if (closed) return closeGracefully(fresh);
    client = fresh;
    if (isAgain) listener.catchUp();
  }

  async function ask(statement: string, values: string[] = []): Promise<void> {
    const asked = client;
    await asked?.query(statement, values).catch(() => destroyConnection(asked));
  }

  /** With nothing queued, it only tries the connection. */
  async function flush(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, BATCH_MS));
    if (queue.length === 0) await ask(listenOrPing);
    const batch = queue.splice(0);
    while (batch.length > 0) {
      const payload = [instance, ...batch.splice(0, MESSAGES_PER_PAYLOAD)].join('\n');
      await ask(NOTIFY, [channel, payload]);
    }
    // What came meanwhile waits for a batch of its own, or a busy instance would never stop sending.
    if (queue.length > 0) return flush();
    flushing = undefined;
  }

  function flushSoon(): void {
    flushing ??= flush();
  }

  await connect(false);
  const heartbeat = setInterval(flushSoon, HEARTBEAT_MS).unref();
  return {
    send(message) {
      if (queue.length < MOST_QUEUED) queue.push(message);
      flushSoon();
    },
    async close() {
      closed = true;
      clearTimeout(reconnect);
      clearInterval(heartbeat);
      await flushing;
      if (client) closeGracefully(client);
    },
  };
}
