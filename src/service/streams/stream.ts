/** A stream is a cursor that is read again at each signal. It holds one page at most, however slow its reader. */
import { orFallbackIfUnavailable } from '../games/failure.js';
import type { Service } from '../service.js';
import type { Signal } from '../signals.js';
import { isStillSignedIn, type Reader } from './tickets.js';

export interface Message {
  id: number;
  /** JSON. */
  data: string;
}

export interface Stream {
  topic: string;
  reader: Reader | null;
  /** Given if the stream starts at a place that the client does not know. */
  startsAfter?: number;
  /** The next messages. With no signals, anything may have changed. */
  read(signals: Signal[]): Promise<{ messages: Message[]; more: boolean }>;
}

/** Gives an empty page at each heartbeat. That also polls, in case a signal was lost, and ends a retired token's stream. */
export async function* pagesOf(service: Service, stream: Stream, end: AbortSignal): AsyncGenerator<Message[]> {
  const subscription = service.signals.subscribe(stream.topic, end);
  // The first comes early by chance, so that streams that were opened together do not poll together.
  let beatAt = performance.now() + service.heartbeatMs * (0.1 + 0.9 * Math.random());
  let signals: Signal[] = [];

  while (!end.aborted) {
    const isBeat = performance.now() >= beatAt;
    if (isBeat) {
      if (stream.reader && !(await orFallbackIfUnavailable(isStillSignedIn(service, stream.reader), true))) return;
      beatAt = performance.now() + service.heartbeatMs;
    }
    // A stream outlasts an outage, since a browser that reconnects and gets a 503 gives up for good.
    const { messages, more } = await orFallbackIfUnavailable(stream.read(isBeat ? [] : signals), {
      messages: [],
      more: false,
    });
    if (isBeat || messages.length > 0) yield messages;
    signals = more ? [] : await subscription.next(Math.ceil(beatAt - performance.now()) + 1);
  }
}
