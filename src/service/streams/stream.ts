/** A stream is a cursor that is read again at each signal. It holds one page at most, however slow its reader. */
import { distinct } from '../../domain/shared/deck.js';
import { orFallbackIfUnavailable } from '../games/failure.js';
import { CallerQueues, yieldToMoves } from '../scheduler.js';
import type { Service } from '../service.js';
import { DISCONNECT, readerTopic, type Signal } from '../signals.js';
import { isStillSignedIn, type Reader } from './tickets.js';

export interface Message {
  id: number;
  /** JSON. */
  data: string;
}

interface Page {
  messages: Message[];
  more: boolean;
}

export interface Stream {
  topic: string;
  reader: Reader | null;
  /** Set if the client did not choose where the stream starts. */
  startsAfter?: number;
  /** The next messages. With no signals, anything may have changed. */
  read(signals: Signal[]): Promise<Page>;
}

const NO_MESSAGES: Page = { messages: [], more: false };

const catchingUp = new CallerQueues(1);

/** For a stream's first read, and those while it is behind. One caller's streams take turns, and let moves go first. */
function inCallersTurn<Result>(caller: string, read: () => Promise<Result>): Promise<Result> {
  return catchingUp.add(caller, () => yieldToMoves().then(read));
}

/** Yields a page at each heartbeat, even if empty. A heartbeat also polls, in case a signal was lost, and checks the token. */
export async function* pagesOf(
  service: Service,
  stream: Stream,
  caller: string,
  end: AbortSignal,
): AsyncGenerator<Message[]> {
  const readerIds = stream.reader ? distinct([stream.reader.player.id, stream.reader.player.accountId]) : [];
  const subscription = service.signals.subscribe([stream.topic, ...readerIds.map(readerTopic)], end);
  // The first heartbeat is jittered, so that streams that were opened together do not poll together.
  let heartbeatAt = performance.now() + service.heartbeatMs * (0.1 + 0.9 * Math.random());
  let signals: Signal[] = [];
  let isBehind = true;

  while (!end.aborted && !signals.some(({ gameId }) => gameId === DISCONNECT)) {
    const isHeartbeat = performance.now() >= heartbeatAt;
    if (isHeartbeat) {
      if (stream.reader && !(await orFallbackIfUnavailable(isStillSignedIn(service, stream.reader), true))) return;
      heartbeatAt = performance.now() + service.heartbeatMs;
    }
    // A stream stays open through an outage, because a browser that reconnects and gets a 503 never tries again.
    const { messages, more }: Page = await orFallbackIfUnavailable(
      isBehind
        ? inCallersTurn(caller, async () => (end.aborted ? NO_MESSAGES : stream.read([])))
        : stream.read(isHeartbeat ? [] : signals),
      NO_MESSAGES,
    );
    isBehind = more;
    if (isHeartbeat || messages.length > 0) yield messages;
    signals = more ? [] : await subscription.next(Math.ceil(heartbeatAt - performance.now()) + 1);
  }
}
