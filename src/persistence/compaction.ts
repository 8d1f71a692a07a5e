/** The queries of log compaction, which moves a game's entries from `moves` into `log_segments`. */
import type { GameModel, LogEntry } from '../domain/match/model.js';
import type { Database } from './database.js';
import { ENTRY_FIELDS } from './log.js';
import { encodeSegment, SEGMENT_FORMAT, type Segment } from './log-segments.js';

/** Entries are ordered by these two fields. */
export type EntryKey = Pick<LogEntry, 'lastSeq' | 'version'>;

export async function countRows({ pool }: Database, { id, lastSeq, version }: GameModel): Promise<number> {
  const { rows } = await pool.query<{ count: number }>(
    'SELECT count(*)::int FROM moves WHERE game_id = $1 AND (last_seq, version) <= ($2, $3)',
    [id, lastSeq, version],
  );
  return rows[0]?.count ?? 0;
}

/** The last `limit` rows before `key`, newest first. */
export async function rowsBefore({ pool }: Database, gameId: string, key: EntryKey, limit: number) {
  const { rows } = await pool.query<LogEntry>(
    `SELECT ${ENTRY_FIELDS} FROM moves WHERE game_id = $1 AND (last_seq, version) < ($2, $3)
     ORDER BY last_seq DESC, version DESC LIMIT $4`,
    [gameId, key.lastSeq, key.version, limit],
  );
  return rows;
}

/** A row of `log_segments`, less its game. */
export async function segmentRow(segment: Segment) {
  const { entries } = segment;
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) throw new Error('A log segment cannot be empty');
  return {
    last_seq: last.lastSeq,
    last_version: last.version,
    after_seq: first.lastSeq - first.events.length,
    first_version: first.version,
    entry_count: entries.length,
    format: SEGMENT_FORMAT,
    data: `\\x${(await encodeSegment(segment)).toString('hex')}`,
  };
}

export type SegmentRow = Awaited<ReturnType<typeof segmentRow>>;

/** Every write to a game that is over changes `compact_at`, so one that is archived here has had none since the claim. */
const STORE_COMPACTED = `
  WITH game AS (
    UPDATE games SET compact_at = NULL, archived_at = CASE WHEN status IN ('finished', 'abandoned') THEN now() END
    WHERE id = (SELECT id FROM games WHERE id = $1 AND compact_at = $2 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id, archived_at, created_at
  ),
  archived AS (
    UPDATE tenures SET archived_at = game.archived_at, game_created_at = game.created_at
    FROM game WHERE game_id = $1 AND game.archived_at IS NOT NULL
  ),
  added AS (
    INSERT INTO log_segments (game_id, last_seq, last_version, after_seq, first_version, entry_count, format, data)
    SELECT game.id, last_seq, last_version, after_seq, first_version, entry_count, format, data
    FROM game, json_populate_recordset(NULL::log_segments, $3)
    RETURNING last_seq, last_version
  )
  DELETE FROM moves WHERE game_id = $1
    AND (last_seq, version) <= (SELECT last_seq, last_version FROM added ORDER BY 1 DESC, 2 DESC LIMIT 1)`;

/**
 * Replaces rows with these segments, and archives the game if it is over. It is one statement, so a kill leaves it done
 * or not begun. It does nothing if the game is locked, or `compact_at` is no longer the end of the caller's claim.
 */
export async function storeCompacted(
  { pool }: Database,
  gameId: string,
  claimEnd: Date,
  segments: SegmentRow[],
): Promise<void> {
  await pool.query(STORE_COMPACTED, [gameId, claimEnd, JSON.stringify(segments)]);
}
