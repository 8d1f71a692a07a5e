/** The one write of a request: the game, its changed seats, its new moves and the idempotency key, all or nothing. */
import pg from 'pg';
import type { Database } from './database.js';
import { MOVE_FORMAT, type StoredGame, type StoredKey, type StoredMove, type Tenure } from './records.js';

export interface Change {
  /** With the revision that it was loaded at. */
  game: StoredGame;
  tenures: Tenure[];
  moves: StoredMove[];
  key: StoredKey | null;
}

const INSERT_GAME = `
  INSERT INTO games (
    id, revision, status, draws, state, state_format, version, asked_at, last_seq, waiting_on, result, bot_due_at, updated_at,
    ruleset, name, visibility, practice, host_id, account_id, ref, invite, seat_count, options, pack_id,
    seed, seed_hash, chance_method, created_at
  ) VALUES (
    $4, $5 + 1, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16,
    $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31
  )`;

const UPDATE_GAME = `
  UPDATE games SET
    revision = $5 + 1, status = $6, draws = $7, state = $8, state_format = $9, version = $10, asked_at = $11,
    last_seq = $12, waiting_on = $13, result = $14, bot_due_at = $15, updated_at = $16
  WHERE id = $4 AND revision = $5`;

/** Every other row is joined to `game`, so none is written unless the game is. */
const withItsRows = (writeGame: string) => `
  WITH game AS (${writeGame} RETURNING id),
  new_tenures AS (
    INSERT INTO tenures (game_id, number, seat, player_id, account_id, bot, reactions, from_version, to_version)
    SELECT game.id, number, seat, player->>'id', player->>'accountId', bot, reactions, "fromVersion", "toVersion"
    FROM game, json_to_recordset($1)
      AS tenure(number int, seat int, player json, bot text, reactions text, "fromVersion" int, "toVersion" int)
    ON CONFLICT (game_id, number) DO UPDATE SET reactions = excluded.reactions, to_version = excluded.to_version
  ),
  new_moves AS (
    INSERT INTO moves (game_id, format, last_seq, version, seat, by, action, events, drawn, back, back_format, at)
    SELECT game.id, ${MOVE_FORMAT}, move.*
    FROM game, json_to_recordset($2) AS move(
      "lastSeq" int, version int, seat int, by text, action json, events json, drawn int[],
      back json, "backFormat" int, at timestamptz
    )
  ),
  new_key AS (
    INSERT INTO idempotency_keys (game_id, player_id, key, fingerprint, receipt, created_at)
    SELECT game.id, used.*
    FROM game, json_to_recordset($3) AS used("playerId" text, key text, fingerprint text, receipt json, "createdAt" timestamptz)
  )
  SELECT id FROM game`;

const CREATE = withItsRows(INSERT_GAME);
const UPDATE = withItsRows(UPDATE_GAME);

function changingValues(game: StoredGame): unknown[] {
  const { id, revision, status, draws, state, stateFormat, version, askedAt, lastSeq, waitingOn, result } = game;
  return [
    id,
    revision,
    status,
    draws,
    state,
    stateFormat,
    version,
    askedAt,
    lastSeq,
    waitingOn,
    result,
    game.botDueAt,
    game.updatedAt,
  ];
}

function fixedValues(game: StoredGame): unknown[] {
  const { ruleset, name, visibility, practice, host, ref, invite, seatCount, options, packId, seed, seedHash } = game;
  const listing = [ruleset, name, visibility, practice, host.id, host.accountId, ref, invite];
  return [...listing, seatCount, options, packId, seed, seedHash, game.chanceMethod, game.createdAt];
}

/** False if another request wrote the game or used the key first. Then nothing was stored: load and try again. */
export async function save({ pool }: Database, { game, tenures, moves, key }: Change): Promise<boolean> {
  const rows = [tenures, moves, key ? [key] : []].map((list) => JSON.stringify(list));
  const values = [...rows, ...changingValues(game)];
  try {
    const written =
      game.revision === 0
        ? await pool.query(CREATE, [...values, ...fixedValues(game)])
        : await pool.query(UPDATE, values);
    return written.rows.length === 1;
  } catch (error) {
    if (error instanceof pg.DatabaseError && error.constraint === 'idempotency_keys_pkey') return false;
    throw error;
  }
}
