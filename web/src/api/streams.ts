/** Keeps a stream of server-sent events open while the tab is in view. */
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { backOff, dataOf, isFinal, LOST, pause, trouble } from './errors.js';

/** The server writes at least every 15 seconds, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 40_000;
const HIDDEN_POLL_MS = 60_000;

interface Source {
  /** Reads whatever was missed. It comes before each opening. */
  catchUp(): Promise<void>;
  open(signal: AbortSignal): Promise<{ data?: ReadableStream<Uint8Array> | null; error?: unknown; response: Response }>;
  onMessage(message: EventSourceMessage): void;
  onRefusal(error: unknown): void;
}

async function listen(source: Source, end: AbortSignal, onHeard: () => void): Promise<void> {
  const connection = new AbortController();
  const { signal } = connection;
  const hangUp = () => connection.abort();
  end.addEventListener('abort', hangUp, { signal });
  addEventListener('offline', hangUp, { signal });
  document.addEventListener('visibilitychange', hangUp, { signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);

  try {
    const reader = dataOf(await source.open(signal))?.getReader();
    const parser = createParser({ onEvent: source.onMessage });
    const decoder = new TextDecoder();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      onHeard();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/** A browser allows six connections to a host, so a hidden tab holds none. It looks now and then, for its title. */
export async function follow(source: Source, end: AbortSignal): Promise<void> {
  let failures = 0;
  const onHeard = () => {
    failures = 0;
    trouble.set(null);
  };
  while (!end.aborted) {
    try {
      await source.catchUp();
      if (!document.hidden && !end.aborted) await listen(source, end, onHeard);
    } catch (error) {
      if (end.aborted) return;
      if (isFinal(error)) source.onRefusal(error);
      else if (failures > 0) trouble.set(LOST);
    }
    await pause(document.hidden ? HIDDEN_POLL_MS : backOff(failures++));
  }
}
