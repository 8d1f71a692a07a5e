/** What happens in all the games of a player and its sub-players. */

import { invalid } from '../../contract/problem-error.js';
import type { GameUpdate } from '../../contract/streams.js';
import type { Player } from '../../domain/match/model.js';
import { presentSummary } from '../../domain/match/present.js';
import { collectFeed, type FeedEntry, feedAfter, feedExtent } from '../../persistence/feed.js';
import { loadGame } from '../../persistence/load.js';
import { eventsOrNone } from '../games/damage.js';
import { noSuchGame, noToken } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import type { Message, Stream } from './stream.js';
import type { Reader } from './tickets.js';

const ENTRIES_PER_PAGE = 20;

function collect(service: Service, player: Player, gameIds: string[] | null): Promise<true> {
  return retryOnConflict(
    async () => (await collectFeed(service.database, player.id, gameIds, service.now())) || undefined,
  );
}

async function messageOf(service: Service, player: Player, entry: FeedEntry): Promise<Message> {
  const game = await loadGame(service.database, entry.gameId);
  if (!game) throw noSuchGame();
  const update: GameUpdate = {
    type: 'game.updated',
    gameId: game.id,
    game: presentSummary(game, player, service.now()),
    events: await eventsOrNone(service, game, player, entry),
  };
  return { id: entry.number, data: JSON.stringify(update) };
}

/** With no cursor, it starts at the present. */
export async function openPlayerStream(service: Service, reader: Reader | null, after?: number): Promise<Stream> {
  if (!reader) throw noToken();
  const { player } = reader;
  if (!after) await storeIfNew(service, player);
  if (after === undefined) await collect(service, player, null);
  const { last, kept } = await feedExtent(service.database, player.id, after);
  if (after !== undefined && kept !== last - after)
    throw invalid({ pointer: '/after', detail: 'is not an id that this stream gave in the last 30 days' });

  let cursor = after ?? last;
  return {
    topic: player.id,
    reader,
    ...(after === undefined && { startsAfter: cursor }),
    async read(signals) {
      const gameIds = signals.flatMap(({ gameId }) => gameId ?? []);
      await collect(service, player, gameIds.length > 0 && gameIds.length === signals.length ? gameIds : null);
      const entries = await feedAfter(service.database, player.id, cursor, ENTRIES_PER_PAGE);
      const messages: Message[] = [];
      for (const entry of entries) messages.push(await messageOf(service, player, entry));
      cursor = entries.at(-1)?.number ?? cursor;
      return { messages, more: entries.length === ENTRIES_PER_PAGE };
    },
  };
}
