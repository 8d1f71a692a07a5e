/** The board as text, as a picture, and as the words that stand in for the picture. */
import { LRUCache } from 'lru-cache';
import type { Event } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import { sha256 } from '../../domain/engine/chance.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { eventsFor, isTableEvent } from '../../domain/match/events.js';
import { entriesUpTo, type LoggedEvents } from '../../persistence/log.js';
import type { Scene } from '../../render/picture.js';
import { describeStatus } from '../../render/status.js';
import { boardLines, fitted } from '../../render/text.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { look } from './read.js';

const RECENT_EVENTS = 60;
const PNG_CACHE_BYTES = 16 * 1024 * 1024;

export function textBoardOf(game: Game, { pack }: Rules): string {
  const nameOf = (seat: number) => game.seats[seat]?.name ?? '';
  const lobby = game.status === 'lobby' ? game.seats.map(({ name }) => `- ${name}`) : [];
  return fitted([game.name, describeStatus(game), ...lobby, ...boardLines(game.view, pack, nameOf)]);
}

export async function readTextBoard(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<string> {
  const { game, rules } = await look(service, caller, gameId, version);
  return textBoardOf(game, rules);
}

/** Leaves out the moves that were undone or rewound, so that no picture shows their path. */
function stillStanding(newestFirst: LoggedEvents[]): LoggedEvents[] {
  let newest = Number.POSITIVE_INFINITY;
  const standing = newestFirst.filter(({ version, events: [first] }) => {
    if (version > newest) return false;
    if (first && isTableEvent(first) && (first.type === 'game.undone' || first.type === 'game.rewound'))
      newest = first.toVersion;
    return true;
  });
  return standing.reverse();
}

export async function readScene(service: Service, caller: Caller, gameId: string, version?: number): Promise<Scene> {
  const { game, stored, rules } = await look(service, caller, gameId, version);
  const entries = stillStanding(await entriesUpTo(service.database, stored, game.version, 2 * RECENT_EVENTS));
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

/** Kept under the hash of the drawing, which only someone who may see that drawing can bring about. */
const pngs = new LRUCache<string, Buffer, string>({
  maxSize: PNG_CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  // The renderer is a large native module, so it is loaded only when a PNG is first requested.
  fetchMethod: async (_hash, _stale, { context }) => (await import('../../render/png.js')).boardPng(context),
  ignoreFetchAbort: true,
});

/** Many requests for one picture draw it once. */
export const pngOf = (svg: string): Promise<Buffer> => pngs.forceFetch(sha256(svg), { context: svg });
