/** Reads a game's log. Each read stops at the game as it was loaded, and ignores entries appended since. */
import type { GameModel, LogEntry, LoggedEvents } from '../domain/match/model.js';
import type { Database } from './database.js';

type ReversePatch = Pick<LogEntry, 'version' | 'back' | 'backFormat'>;

const SELECT_EVENTS = 'SELECT last_seq AS "lastSeq", version, seat, by, events, at FROM moves';
const OLDEST_FIRST = 'ORDER BY last_seq, version';
const NEWEST_FIRST = 'ORDER BY last_seq DESC, version DESC';

/** The entries that hold the events after `afterSeq`, up to `lastSeq`. The first and last may hold other events too. */
export async function entriesBetween(
  { pool }: Database,
  gameId: string,
  afterSeq: number,
  lastSeq: number,
): Promise<LoggedEvents[]> {
  if (afterSeq >= lastSeq) return [];
  const { rows: inside } = await pool.query<LoggedEvents>(
    `${SELECT_EVENTS} WHERE game_id = $1 AND last_seq > $2 AND last_seq <= $3 ${OLDEST_FIRST}`,
    [gameId, afterSeq, lastSeq],
  );
  if (inside.at(-1)?.lastSeq === lastSeq) return inside;

  const { rows: straddling } = await pool.query<LoggedEvents>(
    `${SELECT_EVENTS} WHERE game_id = $1 AND last_seq > $2 ${OLDEST_FIRST} LIMIT 1`,
    [gameId, lastSeq],
  );
  return [...inside, ...straddling];
}

/** The last `limit` entries up to `version`, newest first. */
export async function entriesUpTo(
  { pool }: Database,
  game: GameModel,
  version: number,
  limit: number,
): Promise<LoggedEvents[]> {
  const { rows } = await pool.query<LoggedEvents>(
    `${SELECT_EVENTS} WHERE game_id = $1 AND version <= $2 AND last_seq <= $3 ${NEWEST_FIRST} LIMIT $4`,
    [game.id, version, game.lastSeq, limit],
  );
  return rows;
}

/** The last `limit` entries of each of several games, oldest first. */
export async function lastEntriesOf(
  { pool }: Database,
  games: Pick<GameModel, 'id' | 'updatedAt'>[],
  limit: number,
): Promise<Map<string, LoggedEvents[]>> {
  const { rows } = await pool.query<LoggedEvents & { id: string }>(
    `SELECT game.id, entry.* FROM unnest($1::text[], $2::timestamptz[]) game (id, updated_at),
     LATERAL (${SELECT_EVENTS} WHERE game_id = game.id AND at <= game.updated_at ${NEWEST_FIRST} LIMIT $3) entry
     ORDER BY "lastSeq", version`,
    [games.map(({ id }) => id), games.map(({ updatedAt }) => updatedAt), limit],
  );
  return new Map(games.map(({ id }) => [id, rows.filter((row) => row.id === id)]));
}

/** The patches that lead from the game's state back to `version`, newest first. */
export async function reversePatches({ pool }: Database, game: GameModel, version: number): Promise<ReversePatch[]> {
  const { rows } = await pool.query<ReversePatch>(
    `SELECT version, back, back_format AS "backFormat" FROM moves
     WHERE game_id = $1 AND version > $2 AND version <= $3 ${NEWEST_FIRST}`,
    [game.id, version, game.version],
  );
  return rows;
}

export async function wholeLog({ pool }: Database, game: GameModel): Promise<LogEntry[]> {
  const { rows } = await pool.query<LogEntry>(
    `SELECT
       last_seq AS "lastSeq", version, rules_revision AS revision, seat, by, action, events,
       coalesce(drawn, '{}') AS drawn, back, back_format AS "backFormat", at
     FROM moves WHERE game_id = $1 AND last_seq <= $2 ${OLDEST_FIRST}`,
    [game.id, game.lastSeq],
  );
  return rows;
}

/** Much cheaper than loading the game, for a poll that usually finds nothing. */
export async function hasEventsAfter({ pool }: Database, gameId: string, seq: number): Promise<boolean> {
  const { rowCount } = await pool.query('SELECT FROM games WHERE id = $1 AND last_seq > $2', [gameId, seq]);
  return rowCount === 1;
}
