/** The table talk in a log: who wrote each message, and the entries that remove some of them. */
import { type GameHeader, type LoggedEvents, type Player, seqOf } from './model.js';
import { HOST, tenureName } from './names.js';
import { isTableEvent, type TableEvent } from './table-events.js';

const REMOVED_MESSAGE = '(removed)';

export interface TalkMessage {
  seq: number;
  at: Date;
  text: string;
  /** Null for someone who has been removed, and in an imported game. */
  author: Player | null;
  /** What the log calls its author. */
  signature: string;
}

/** A damaged entry is skipped, so that it cannot stop a removal. */
function tableEventsIn(log: LoggedEvents[]): { seq: number; at: Date; event: TableEvent }[] {
  return log
    .filter(({ events }) => Array.isArray(events))
    .flatMap((entry) =>
      entry.events.flatMap((event, index) =>
        typeof event?.type === 'string' && isTableEvent(event)
          ? [{ seq: seqOf(entry, index), at: entry.at, event }]
          : [],
      ),
    );
}

/** Oldest first. A host's message names nobody, so the log is read backwards from the present host. */
export function messagesIn(game: GameHeader, log: LoggedEvents[]): TalkMessage[] {
  const messages: TalkMessage[] = [];
  let host = game.imported ? null : game.host;
  for (const { seq, at, event } of tableEventsIn(log).reverse()) {
    const tenure = 'tenure' in event ? game.tenures[event.tenure] : undefined;
    const player = tenure?.player ?? null;
    if ('wasHost' in event) host = player;
    if (event.type === 'game.host-message') messages.push({ seq, at, text: event.text, author: host, signature: HOST });
    if (event.type === 'game.message')
      messages.push({ seq, at, text: event.text, author: player, signature: tenure ? tenureName(game, tenure) : '' });
  }
  return messages.reverse();
}

/** The entries that have to change. A message keeps its place in the log, so that no event's number changes. */
export function withMessagesRemoved(log: LoggedEvents[], messages: TalkMessage[]): LoggedEvents[] {
  const seqs = new Set(messages.map(({ seq }) => seq));
  return log
    .filter((entry) => Array.isArray(entry.events) && entry.events.some((_, index) => seqs.has(seqOf(entry, index))))
    .map((entry) => ({
      ...entry,
      events: entry.events.map((event, index) =>
        seqs.has(seqOf(entry, index)) ? { ...event, text: REMOVED_MESSAGE } : event,
      ),
    }));
}
