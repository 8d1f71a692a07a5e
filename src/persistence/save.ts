/** A request's single write: the game, its seats, its log entries, its outbox entries and the idempotency key, atomically. */
import pg from 'pg';
import { jsonOfNewEntry } from '../domain/match/log-size.js';
import { type GameModel, isOver, type LogEntry, type Tenure } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import { INSERTED_COLUMNS, RARELY_UPDATED_COLUMNS, UPDATED_COLUMNS, type WrittenColumn } from './game-columns.js';
import { IS_FOR_PEOPLE, TAKES_ANNOUNCEMENTS } from './hooks.js';
import { SEGMENT_ENTRIES } from './log-segments.js';
import type { OutboxEntry, StoredKey } from './records.js';
import { ATTEMPT_LOCK_TIMEOUT_MS, LOCKED, writeWhenUnlocked } from './row-locks.js';

export interface Change {
  /** With the `lockVersion` that it was loaded at. */
  game: GameModel;
  /** As it was loaded. */
  before: GameModel;
  tenures: Tenure[];
  moves: LogEntry[];
  outbox: OutboxEntry[];
  key: StoredKey | null;
  now: Date;
}

interface Saved {
  /** Whether this change, or another in the same batch, queued a delivery. */
  hasDeliveries: boolean;
}

const MOVE_FORMAT = 1;
/** Long enough for the last notifications to be sent, and for the players to have a last look. */
const COMPACT_AFTER_END_MS = 30_000;

/** Null if the change leaves the game's `compact_at` as it is. */
function compactionTime({ game, before, now }: Change): Date | null {
  if (isOver(game)) return new Date(now.getTime() + COMPACT_AFTER_END_MS);
  const segmentsIn = ({ version }: GameModel) => Math.floor(version / SEGMENT_ENTRIES);
  return segmentsIn(game) > segmentsIn(before) ? now : null;
}

/**
 * A condition that is always true, and applies settings until the statement commits. The lock timeout is for rows other
 * than the game's, such as a player's. When it expires, the batch is split and the blocked write polls.
 */
const APPLY_SETTINGS = `(
  SELECT set_config('lock_timeout', '${ATTEMPT_LOCK_TIMEOUT_MS}', true)
    || CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) ELSE '' END
) IS NOT NULL`;

/** Each job's values start with these, and continue with the game's columns. */
const LEADING_VALUES = {
  id: 'text',
  lock_version: 'int',
  now: 'timestamptz',
  compact_at: 'timestamptz',
  moves: 'json',
  tenures: 'json',
  keys: 'json',
  outbox: 'json',
};

/** Writes these columns of `games` from the rows of `job`, and returns each written game's `id`. */
type GameStatement = (columns: string[]) => string;

const insertGames: GameStatement = (columns) => `
  INSERT INTO games (id, revision, compact_at, ${columns})
  SELECT id, lock_version + 1, compact_at, ${columns} FROM job RETURNING id`;

/** A finished game's result is null only if it was damaged, and then the stored value is kept. */
const NEW_RESULT = "coalesce(job.result, CASE WHEN job.status = 'finished' THEN games.result END)";

/**
 * The jobs whose game is unchanged and could be locked. The `LIMIT` drops no row: it lowers the planner's estimate to one
 * row, so that the update finds each game by its key. A cached plan that scanned a small table would keep scanning it
 * as it grew.
 */
const UNCHANGED_AND_UNLOCKED = `(
  SELECT job.* FROM job,
  LATERAL (SELECT FROM games WHERE id = job.id AND revision = job.lock_version FOR NO KEY UPDATE SKIP LOCKED) locked
  LIMIT (SELECT NULL::int)
)`;

const updateGames: GameStatement = (columns) => {
  const assignments = columns.map((name) => `${name} = ${name === 'result' ? NEW_RESULT : `job.${name}`}`);
  return `
    UPDATE games SET
      revision = job.lock_version + 1, compact_at = coalesce(job.compact_at, games.compact_at), archived_at = NULL, ${assignments}
    FROM ${UNCHANGED_AND_UNLOCKED} job WHERE games.id = job.id RETURNING games.id`;
};

/**
 * Defines `game`, with one row for each game that was written. The row holds the lists to store with that game. Jobs are
 * matched by game id, which `writeWhenUnlocked` keeps unique within a batch.
 */
function writtenGames(statement: GameStatement, columns: string[], jobs: string[][]): string {
  // A first row of nulls gives the placeholders their types. It is filtered out together with the batch's padding.
  const types = [
    ...Object.values(LEADING_VALUES).map((type) => `NULL::${type}`),
    ...columns.map((name) => `(NULL::games).${name}`),
  ];
  const rows = [`(NULL, ${types})`, ...jobs.map((values, job) => `(${job}, ${values})`)];
  return `
    job AS (SELECT * FROM (VALUES ${rows}) job (job, ${Object.keys(LEADING_VALUES)}, ${columns}) WHERE id IS NOT NULL),
    written AS (${statement(columns)}),
    game AS (SELECT job, id, now, tenures, moves, keys, outbox FROM job JOIN written USING (id) WHERE ${APPLY_SETTINGS})`;
}

/**
 * Every other row is joined to `game`, so none is written unless its game is. Hooks are locked as they are read, so
 * that a concurrent deletion cannot fail a move.
 */
const withRelatedRows = (games: string) => `
  WITH ${games},
  new_tenures AS (
    INSERT INTO tenures (
      game_id, number, seat, player_id, account_id, bot, name, reactions, autopilot, forced_moves, plan,
      from_version, to_version, to_seq, removed
    )
    SELECT
      game.id, number, seat, player->>'id', player->>'accountId', bot, name, reactions, autopilot, "forcedMoves", plan,
      "fromVersion", "toVersion", "toSeq", removed
    FROM game, json_to_recordset(game.tenures) AS tenure(
      number int, seat int, player json, bot text, name text, reactions text, autopilot boolean,
      "forcedMoves" text, plan json, "fromVersion" int, "toVersion" int, "toSeq" int, removed boolean
    )
    ON CONFLICT (game_id, number) DO UPDATE SET
      reactions = excluded.reactions, autopilot = excluded.autopilot, forced_moves = excluded.forced_moves,
      plan = excluded.plan, to_version = excluded.to_version, to_seq = excluded.to_seq, removed = excluded.removed,
      archived_at = NULL, game_created_at = NULL
  ),
  new_moves AS (
    INSERT INTO moves (game_id, format, last_seq, version, rules_revision, seat, by, action, events, drawn, back, back_format, at)
    SELECT game.id, ${MOVE_FORMAT}, move.*
    FROM game, json_to_recordset(game.moves) AS move(
      "lastSeq" int, version int, revision int, seat int, by text, action json, events json, drawn int[],
      back json, "backFormat" int, at timestamptz
    )
  ),
  new_key AS (
    INSERT INTO idempotency_keys (game_id, player_id, key, fingerprint, receipt, created_at)
    SELECT game.id, used.*
    FROM game, json_to_recordset(game.keys) AS used("playerId" text, key text, fingerprint text, receipt json, "createdAt" timestamptz)
  ),
  new_deliveries AS (
    INSERT INTO deliveries (id, hook_id, notice, status, attempts, failures, due_at, created_at)
    SELECT 'msg_' || replace(gen_random_uuid()::text, '-', ''), hook.id, entry.notice, 'pending', '[]', 0, game.now, game.now
    FROM game, json_to_recordset(game.outbox) AS entry(notice json, "playerIds" text[], "chatHooks" text[], "announcedTo" text[]),
    LATERAL (
      SELECT id FROM hooks
      WHERE (game_id = game.id OR player_id = ANY (entry."playerIds")) AND coalesce(game_id, game.id) = game.id
        AND off_because IS NULL AND (
          entry.notice->>'type' = ANY (types)
            AND (NOT ${IS_FOR_PEOPLE} OR CASE WHEN game_id IS NULL THEN 'player' ELSE 'game' END = ANY (entry."chatHooks"))
          OR coalesce(game_id, player_id) = ANY (entry."announcedTo") AND ${TAKES_ANNOUNCEMENTS}
        )
      FOR KEY SHARE
    ) hook
    RETURNING id
  )
  SELECT job, EXISTS (SELECT FROM new_deliveries) AS "hasDeliveries" FROM game`;

function batchedWrite(name: string, statement: GameStatement, columns: WrittenColumn[]) {
  const names = columns.map((column) => column.name);
  const write = batchedStatement<Saved>({
    name,
    valuesPerJob: Object.keys(LEADING_VALUES).length + columns.length,
    text: (jobs) => withRelatedRows(writtenGames(statement, names, jobs)),
  });
  return (database: Database, change: Change) => {
    const { game, before, moves, key, outbox, now } = change;
    // Writing a tenure takes it out of the archive.
    const tenures = isOver(before) ? game.tenures : change.tenures;
    const lists = [tenures, key ? [key] : [], outbox].map((list) => JSON.stringify(list));
    const entries = `[${moves.map(jsonOfNewEntry)}]`;
    const values = columns.map((column) => column.valueIn(game));
    return write(database, [game.id, game.lockVersion, now, compactionTime(change), entries, ...lists, ...values]);
  };
}

const create = batchedWrite('create', insertGames, INSERTED_COLUMNS);
const update = batchedWrite('update', updateGames, UPDATED_COLUMNS);
const updateAll = batchedWrite('update-all', updateGames, [...UPDATED_COLUMNS, ...RARELY_UPDATED_COLUMNS]);

/** A transition replaces these values and never modifies them, so they are compared by identity. */
function statementFor({ game, before }: Change) {
  if (game.lockVersion === 0) return create;
  return RARELY_UPDATED_COLUMNS.some(({ valueIn }) => valueIn(game) !== valueIn(before)) ? updateAll : update;
}

/** Two requests for one rematch create a game with the same id. */
const RACED_KEYS = ['idempotency_keys_pkey', 'games_pkey'];

/** Returns undefined, having stored nothing, if another request wrote the game or used the key first. Reload and retry. */
export function save(database: Database, change: Change): Promise<Saved | undefined> {
  const { id, lockVersion } = change.game;
  return writeWhenUnlocked(database, id, async () => {
    try {
      const saved = await statementFor(change)(database, change);
      if (saved) return saved;
    } catch (error) {
      if (error instanceof pg.DatabaseError && RACED_KEYS.includes(error.constraint ?? '')) return undefined;
      throw error;
    }
    // If nobody has changed the game, the update skipped it because it was locked.
    const { rowCount } = await database.pool.query('SELECT FROM games WHERE id = $1 AND revision = $2', [
      id,
      lockVersion,
    ]);
    return rowCount === 1 ? LOCKED : undefined;
  });
}
