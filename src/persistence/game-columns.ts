/**
 * Maps each field of a game to its column. The load, the lists and the save are all built from these tables, and a
 * field that is added to the model does not compile until it is listed here.
 */
import type { GameHeader, GameModel } from '../domain/match/model.js';

interface Column {
  name: string;
  /**
   * `key` columns identify the row and guard its update. `once` columns are written only by the insert, and `rarely`
   * columns only when one of them has changed.
   */
  write: 'key' | 'once' | 'rarely' | 'always';
  /** For values that need converting. `pg` would send an array as a PostgreSQL array, and JSON has no dates. */
  type?: 'jsonArray' | 'time';
}

type ColumnsFor<Fields> = {
  [Field in keyof Fields]-?: NonNullable<Fields[Field]> extends Date ? Column & { type: 'time' } : Column;
};

/** These come from other tables. */
type JoinedFields = 'host' | 'tenures' | 'keptPlayers';
type StoredFields = Omit<GameModel, JoinedFields>;

const HEADER_COLUMNS: ColumnsFor<Omit<GameHeader, JoinedFields>> = {
  id: { name: 'id', write: 'key' },
  ruleset: { name: 'ruleset', write: 'once' },
  name: { name: 'name', write: 'rarely' },
  status: { name: 'status', write: 'always' },
  visibility: { name: 'visibility', write: 'rarely' },
  practice: { name: 'practice', write: 'always' },
  ref: { name: 'ref', write: 'rarely' },
  invite: { name: 'invite', write: 'rarely' },
  seatCount: { name: 'seat_count', write: 'rarely' },
  options: { name: 'options', write: 'rarely' },
  packId: { name: 'pack_id', write: 'once' },
  seedHash: { name: 'seed_hash', write: 'once' },
  version: { name: 'version', write: 'always' },
  waitingOn: { name: 'waiting_on', write: 'always' },
  result: { name: 'result', write: 'always' },
  clock: { name: 'clock', write: 'rarely' },
  attendance: { name: 'attendance', write: 'always', type: 'jsonArray' },
  imported: { name: 'imported', write: 'once' },
  forkOf: { name: 'fork_of', write: 'rarely' },
  seriesId: { name: 'series_id', write: 'rarely' },
  rematchId: { name: 'rematch_id', write: 'rarely' },
  keptFor: { name: 'kept_for', write: 'rarely' },
  closesAt: { name: 'closes_at', write: 'rarely', type: 'time' },
  hidden: { name: 'hidden', write: 'rarely' },
  createdAt: { name: 'created_at', write: 'once', type: 'time' },
  updatedAt: { name: 'updated_at', write: 'always', type: 'time' },
};

const GAME_COLUMNS: ColumnsFor<StoredFields> = {
  ...HEADER_COLUMNS,
  seed: { name: 'seed', write: 'once' },
  chanceMethod: { name: 'chance_method', write: 'once' },
  draws: { name: 'draws', write: 'always' },
  state: { name: 'state', write: 'always' },
  stateFormat: { name: 'state_format', write: 'always' },
  askedAt: { name: 'asked_at', write: 'always' },
  lastSeq: { name: 'last_seq', write: 'always' },
  logBytes: { name: 'log_bytes', write: 'always' },
  hostTalk: { name: 'host_talk', write: 'rarely' },
  lockVersion: { name: 'revision', write: 'key' },
  undo: { name: 'undo', write: 'always' },
  recappedSeq: { name: 'recapped_seq', write: 'always' },
  dueAt: { name: 'due_at', write: 'always', type: 'time' },
  searchAt: { name: 'think_at', write: 'always', type: 'time' },
};

const COLUMNS = Object.entries(GAME_COLUMNS) as [keyof StoredFields, Column][];

/** SQL for a `Player` as JSON, from the row of `players` that has this alias. Null if an outer join found none. */
export const playerJson = (alias: string) => `
  CASE WHEN ${alias}.id IS NOT NULL THEN json_build_object(
    'id', ${alias}.id, 'name', ${alias}.name, 'accountId', coalesce(${alias}.owner_id, ${alias}.id), 'key', ${alias}.key,
    'holidays', ${alias}.holidays, 'timeZone', ${alias}.time_zone
  ) END`;

/** Release 0.1.0 stored no places, so with its results `finalState` is read too, and `repair.ts` derives them. */
const JOINED_FIELDS = `
  CASE WHEN game.status = 'finished' AND game.result::text NOT LIKE '%"places":%' THEN
    json_build_object('state', game.state, 'format', game.state_format)
  END AS "finalState",
  CASE WHEN game.kept_for IS NOT NULL THEN
    (SELECT json_agg(${playerJson('kept')}) FROM players kept WHERE kept.id = ANY (game.kept_for))
  END AS "keptPlayers",
  (SELECT ${playerJson('host')} FROM players host WHERE host.id = game.host_id) AS host,
  (
    SELECT coalesce(json_agg(json_build_object(
      'number', tenure.number, 'seat', tenure.seat, 'bot', tenure.bot, 'name', tenure.name,
      'reactions', tenure.reactions, 'autopilot', tenure.autopilot, 'forcedMoves', tenure.forced_moves, 'plan', tenure.plan,
      'fromVersion', tenure.from_version, 'toVersion', tenure.to_version, 'toSeq', tenure.to_seq, 'removed', tenure.removed,
      'player', (SELECT ${playerJson('holder')} FROM players holder WHERE holder.id = tenure.player_id)
    ) ORDER BY tenure.number), '[]')
    FROM tenures tenure WHERE tenure.game_id = game.id
  ) AS tenures`;

function selectList(columns: Record<string, Column>): string {
  const own = Object.entries(columns).map(([field, { name }]) => `game.${name} AS "${field}"`);
  return [...own, JOINED_FIELDS].join(', ');
}

/** Select lists for a row of `games` with the alias `game`. */
export const SELECT_HEADER = selectList(HEADER_COLUMNS);
export const SELECT_GAME = selectList(GAME_COLUMNS);

const TIME_FIELDS = COLUMNS.filter(([, { type }]) => type === 'time').map(([field]) => field);

/** Turns the timestamps of a row that was read as JSON into dates, in place. */
export function parseTimes<Game extends GameHeader>(game: Game): Game {
  const fields: Partial<Record<keyof StoredFields, unknown>> = game;
  for (const field of TIME_FIELDS) {
    const time = fields[field];
    if (typeof time === 'string') fields[field] = new Date(time);
  }
  return game;
}

export interface WrittenColumn {
  name: string;
  valueIn(game: GameModel): unknown;
}

function columnsWritten(when: Column['write']): WrittenColumn[] {
  return COLUMNS.filter(([, { write }]) => write === when).map(([field, { name, type }]) => ({
    name,
    valueIn: (game) => (type === 'jsonArray' ? JSON.stringify(game[field]) : game[field]),
  }));
}

/** No list has the `key` columns. */
export const UPDATED_COLUMNS = columnsWritten('always');
export const RARELY_UPDATED_COLUMNS: WrittenColumn[] = [
  ...columnsWritten('rarely'),
  { name: 'host_id', valueIn: (game) => game.host.id },
  { name: 'account_id', valueIn: (game) => game.host.accountId },
];
export const INSERTED_COLUMNS = [...UPDATED_COLUMNS, ...RARELY_UPDATED_COLUMNS, ...columnsWritten('once')];
