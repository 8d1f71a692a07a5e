/** A request's single read: the caller, the game with its seats, and any earlier use of the idempotency key. */
import type { GameModel, Player } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import { parseTimes, playerJson, SELECT_GAME } from './game-columns.js';
import type { StoredKey } from './records.js';
import { repairGame } from './repair.js';
import { suspendedSql } from './suspension.js';

export interface Lookup {
  tokenHash: string | null;
  /** In place of a token, for a caller that the server has identified in another way. */
  playerId?: string | undefined;
  subPlayerKey: string | null;
  idempotencyKey: string | null;
  /** If null, the game that the idempotency key was used for is loaded. */
  gameId: string | null;
}

export interface Loaded {
  /** The token's player. */
  signedIn: Player | null;
  sessionId: string | null;
  /** Whether this is the first use of a newly issued token. */
  tokenIsNew: boolean | null;
  subPlayer: Player | null;
  /** Whether the token's player, its owner or the sub-player is suspended. */
  isSuspended: boolean;
  /** What the first request with this idempotency key stored. */
  earlier: Pick<StoredKey, 'fingerprint' | 'receipt'> | null;
  game: GameModel | null;
}

/** A cached plan outlives the tables' growth. `OFFSET 0` forces a lookup per row, where a plain join might scan the table. */
const joinOne = (alias: string, table: string, condition: string) =>
  `LEFT JOIN LATERAL (SELECT * FROM ${table} WHERE ${condition} OFFSET 0) ${alias} ON true`;

const CALLER_ID = 'CASE WHEN request.sub_key IS NULL THEN signed_in.id ELSE sub.id END';

const selectFor = (requests: string[]) => `
  SELECT
    request.job,
    ${playerJson('signed_in')} AS "signedIn",
    session.id AS "sessionId",
    session.next_token_hash = request.token AS "tokenIsNew",
    ${playerJson('sub')} AS "subPlayer",
    ${suspendedSql('signed_in')} OR sub.suspended_at IS NOT NULL AS "isSuspended",
    CASE WHEN used.key IS NOT NULL THEN json_build_object('fingerprint', used.fingerprint, 'receipt', used.receipt) END AS earlier,
    (SELECT row_to_json(fields) FROM (SELECT ${SELECT_GAME}) fields WHERE game.id IS NOT NULL) AS game
  FROM (VALUES ${requests}) request (job, game_id, token, sub_key, key, player_id)
  ${joinOne('session', 'sessions', 'request.token IN (token_hash, next_token_hash)')}
  ${joinOne('signed_in', 'players', 'id = coalesce(session.player_id, request.player_id)')}
  ${joinOne('sub', 'players', 'owner_id = signed_in.id AND key = request.sub_key')}
  ${joinOne('used', 'idempotency_keys', `player_id = ${CALLER_ID} AND key = request.key`)}
  ${joinOne('game', 'games', 'id = coalesce(request.game_id, used.game_id)')}`;

/** Each row comes as one JSON value, which the driver parses much faster than forty columns. */
const read = batchedStatement<{ loaded: Loaded }>({
  name: 'load',
  valuesPerJob: 5,
  text(jobs) {
    const requests = jobs.map((values, job) => `(${job}, ${values.map((value) => `${value}::text`)})`);
    return `SELECT job, row_to_json(loaded) AS loaded FROM (${selectFor(requests)}) loaded`;
  },
});

export async function load(database: Database, lookup: Lookup): Promise<Loaded> {
  const { gameId, tokenHash, subPlayerKey, idempotencyKey, playerId = null } = lookup;
  const row = await read(database, [gameId, tokenHash, subPlayerKey, idempotencyKey, playerId]);
  if (!row) throw new Error('The load statement returned no row');
  const { signedIn, sessionId, tokenIsNew, subPlayer, isSuspended, earlier, game: stored } = row.loaded;
  const game = stored && repairGame(database, parseTimes(stored));
  return { signedIn, sessionId, tokenIsNew, subPlayer, isSuspended, earlier, game };
}

export async function loadGame(database: Database, gameId: string): Promise<GameModel | null> {
  return (await load(database, { tokenHash: null, subPlayerKey: null, idempotencyKey: null, gameId })).game;
}
