/** Keeps a stream of server-sent events open while the tab is visible. */
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { NO_RETRIES } from './client.js';
import { backoffMs, CONNECTION_LOST, connectionWarning, waitToReconnect } from './connection.js';
import { isRejection } from './errors.js';

/** The server writes at least every 15 seconds, so a longer silence means that the connection is dead. */
const IDLE_TIMEOUT_MS = 40_000;
const HIDDEN_POLL_MS = 60_000;

type StreamRequest = typeof NO_RETRIES & { parseAs: 'stream'; signal: AbortSignal };

interface Subscription {
  /** Fetches whatever was missed. It runs before each connection. */
  catchUp(): Promise<void>;
  open(options: StreamRequest): Promise<ReadableStream<Uint8Array> | null>;
  onMessage(message: EventSourceMessage): void;
  onRejection(error: unknown): void;
}

async function readStream(subscription: Subscription, unsubscribed: AbortSignal, onData: () => void): Promise<void> {
  const connection = new AbortController();
  const { signal } = connection;
  const disconnect = () => connection.abort();
  unsubscribed.addEventListener('abort', disconnect, { signal });
  addEventListener('offline', disconnect, { signal });
  document.addEventListener('visibilitychange', disconnect, { signal });
  let watchdog = setTimeout(disconnect, IDLE_TIMEOUT_MS);

  try {
    // The request is not retried, because every new connection must follow a `catchUp`.
    const reader = (await subscription.open({ ...NO_RETRIES, parseAs: 'stream', signal }))?.getReader();
    const parser = createParser({ onEvent: subscription.onMessage });
    const decoder = new TextDecoder();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(disconnect, IDLE_TIMEOUT_MS);
      onData();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(watchdog);
    disconnect();
  }
}

/** A browser allows six connections to a host, so a hidden tab holds none. It polls to keep its title current. */
export async function subscribe(subscription: Subscription, signal: AbortSignal): Promise<void> {
  let failures = 0;
  const onData = () => {
    failures = 0;
    connectionWarning.set(null);
  };
  while (!signal.aborted) {
    try {
      await subscription.catchUp();
      if (!document.hidden && !signal.aborted) await readStream(subscription, signal, onData);
    } catch (error) {
      if (signal.aborted) return;
      if (isRejection(error)) subscription.onRejection(error);
      else if (failures > 0) connectionWarning.set(CONNECTION_LOST);
    }
    await waitToReconnect(document.hidden ? HIDDEN_POLL_MS : backoffMs(failures++), signal);
  }
}
