/** Wakes the subscribers of a game or a player, on every instance. A signal carries only ids, so they then read the database. */
import { EventEmitter } from 'node:events';
import { openChannel } from '../persistence/channel.js';
import type { Database } from '../persistence/database.js';

/** All subscribers get the same object for one wake-up, so that they can share one read. */
export interface Signal {
  gameId: string | null;
}

export interface Subscription {
  /** The latest signal for each game since the last call. Empty if the wait timed out or the subscription ended. */
  next(timeoutMs: number): Promise<Signal[]>;
}

export interface Signals {
  publish(gameId: string, playerIds: string[]): void;
  wakeLocal(topic: string): void;
  /** A topic is a game's id, a player's id, a `readerTopic`, `OUTBOX` or `SEARCH`. */
  subscribe(topic: string | string[], end: AbortSignal): Subscription;
  close(): Promise<void>;
}

export const OUTBOX = 'outbox';
export const SEARCH = 'search';
/** Published in place of a game's id, it ends the streams of the topics that it is sent to. */
export const DISCONNECT = 'disconnect';
/** The topic of every stream that this player or one of its sub-players is reading. */
export const readerTopic = (playerId: string) => `reader:${playerId}`;

function subscribe(topics: EventEmitter, names: string[], end: AbortSignal): Subscription {
  const pending = new Map<string | null, Signal>();
  let wake = () => {};
  const onSignal = (signal: Signal) => {
    // Deleted first, so that the latest comes last.
    pending.delete(signal.gameId);
    pending.set(signal.gameId, signal);
    wake();
  };
  if (!end.aborted) for (const name of names) topics.on(name, onSignal);
  end.addEventListener('abort', () => {
    for (const name of names) topics.off(name, onSignal);
    wake();
  });

  return {
    async next(timeoutMs) {
      if (pending.size === 0 && !end.aborted) {
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((resolve) => {
          wake = resolve;
          timer = setTimeout(resolve, timeoutMs);
        });
        clearTimeout(timer);
      }
      const signals = [...pending.values()];
      pending.clear();
      return signals;
    },
  };
}

export async function openSignals({ shared }: Database): Promise<Signals> {
  const topics = new EventEmitter().setMaxListeners(0);

  function wake(names: (string | symbol)[], gameId: string | null): void {
    const signal = { gameId };
    for (const name of names) topics.emit(name, signal);
  }

  const channel =
    shared &&
    (await openChannel(shared, {
      onMessage(message) {
        const ids = message.split(' ');
        wake(ids, ids[0] ?? null);
      },
      onReconnect: () => wake(topics.eventNames(), null),
    }));

  return {
    publish(gameId, playerIds) {
      wake([gameId, ...playerIds], gameId);
      channel?.send([gameId, ...playerIds].join(' '));
    },
    wakeLocal: (topic) => wake([topic], null),
    subscribe: (topic, end) => subscribe(topics, [topic].flat(), end),
    close: async () => channel?.close(),
  };
}
