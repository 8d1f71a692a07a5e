/**
 * Sends short messages between instances with LISTEN and NOTIFY, on a dedicated connection. NOTIFY takes a global lock
 * at commit, so messages are sent after the write and in batches. A message can be lost, so readers also poll.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { closeGracefully, destroyConnection } from './pool.js';
import type { SharedServer } from './shared-server.js';

export interface Channel {
  send(message: string): void;
  close(): Promise<void>;
}

export interface Listener {
  onMessage(message: string): void;
  /** Messages may have been missed while the connection was down. */
  onReconnect(): void;
}

const BATCH_MS = 10;
const RECONNECT_MS = 1000;
/** An idle listener would otherwise never notice that its connection had died. */
const HEARTBEAT_MS = 5000;
const TIMEOUT_MS = 5000;
/** A payload is limited to 8,000 bytes, and a message is under 300. */
const MESSAGES_PER_PAYLOAD = 25;
const MAX_QUEUED = 10_000;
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

  async function connect(isReconnect: boolean): Promise<void> {
    const connecting = new pg.Client({ ...config, connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS });
    // Every failure is followed by `end`.
    connecting.on('error', () => {});
    connecting.once('end', () => {
      client = undefined;
      if (!closed) reconnect = setTimeout(connect, RECONNECT_MS, true);
    });
    connecting.on('notification', ({ payload = '' }) => {
      const [sender, ...messages] = payload.split('\n');
      if (sender !== instance) for (const message of messages) listener.onMessage(message);
    });
    try {
      await connecting.connect();
      await connecting.query(listenOrPing);
    } catch {
      return destroyConnection(connecting);
    }
    if (closed) return closeGracefully(connecting);
    client = connecting;
    if (isReconnect) listener.onReconnect();
  }

  async function runOrDisconnect(statement: string, values: string[] = []): Promise<void> {
    const current = client;
    await current?.query(statement, values).catch(() => destroyConnection(current));
  }

  /** With nothing queued, it only checks the connection. */
  async function flush(): Promise<void> {
    await sleep(BATCH_MS);
    if (queue.length === 0) await runOrDisconnect(listenOrPing);
    const batch = queue.splice(0);
    while (batch.length > 0) {
      const payload = [instance, ...batch.splice(0, MESSAGES_PER_PAYLOAD)].join('\n');
      await runOrDisconnect(NOTIFY, [channel, payload]);
    }
    // Messages that arrived meanwhile wait for the next batch. Otherwise a busy instance would send continuously.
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
      if (queue.length < MAX_QUEUED) queue.push(message);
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
