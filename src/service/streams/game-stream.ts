/** One game's events, as they happen. */

import { invalid } from '../../contract/problem-error.js';
import { getOrInsert, memoize } from '../../domain/engine/memoize.js';
import type { Viewer } from '../../domain/engine/ruleset.js';
import { eventsFor } from '../../domain/match/events.js';
import type { GameModel } from '../../domain/match/model.js';
import { tenureOf } from '../../domain/match/seats.js';
import { loadGame } from '../../persistence/load.js';
import { entriesBetween, hasEventsAfter } from '../../persistence/log.js';
import { loadRules } from '../games/rules.js';
import { looksLikeId } from '../ids.js';
import { noSuchGame, requireVisibleGame } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import type { Service } from '../service.js';
import type { Signal } from '../signals.js';
import type { Message, Stream } from './stream.js';
import type { Reader } from './tickets.js';

const EVENTS_PER_PAGE = 200;

interface Page {
  game: GameModel;
  lastSeq: number;
  messagesFor(viewer: Viewer): Message[];
}

async function readPage({ database }: Service, gameId: string, after: number): Promise<Page> {
  const game = await loadGame(database, gameId);
  if (!game) throw noSuchGame();
  const lastSeq = Math.min(game.lastSeq, after + EVENTS_PER_PAGE);
  const entries = await entriesBetween(database, gameId, after, lastSeq);
  const rules = await loadRules(database, game);

  const messagesByViewer = new Map<Viewer, Message[]>();
  const messagesFor = (viewer: Viewer): Message[] => {
    const messages =
      messagesByViewer.get(viewer) ??
      eventsFor(game, rules, entries, viewer)
        .filter(({ seq }) => seq > after && seq <= lastSeq)
        .map((event) => ({ id: event.seq, data: JSON.stringify(event) }));
    messagesByViewer.set(viewer, messages);
    return messages;
  };
  return { game, lastSeq, messagesFor };
}

const pagesReadAt = memoize((_signal: Signal) => new Map<string, Promise<Page>>());

/** Streams that one signal wakes at the same cursor share a read, so many watchers cost the database no more than one. */
function sharedPage(service: Service, gameId: string, after: number, signal: Signal | undefined): Promise<Page> {
  const read = () => readPage(service, gameId, after);
  return signal ? getOrInsert(pagesReadAt(signal), `${gameId} ${after}`, read) : read();
}

export async function openGameStream(
  service: Service,
  reader: Reader | null,
  gameId: string,
  after = 0,
): Promise<Stream> {
  const player = reader?.player ?? null;
  const game = requireVisibleGame({
    player,
    game: looksLikeId(gameId) ? await loadGame(service.database, gameId) : null,
  });
  if (after > game.lastSeq) throw invalid({ pointer: '/after', detail: `is past the last event, ${game.lastSeq}` });
  // It may take a seat while it watches.
  if (player) await storeIfNew(service, player);

  let cursor = after;
  return {
    topic: gameId,
    reader,
    async read(signals) {
      if (signals.length === 0 && !(await hasEventsAfter(service.database, gameId, cursor)))
        return { messages: [], more: false };
      const page = await sharedPage(service, gameId, cursor, signals.at(-1));
      // The game may have been made private, or the reader removed from it.
      requireVisibleGame({ player, game: page.game });
      cursor = page.lastSeq;
      // The seat is looked up for each page, so a player who is replaced is a spectator from then on.
      return {
        messages: page.messagesFor(tenureOf(page.game, player)?.seat ?? null),
        more: cursor < page.game.lastSeq,
      };
    },
  };
}
