/**
 * Reads a game's log. Its older entries may be in `log_segments`, and the rest are rows of `moves`. Each read is one
 * statement, so it sees both sides of a compaction or neither. It ignores entries appended since the game was loaded.
 */
import type { History } from '../domain/match/history.js';
import type { GameModel, LogEntry, LoggedEvents } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import { decodeIfIntact, decodeSegment, type Stored, withDate } from './log-segments.js';

/** Both lists are oldest first. */
interface Parts<Entry> {
  segments: string[];
  rows: Stored<Entry>[];
}

const EVENT_FIELDS = 'last_seq AS "lastSeq", version, seat, by, events, at';
export const ENTRY_FIELDS = `${EVENT_FIELDS}, rules_revision AS revision, action, coalesce(drawn, '{}') AS drawn,
  back, back_format AS "backFormat"`;
const NEWEST_FIRST = 'ORDER BY last_seq DESC, version DESC';

/** The select list of `Parts`, from a query on each table. */
const partsOf = (segments: string, rows: string) => `
  (SELECT coalesce(json_agg(encode(data, 'base64') ORDER BY last_seq, last_version), '[]') FROM (${segments}) segment) AS segments,
  (SELECT coalesce(json_agg(entry ORDER BY "lastSeq", version), '[]') FROM (${rows}) entry) AS rows`;

/** A segment brings all its entries, so the caller has to filter them. */
function entriesIn<Entry extends Pick<LogEntry, 'at'>>(parts: Parts<Entry> | undefined) {
  const { segments = [], rows = [] } = parts ?? {};
  return [...segments.flatMap((segment) => decodeSegment(segment).entries), ...rows.map(withDate<Entry>)];
}

async function readParts<Entry>({ pool }: Database, segments: string, rows: string, values: unknown[]) {
  return (await pool.query<Parts<Entry>>(`SELECT ${partsOf(segments, rows)}`, values)).rows[0];
}

/** For frequent reads of a range. The queries refer to its three values as `wanted.id`, `wanted.after` and `wanted.last`. */
function batchedRead<Entry>(name: string, segments: string, rows: string) {
  return batchedStatement<Parts<Entry>>({
    name,
    valuesPerJob: 3,
    text(jobs) {
      const ranges = jobs.map(([id, after, last], job) => `(${job}, ${id}::text, ${after}::int, ${last}::int)`);
      return `SELECT job, ${partsOf(segments, rows)} FROM (VALUES ${ranges}) wanted (job, id, after, last) WHERE id IS NOT NULL`;
    },
  });
}

const readRange = batchedRead<LoggedEvents>(
  'entries',
  'SELECT * FROM log_segments WHERE game_id = wanted.id AND last_seq > wanted.after AND after_seq < wanted.last',
  `SELECT ${EVENT_FIELDS} FROM moves WHERE game_id = wanted.id AND last_seq > wanted.after AND last_seq <= (
    SELECT coalesce(min(last_seq), wanted.last) FROM moves WHERE game_id = wanted.id AND last_seq >= wanted.last
  )`,
);

/** The entries that hold the events after `afterSeq`, up to `lastSeq`. The first and last may hold other events too. */
export async function entriesBetween(
  database: Database,
  gameId: string,
  afterSeq: number,
  lastSeq: number,
): Promise<LoggedEvents[]> {
  if (afterSeq >= lastSeq) return [];
  const later = entriesIn(await readRange(database, [gameId, afterSeq, lastSeq])).filter(
    (entry) => entry.lastSeq > afterSeq,
  );
  const end = later.find((entry) => entry.lastSeq >= lastSeq)?.lastSeq ?? lastSeq;
  return later.filter((entry) => entry.lastSeq <= end);
}

/** The newest of a game's segments that meet `condition`, and as many before it as hold `count` entries. */
const newestSegments = (gameId: string, condition: string, count: string) => `
  SELECT * FROM (
    SELECT *, sum(entry_count) OVER newer - entry_count - first_value(entry_count) OVER newer AS entries_between
    FROM log_segments WHERE game_id = ${gameId} AND ${condition}
    WINDOW newer AS (ORDER BY last_seq DESC, last_version DESC)
  ) counted WHERE entries_between < ${count}`;

/** Oldest first. It decodes no more segments than it needs. */
function lastEntriesIn(parts: Parts<LoggedEvents> | undefined, limit: number, isWanted = (_: LoggedEvents) => true) {
  const entries: LoggedEvents[] = (parts?.rows ?? []).map(withDate<LoggedEvents>);
  for (const segment of parts?.segments.toReversed() ?? [])
    if (entries.length < limit) entries.unshift(...decodeSegment(segment).entries.filter(isWanted));
  return entries.slice(-limit);
}

export interface LastEntries {
  /** Whether `read` has to decode a segment, which takes milliseconds. */
  isCompacted: boolean;
  /** Oldest first. Throws if they are damaged. */
  read(): LoggedEvents[];
}

/** The last `limit` entries up to `version`, newest first. */
export async function entriesUpTo(
  database: Database,
  game: GameModel,
  version: number,
  limit: number,
): Promise<LoggedEvents[]> {
  const parts = await readParts<LoggedEvents>(
    database,
    newestSegments('$1', 'first_version <= $2', '$4'),
    `SELECT ${EVENT_FIELDS} FROM moves WHERE game_id = $1 AND version <= $2 AND last_seq <= $3 ${NEWEST_FIRST} LIMIT $4`,
    [game.id, version, game.lastSeq, limit],
  );
  return lastEntriesIn(parts, limit, (entry) => entry.version <= version && entry.lastSeq <= game.lastSeq).reverse();
}

/** The last `limit` entries of each of several games. */
export async function lastEntriesOf(
  { pool }: Database,
  games: Pick<GameModel, 'id' | 'updatedAt'>[],
  limit: number,
): Promise<Map<string, LastEntries>> {
  const parts = partsOf(
    newestSegments('game.id', 'true', '$3'),
    `SELECT ${EVENT_FIELDS} FROM moves WHERE game_id = game.id AND at <= game.updated_at ${NEWEST_FIRST} LIMIT $3`,
  );
  const { rows } = await pool.query<Parts<LoggedEvents> & { id: string }>(
    `SELECT game.id, ${parts} FROM unnest($1::text[], $2::timestamptz[]) game (id, updated_at)`,
    [games.map(({ id }) => id), games.map(({ updatedAt }) => updatedAt), limit],
  );
  return new Map(
    rows.map((found) => {
      const isCompacted = found.rows.length < limit && found.segments.length > 0;
      return [found.id, { isCompacted, read: () => lastEntriesIn(found, limit) }];
    }),
  );
}

const SEGMENTS_FROM_VERSION = 'FROM log_segments WHERE game_id = wanted.id AND last_version >= wanted.after';

const readPatches = batchedRead<Pick<LogEntry, 'version' | 'back' | 'backFormat' | 'at'>>(
  'patches',
  `SELECT * ${SEGMENTS_FROM_VERSION} ORDER BY last_seq, last_version LIMIT 1`,
  `SELECT last_seq AS "lastSeq", version, back, back_format AS "backFormat", at FROM moves
   WHERE game_id = wanted.id AND version > wanted.after AND version <= wanted.last AND NOT EXISTS (SELECT ${SEGMENTS_FROM_VERSION})`,
);

/** The way back to `version`, from the first stored state at or after it. */
export async function historyBackTo(database: Database, game: GameModel, version: number): Promise<History> {
  const parts = await readPatches(database, [game.id, version, game.version]);
  const [segment] = parts?.segments ?? [];
  const patches = entriesIn(parts)
    .filter((entry) => entry.version > version)
    .reverse();
  return segment ? { from: decodeSegment(segment).checkpoint, patches } : { patches };
}

/** The entries that may hold a message or a change of host, oldest first. The rest of a log can be many megabytes. */
export async function talkEntries(database: Database, game: GameModel): Promise<LoggedEvents[]> {
  const talk = '"game[.](message|host-message|removed)"';
  const parts = await readParts<LoggedEvents>(
    database,
    'SELECT * FROM log_segments WHERE game_id = $1',
    `SELECT ${EVENT_FIELDS} FROM moves WHERE game_id = $1 AND last_seq <= $2 AND events::text ~ $3`,
    [game.id, game.lastSeq, talk],
  );
  const segments = (parts?.segments ?? []).map(decodeIfIntact);
  if (segments.includes(undefined)) database.onUnreadableSegment?.(game.id);
  const compacted = segments
    .flatMap((segment) => segment?.entries ?? [])
    .filter(({ lastSeq, events }) => lastSeq <= game.lastSeq && JSON.stringify(events).match(talk));
  return [...compacted, ...(parts?.rows ?? []).map(withDate<LoggedEvents>)];
}

export async function wholeLog(database: Database, game: GameModel): Promise<LogEntry[]> {
  const parts = await readParts<LogEntry>(
    database,
    'SELECT * FROM log_segments WHERE game_id = $1',
    `SELECT ${ENTRY_FIELDS} FROM moves WHERE game_id = $1`,
    [game.id],
  );
  return entriesIn(parts).filter(({ lastSeq }) => lastSeq <= game.lastSeq);
}

/** Much cheaper than loading the game, for a poll that usually finds nothing. */
export async function hasEventsAfter({ pool }: Database, gameId: string, seq: number): Promise<boolean> {
  const { rowCount } = await pool.query('SELECT FROM games WHERE id = $1 AND last_seq > $2', [gameId, seq]);
  return rowCount === 1;
}
