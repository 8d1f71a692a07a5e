/** The job that compresses the logs of games that are over or long, and archives those that are over. */
import { type Checkpoint, checkpointAt } from '../../domain/match/history.js';
import { type GameModel, isOver } from '../../domain/match/model.js';
import {
  countRows,
  type EntryKey,
  rowsBefore,
  type SegmentRow,
  segmentRow,
  storeCompacted,
} from '../../persistence/compaction.js';
import { claimGame } from '../../persistence/due-games.js';
import { isUnavailable } from '../../persistence/errors.js';
import { loadGame } from '../../persistence/load.js';
import { SEGMENT_ENTRIES } from '../../persistence/log-segments.js';
import { yieldToMoves } from '../scheduler.js';
import type { Service } from '../service.js';

const RETRY_AFTER_MS = 60_000;
/**
 * A running game keeps its newest entries as rows, for its pictures, lists and undos. Fewer than `minEntries`, such as
 * talk after the end, are not worth a segment.
 */
const POLICY = { running: { keptEntries: 128, minEntries: 250 }, over: { keptEntries: 0, minEntries: 20 } };

/** Works back from the game's state, because the log's patches lead backwards. Throws if the log is damaged. */
async function buildSegments({ database }: Service, game: GameModel): Promise<SegmentRow[]> {
  const { keptEntries, minEntries } = POLICY[isOver(game) ? 'over' : 'running'];
  const count = (await countRows(database, game)) - keptEntries;
  if (count < minEntries) return [];
  const size = Math.ceil(count / Math.max(1, Math.round(count / SEGMENT_ENTRIES)));

  const segments: SegmentRow[] = [];
  const end = { lastSeq: game.lastSeq, version: game.version + 1 };
  let from: Checkpoint = game;
  let patches = await rowsBefore(database, game.id, end, keptEntries);
  let before: EntryKey = patches.at(-1) ?? end;
  for (;;) {
    await yieldToMoves();
    const rows = await rowsBefore(database, game.id, before, size);
    const [newest, oldest] = [rows[0], rows.at(-1)];
    if (!newest || !oldest) break;
    if (!rows.every(({ events }) => Array.isArray(events))) throw new Error("An entry's events are not a list");
    from = checkpointAt(game, { from, patches }, newest.version);
    segments.push(await segmentRow({ entries: rows.toReversed(), checkpoint: from }));
    [patches, before] = [rows, oldest];
  }
  // Tries the oldest segment's patches, as the loop has tried the others'.
  checkpointAt(game, { from, patches }, before.version);
  return segments;
}

/** Returns whether any game was due. A damaged log stays as rows, where an operator can still mend it. */
export async function compactOneGame(service: Service): Promise<boolean> {
  const { database, now, log } = service;
  const claimEnd = new Date(now().getTime() + RETRY_AFTER_MS);
  const gameId = await claimGame(database, 'compact_at', now(), claimEnd);
  if (gameId === undefined) return false;
  const game = await loadGame(database, gameId);
  if (!game) return true;

  const segments = await buildSegments(service, game).catch((error) => {
    if (isUnavailable(error)) throw error;
    log.error({ err: error, gameId }, "A game's log could not be compacted");
    return [];
  });
  await storeCompacted(database, gameId, claimEnd, segments);
  return true;
}
