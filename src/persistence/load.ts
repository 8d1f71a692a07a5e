/** The one read of a request: who is calling, the game with its seats, and any earlier use of the idempotency key. */

import type { GameModel, Player } from '../domain/match/model.js';
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import type { StoredKey } from './records.js';
import { repairGame } from './repair.js';

export interface Lookup {
  tokenHash: string | null;
  subPlayerKey: string | null;
  idempotencyKey: string | null;
  /** If null, the game that the idempotency key was used for. */
  gameId: string | null;
}

export interface Loaded {
  account: Player | null;
  /** Whether this is the first use of a newly issued token. */
  tokenIsNew: boolean | null;
  subPlayer: Player | null;
  earlier: Pick<StoredKey, 'fingerprint' | 'receipt'> | null;
  game: GameModel | null;
}

const playerJson = (table: string) => `
  CASE WHEN ${table}.id IS NOT NULL THEN json_build_object(
    'id', ${table}.id, 'name', ${table}.name, 'accountId', coalesce(${table}.owner_id, ${table}.id), 'key', ${table}.key,
    'holidays', ${table}.holidays
  ) END`;

/** The plan is kept while tables grow. `OFFSET 0` makes each row a lookup, where a plain join might read its whole table. */
const oneRow = (name: string, table: string, condition: string) =>
  `LEFT JOIN LATERAL (SELECT * FROM ${table} WHERE ${condition} OFFSET 0) ${name} ON true`;

const selectFor = (requests: string[]) => `
  SELECT
    request.job,
    ${playerJson('account')} AS account,
    account.next_token_hash = request.token AS "tokenIsNew",
    ${playerJson('sub')} AS "subPlayer",
    CASE WHEN used.key IS NOT NULL THEN json_build_object('fingerprint', used.fingerprint, 'receipt', used.receipt) END AS earlier,
    game.id, game.ruleset, game.name, game.status, game.visibility, game.practice, game.ref, game.invite,
    game.seat_count AS "seatCount", game.options, game.pack_id AS "packId",
    game.seed, game.seed_hash AS "seedHash", game.chance_method AS "chanceMethod", game.draws,
    game.state, game.state_format AS "stateFormat", game.version, game.asked_at AS "askedAt",
    game.last_seq AS "lastSeq", game.revision AS "lockVersion", game.waiting_on AS "waitingOn", game.result,
    game.clock, game.attendance, game.undo, game.recapped_seq AS "recappedSeq", game.imported, game.fork_of AS "forkOf",
    game.due_at AS "dueAt", game.think_at AS "thinkAt", game.created_at AS "createdAt", game.updated_at AS "updatedAt",
    (SELECT ${playerJson('host')} FROM players host WHERE host.id = game.host_id) AS host,
    (
      SELECT coalesce(json_agg(json_build_object(
        'number', tenure.number, 'seat', tenure.seat, 'bot', tenure.bot, 'name', tenure.name,
        'reactions', tenure.reactions, 'autopilot', tenure.autopilot,
        'fromVersion', tenure.from_version, 'toVersion', tenure.to_version, 'toSeq', tenure.to_seq,
        'player', (SELECT ${playerJson('holder')} FROM players holder WHERE holder.id = tenure.player_id)
      ) ORDER BY tenure.number), '[]')
      FROM tenures tenure WHERE tenure.game_id = game.id
    ) AS tenures
  FROM (VALUES ${requests}) request (job, game_id, token, sub_key, key)
  ${oneRow('account', 'players', 'request.token IN (token_hash, next_token_hash)')}
  ${oneRow('sub', 'players', 'owner_id = account.id AND key = request.sub_key')}
  ${oneRow('used', 'idempotency_keys', 'player_id = CASE WHEN request.sub_key IS NULL THEN account.id ELSE sub.id END AND key = request.key')}
  ${oneRow('game', 'games', 'id = coalesce(request.game_id, used.game_id)')}`;

type Row = Omit<Loaded, 'game'> & (GameModel | { id: null }) & { job: number };

/** Each comes as one JSON value, which is far quicker to read than forty columns. */
const read = batchedStatement<{ loaded: Row }>({
  name: 'load',
  valuesPerJob: 4,
  text(jobs) {
    const requests = jobs.map((values, job) => `(${job}, ${values.map((value) => `${value}::text`)})`);
    return `SELECT job, row_to_json(loaded) AS loaded FROM (${selectFor(requests)}) loaded`;
  },
});

const TIMES = ['dueAt', 'thinkAt', 'createdAt', 'updatedAt'] as const;

export async function load(database: Database, lookup: Lookup): Promise<Loaded> {
  const row = await read(database, [lookup.gameId, lookup.tokenHash, lookup.subPlayerKey, lookup.idempotencyKey]);
  if (!row) throw new Error('The load statement gave no row');
  const { job: _job, account, tokenIsNew, subPlayer, earlier, ...game } = row.loaded;
  if (game.id === null) return { account, tokenIsNew, subPlayer, earlier, game: null };
  for (const time of TIMES) game[time] &&= new Date(game[time]);
  return { account, tokenIsNew, subPlayer, earlier, game: repairGame(database, game) };
}

export async function loadGame(database: Database, gameId: string): Promise<GameModel | null> {
  return (await load(database, { tokenHash: null, subPlayerKey: null, idempotencyKey: null, gameId })).game;
}
