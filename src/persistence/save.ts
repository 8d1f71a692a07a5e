/** The one write of a request: the game, its seats, its moves, its notices and the idempotency key, all or nothing. */
import pg from 'pg';
import type { GameModel, LogEntry, Tenure } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import { LOCKED, writeWhenUnlocked } from './game-locks.js';
import { MOVE_FORMAT, type OutboxEntry, type StoredKey } from './records.js';

export interface Change {
  /** With the revision that it was loaded at. */
  game: GameModel;
  tenures: Tenure[];
  moves: LogEntry[];
  outbox: OutboxEntry[];
  key: StoredKey | null;
  now: Date;
}

/** For rows other than the game's, such as a player's. After it, the batch is split and the blocked write polls. */
const LOCK_TIMEOUT_MS = 100;

type Columns = Record<string, (game: GameModel) => unknown>;

const CHANGING: Columns = {
  status: (game) => game.status,
  practice: (game) => game.practice,
  draws: (game) => game.draws,
  state: (game) => game.state,
  state_format: (game) => game.stateFormat,
  version: (game) => game.version,
  asked_at: (game) => game.askedAt,
  last_seq: (game) => game.lastSeq,
  waiting_on: (game) => game.waitingOn,
  result: (game) => game.result,
  // `pg` would send an array as a PostgreSQL array.
  attendance: (game) => JSON.stringify(game.attendance),
  undo: (game) => game.undo,
  recapped_seq: (game) => game.recappedSeq,
  due_at: (game) => game.dueAt,
  think_at: (game) => game.thinkAt,
  updated_at: (game) => game.updatedAt,
};

const EVERY: Columns = {
  ...CHANGING,
  ruleset: (game) => game.ruleset,
  name: (game) => game.name,
  visibility: (game) => game.visibility,
  host_id: (game) => game.host.id,
  account_id: (game) => game.host.accountId,
  ref: (game) => game.ref,
  invite: (game) => game.invite,
  seat_count: (game) => game.seatCount,
  options: (game) => game.options,
  pack_id: (game) => game.packId,
  seed: (game) => game.seed,
  seed_hash: (game) => game.seedHash,
  chance_method: (game) => game.chanceMethod,
  clock: (game) => game.clock,
  imported: (game) => game.imported,
  fork_of: (game) => game.forkOf,
  created_at: (game) => game.createdAt,
};

/** A change's values are these, and then its columns. */
const SHARED_VALUES = ['id', 'revision', 'now', 'tenures', 'moves', 'keys', 'mailings'];

function insertGame([id, revision]: string[], values: string[]): string {
  return `INSERT INTO games (id, revision, ${Object.keys(EVERY)}) VALUES (${id}, ${revision} + 1, ${values})`;
}

function updateGame([id, revision]: string[], values: string[]): string {
  const settings = Object.keys(CHANGING).map((name, column) =>
    // A finished game's result is null only if it was damaged, and then the stored value is kept.
    name === 'result'
      ? `result = coalesce(${values[column]}, CASE WHEN ${values[0]} = 'finished' THEN result END)`
      : `${name} = ${values[column]}`,
  );
  return `UPDATE games SET revision = ${revision} + 1, ${settings}
    WHERE id = (SELECT id FROM games WHERE id = ${id} AND revision = ${revision} FOR NO KEY UPDATE SKIP LOCKED)`;
}

/** `game` has a row for each game that was written, with the lists of rows that go with it. */
function gamesWritten(writeGame: typeof updateGame, jobs: string[][]): string {
  const writes = jobs.map((values, job) => {
    const [, , now, ...lists] = values.slice(0, SHARED_VALUES.length);
    const write = writeGame(values, values.slice(SHARED_VALUES.length));
    return `game_${job} AS (${write} RETURNING ${job}, id, ${now}::timestamptz, ${lists.map((list) => `${list}::json`)})`;
  });
  const all = jobs.map((_values, job) => `SELECT * FROM game_${job}`).join(' UNION ALL ');
  return `${writes}, game (job, id, now, tenures, moves, keys, mailings) AS (${all})`;
}

/**
 * Every other row is joined to `game`, so none is written unless the game is. Hooks are locked as they are
 * read, so that deleting one at that moment cannot fail a move.
 */
const withItsRows = (games: string) => `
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
    SELECT 'msg_' || replace(gen_random_uuid()::text, '-', ''), hook.id, mailing.notice, 'pending', '[]', 0, game.now, game.now
    FROM game, json_to_recordset(game.mailings) AS mailing(notice json, "playerIds" text[], "chatHooks" text[]),
    LATERAL (
      SELECT id FROM hooks
      WHERE (game_id = game.id OR player_id = ANY (mailing."playerIds")) AND coalesce(game_id, game.id) = game.id
        AND off_because IS NULL AND mailing.notice->>'type' = ANY (types)
        AND (format = 'standard' OR CASE WHEN game_id IS NULL THEN 'player' ELSE 'game' END = ANY (mailing."chatHooks"))
      FOR KEY SHARE
    ) hook
    RETURNING id
  )
  SELECT job, EXISTS (SELECT FROM new_deliveries) AS mailed FROM game`;

function writer(name: string, writeGame: typeof updateGame, columns: Columns) {
  const readers = Object.values(columns);
  const write = batchedStatement<{ mailed: boolean }>({
    name,
    lockTimeoutMs: LOCK_TIMEOUT_MS,
    valuesPerJob: SHARED_VALUES.length + readers.length,
    text: (jobs) => withItsRows(gamesWritten(writeGame, jobs)),
  });
  return (database: Database, { game, tenures, moves, key, outbox, now }: Change) => {
    const lists = [tenures, moves, key ? [key] : [], outbox].map((list) => JSON.stringify(list));
    return write(database, [game.id, game.lockVersion, now, ...lists, ...readers.map((read) => read(game))]);
  };
}

const create = writer('create', insertGame, EVERY);
const update = writer('update', updateGame, CHANGING);

/**
 * Gives nothing if another request wrote the game or used the key first. Then nothing was stored: load and try again.
 * `mailed` may also be true because of a change that shared the statement.
 */
export function save(database: Database, change: Change): Promise<{ mailed: boolean } | undefined> {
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
