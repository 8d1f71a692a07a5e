/** A request's single write: the game, its seats, its log entries, its outbox entries and the idempotency key, atomically. */
import pg from 'pg';
import type { GameModel, LogEntry, Tenure } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import { INSERTED_COLUMNS, UPDATED_COLUMNS, type WrittenColumn } from './game-columns.js';
import type { OutboxEntry, StoredKey } from './records.js';
import { ATTEMPT_LOCK_TIMEOUT_MS, LOCKED, writeWhenUnlocked } from './row-locks.js';

export interface Change {
  /** With the `lockVersion` that it was loaded at. */
  game: GameModel;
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

/**
 * A condition that is always true, and applies settings until the statement commits. The lock timeout is for rows other
 * than the game's, such as a player's. When it expires, the batch is split and the blocked write polls.
 */
const APPLY_SETTINGS = `(
  SELECT set_config('lock_timeout', '${ATTEMPT_LOCK_TIMEOUT_MS}', true)
    || CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) ELSE '' END
) IS NOT NULL`;

/** Each job's values start with these, and continue with the game's columns. */
const LEADING_VALUES = ['id', 'lockVersion', 'now', 'tenures', 'moves', 'keys', 'outbox'];

/** Takes the placeholders of the leading values, and of each column by name. */
type GameStatement = (leading: string[], columns: Record<string, string | undefined>) => string;

const insertGame: GameStatement = ([id, lockVersion], columns) => `
  INSERT INTO games (id, revision, ${Object.keys(columns)}) VALUES (${id}, ${lockVersion} + 1, ${Object.values(columns)})`;

const updateGame: GameStatement = ([id, lockVersion], columns) => {
  // A finished game's result is null only if it was damaged, and then the stored value is kept.
  const result = `coalesce(${columns.result}, CASE WHEN ${columns.status} = 'finished' THEN result END)`;
  const assignments = Object.entries({ ...columns, result }).map(([name, value]) => `${name} = ${value}`);
  return `
    UPDATE games SET revision = ${lockVersion} + 1, ${assignments}
    WHERE id = (SELECT id FROM games WHERE id = ${id} AND revision = ${lockVersion} FOR NO KEY UPDATE SKIP LOCKED)`;
};

/** Defines `game`, with one row for each game that was written. The row holds the lists to store with that game. */
function writtenGames(statement: GameStatement, columns: WrittenColumn[], jobs: string[][]): string {
  const writes = jobs.map((values, job) => {
    const leading = values.slice(0, LEADING_VALUES.length);
    const byName = Object.fromEntries(columns.map(({ name }, index) => [name, values[leading.length + index]]));
    const [, , now, ...lists] = leading;
    const returned = [job, 'id', `${now}::timestamptz`, ...lists.map((list) => `${list}::json`)];
    return `game_${job} AS (${statement(leading, byName)} RETURNING ${returned})`;
  });
  const all = jobs.map((_values, job) => `SELECT * FROM game_${job}`).join(' UNION ALL ');
  return `${writes}, game (job, id, now, tenures, moves, keys, outbox) AS (
    SELECT * FROM (${all}) written WHERE ${APPLY_SETTINGS}
  )`;
}

/**
 * Every other row is joined to `game`, so none is written unless its game is. Hooks are locked as they are read, so
 * that a concurrent deletion cannot fail a move.
 */
const withRelatedRows = (games: string) => `
  WITH ${games},
  new_tenures AS (
    INSERT INTO tenures (
      game_id, number, seat, player_id, account_id, bot, name, reactions, autopilot, from_version, to_version, to_seq
    )
    SELECT
      game.id, number, seat, player->>'id', player->>'accountId', bot, name, reactions, autopilot,
      "fromVersion", "toVersion", "toSeq"
    FROM game, json_to_recordset(game.tenures) AS tenure(
      number int, seat int, player json, bot text, name text, reactions text, autopilot boolean,
      "fromVersion" int, "toVersion" int, "toSeq" int
    )
    ON CONFLICT (game_id, number) DO UPDATE SET
      reactions = excluded.reactions, autopilot = excluded.autopilot,
      to_version = excluded.to_version, to_seq = excluded.to_seq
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
    FROM game, json_to_recordset(game.outbox) AS entry(notice json, "playerIds" text[], "chatHooks" text[]),
    LATERAL (
      SELECT id FROM hooks
      WHERE (game_id = game.id OR player_id = ANY (entry."playerIds")) AND coalesce(game_id, game.id) = game.id
        AND off_because IS NULL AND entry.notice->>'type' = ANY (types)
        AND (format = 'standard' OR CASE WHEN game_id IS NULL THEN 'player' ELSE 'game' END = ANY (entry."chatHooks"))
      FOR KEY SHARE
    ) hook
    RETURNING id
  )
  SELECT job, EXISTS (SELECT FROM new_deliveries) AS "hasDeliveries" FROM game`;

function batchedWrite(name: string, statement: GameStatement, columns: WrittenColumn[]) {
  const write = batchedStatement<Saved>({
    name,
    valuesPerJob: LEADING_VALUES.length + columns.length,
    text: (jobs) => withRelatedRows(writtenGames(statement, columns, jobs)),
  });
  return (database: Database, { game, tenures, moves, key, outbox, now }: Change) => {
    const lists = [tenures, moves, key ? [key] : [], outbox].map((list) => JSON.stringify(list));
    const values = columns.map((column) => column.valueIn(game));
    return write(database, [game.id, game.lockVersion, now, ...lists, ...values]);
  };
}

const create = batchedWrite('create', insertGame, INSERTED_COLUMNS);
const update = batchedWrite('update', updateGame, UPDATED_COLUMNS);

/** Returns undefined, having stored nothing, if another request wrote the game or used the key first. Reload and retry. */
export function save(database: Database, change: Change): Promise<Saved | undefined> {
  const { id, lockVersion } = change.game;
  return writeWhenUnlocked(database, id, async () => {
    try {
      const saved = await (lockVersion === 0 ? create : update)(database, change);
      if (saved) return saved;
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.constraint === 'idempotency_keys_pkey') return undefined;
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
