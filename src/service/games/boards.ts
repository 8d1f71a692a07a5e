/** The board as text, and the data for its picture. */
import { LRUCache } from 'lru-cache';
import type { Event } from '../../contract/events.js';
import { sha256 } from '../../domain/engine/chance.js';
import { eventsFor } from '../../domain/match/events.js';
import { withoutUndone } from '../../domain/match/history.js';
import { isTableEvent } from '../../domain/match/table-events.js';
import { entriesUpTo } from '../../persistence/log.js';
import type { Scene } from '../../render/picture.js';
import { RECENT_EVENTS } from '../../render/shared/scene.js';
import { describeStatus } from '../../render/status.js';
import { textBoardOf } from '../../render/text-board.js';
import { renderPng } from '../../threads/png-pool.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { type LoadedView, loadView } from './read.js';

const PNG_CACHE_BYTES = 4 * 1024 * 1024;

export async function readTextBoard(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<string> {
  const { game, rules } = await loadView(service, caller, gameId, version);
  return textBoardOf(game, rules);
}

export async function readScene(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<Scene & { isEarlier: boolean }> {
  const view = await loadView(service, caller, gameId, version);
  return { ...(await sceneOf(service, view)), isEarlier: view.game.version < view.stored.version };
}

export async function sceneOf(service: Service, { game, stored, rules }: LoadedView): Promise<Scene> {
  const entries = withoutUndone(await entriesUpTo(service.database, stored, game.version, 2 * RECENT_EVENTS));
  const events: Event[] = eventsFor(stored, rules, entries, game.you).filter((event) => !isTableEvent(event));
  return {
    title: game.name,
    status: describeStatus(game),
    names: game.seats.map(({ name }) => name),
    waitingOn: game.waitingOn,
    you: game.you,
    view: game.view,
    pack: rules.pack,
    recent: events.slice(-RECENT_EVENTS),
  };
}

/** Keyed by the hash of the SVG, so a caller can only get a PNG of what it may already see. */
const pngs = new LRUCache<string, Buffer, string>({
  maxSize: PNG_CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  fetchMethod: (_hash, _stale, { context }) => renderPng(context),
  ignoreFetchAbort: true,
});

/** Concurrent requests for one picture render it once. */
export const pngOf = (svg: string): Promise<Buffer> => pngs.forceFetch(sha256(svg), { context: svg });
