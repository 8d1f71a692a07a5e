/** Pages of games, newest first, and the fields that rank a player's games by deadline. */
import { LIMITS } from '../contract/common.js';
import type { InboxQuery } from '../contract/requests.js';
import type { GameTiming } from '../domain/match/deadline-order.js';
import { type GameHeader, isOver, type Player, type Status } from '../domain/match/model.js';
import type { Database } from './database.js';
import { parseTimes, SELECT_HEADER } from './game-columns.js';
import { repairHeader, repairTiming } from './repair.js';

export interface Page {
  limit: number;
  status?: Status | undefined;
  ruleset?: string | undefined;
  /** The last game of the previous page. */
  after?: { createdAt: Date; id: string } | undefined;
}

/** Ends a WHERE clause. It takes `pageValues` as $1 to $5, so a query's own values start at $6. */
const AND_PAGE = `
  AND ($1::text IS NULL OR game.status = $1)
  AND ($2::timestamptz IS NULL OR (game.created_at, game.id) < ($2, $3))
  AND ($5::text IS NULL OR game.ruleset = $5)
  ORDER BY game.created_at DESC, game.id DESC
  LIMIT $4`;

const pageValues = ({ status, after, limit, ruleset }: Page) => [status, after?.createdAt, after?.id, limit, ruleset];

async function listWhere(database: Database, page: Page, condition: string, values: unknown[]): Promise<GameHeader[]> {
  const { rows } = await database.pool.query<{ header: GameHeader }>(
    `SELECT (SELECT row_to_json(header) FROM (SELECT ${SELECT_HEADER}) header) AS header
     FROM games game WHERE ${condition} ${AND_PAGE}`,
    [...pageValues(page), ...values],
  );
  return rows.map(({ header }) => repairHeader(database, parseTimes(header)));
}

const HAS_FREE_SEAT = `status = 'lobby' AND seat_count >
  (SELECT count(*) FROM tenures WHERE game_id = game.id AND to_version IS NULL) +
  (SELECT count(*) FROM players WHERE id = ANY (kept_for))`;

const andFreeSeat = (isWanted: boolean) => (isWanted ? ` AND ${HAS_FREE_SEAT}` : '');

export function listPublicGames(database: Database, page: Page, onlyOpen: boolean): Promise<GameHeader[]> {
  return listWhere(database, page, `visibility = 'public'${andFreeSeat(onlyOpen)}`, []);
}

/** Oldest first. */
export async function listSeriesGames(database: Database, seriesId: string): Promise<GameHeader[]> {
  return (await listWhere(database, { limit: LIMITS.seriesGames }, 'series_id = $6', [seriesId])).reverse();
}

/** Games that an account or its sub-players created. A sub-player gets only those that it may watch. */
export function listGamesByRef(
  database: Database,
  player: Player,
  ref: string,
  page: Page,
  onlyOpen: boolean,
): Promise<GameHeader[]> {
  const condition = `account_id = $6 AND ref = $7${andFreeSeat(onlyOpen)} AND (
    $8 = $6 OR visibility <> 'private' OR host_id = $8 OR $8 = ANY (kept_for)
    OR (SELECT NOT removed FROM tenures WHERE game_id = game.id AND player_id = $8 ORDER BY number DESC LIMIT 1)
  )`;
  return listWhere(database, page, condition, [player.accountId, ref, player.id]);
}

export async function listGamesById(database: Database, ids: string[]): Promise<GameHeader[]> {
  if (ids.length === 0) return [];
  return listWhere(database, { limit: ids.length }, 'id = ANY ($6)', [ids]);
}

/** Selects a player's games. An account's include those of its sub-players. */
export interface InboxFilter {
  player: Player;
  role: NonNullable<InboxQuery['role']>;
  /** The game must be waiting on the player's seat. */
  onlyWaiting: boolean;
}

const holderColumn = ({ key }: Player) => (key === null ? 'account_id' : 'player_id');
const hostColumn = ({ key }: Player) => (key === null ? 'account_id' : 'host_id');

const IS_FORMER = `to_version > 0 AND NOT EXISTS (
  SELECT FROM tenures later WHERE later.game_id = own.game_id AND later.player_id = own.player_id
    AND (later.to_version IS NULL OR (later.removed AND later.number >= own.number))
)`;

/**
 * A query for each of the filter's roles. `id` is the player's placeholder. In a row, `seat` is null unless the player
 * holds it now, and `is_archived` and `archived_at` say the same, each for its own index.
 */
function sourcesOf({ player, role }: InboxFilter, id: string): string[] {
  const tenures = (seat: string, condition: string) => `
    SELECT game_id, ${seat} AS seat, archived_at, game_created_at IS NOT NULL AS is_archived, game_created_at
    FROM tenures own WHERE ${holderColumn(player)} = ${id} AND ${condition}`;
  const byRole = {
    player: tenures('seat', 'to_version IS NULL'),
    host: `
      SELECT id AS game_id, NULL::int AS seat, archived_at, archived_at IS NOT NULL AS is_archived, created_at AS game_created_at
      FROM games WHERE ${hostColumn(player)} = ${id}`,
    former: tenures('NULL::int', IS_FORMER),
  };
  return role === 'any' ? Object.values(byRole) : [byRole[role]];
}

/** Queries for rows of `game_id` and `seat`, in the games that are not archived. */
function currentGames(filter: InboxFilter, id: string): string[] {
  const current = sourcesOf(filter, id).map(
    (rows) => `SELECT game_id, seat FROM (${rows}) own WHERE archived_at IS NULL`,
  );
  return filter.role === 'any' ? [...current, `SELECT id, NULL FROM games WHERE kept_for @> ARRAY[${id}]`] : current;
}

/** The same for archived games, of which a chat bot has any number. So each query reads only the page in `pageValues`. */
function archivedPages(filter: InboxFilter, id: string): string[] {
  return sourcesOf(filter, id).map(
    (rows) => `
      SELECT game_id, NULL::int FROM (
        SELECT DISTINCT game_created_at, game_id FROM (${rows}) own
        WHERE is_archived AND ($2::timestamptz IS NULL OR (game_created_at, game_id) < ($2, $3))
          AND (SELECT status = coalesce($1, status) AND ruleset = coalesce($5, ruleset) FROM games WHERE id = game_id)
        ORDER BY game_created_at DESC, game_id DESC LIMIT $4
      ) page`,
  );
}

const unionOf = (queries: string[]) => queries.join(' UNION ALL ');

/** Whether a row of `games` is running with a clock. Only such a game can have a deadline. */
const IS_TIMED = "(status = 'active' AND clock IS NOT NULL)";

/**
 * If `timedIds` is given, any other running game with a clock is left out.
 * `OFFSET 0` makes the planner start from the player's seats, so the cost does not grow with all games.
 */
export async function listPlayerGames(
  database: Database,
  filter: InboxFilter,
  page: Page,
  timedIds?: string[],
): Promise<GameHeader[]> {
  const mayBeOver = !filter.onlyWaiting && (page.status === undefined || isOver({ status: page.status }));
  const own = [...currentGames(filter, '$6'), ...(mayBeOver ? archivedPages(filter, '$6') : [])];
  const { rows } = await database.pool.query<{ id: string }>(
    `SELECT DISTINCT game.created_at, game.id
     FROM (${unionOf(own)}) own, LATERAL (
       SELECT id, ruleset, created_at, status, waiting_on, ${IS_TIMED} AS is_timed FROM games WHERE id = game_id OFFSET 0
     ) game
     WHERE (NOT $7 OR seat = ANY (waiting_on)) AND ($8::text[] IS NULL OR NOT is_timed OR game.id = ANY ($8)) ${AND_PAGE}`,
    [...pageValues(page), filter.player.id, filter.onlyWaiting, timedIds],
  );
  return listGamesById(
    database,
    rows.map(({ id }) => id),
  );
}

/** Every running game with a clock that passes the filter, in no order. */
export async function findTimedGames({ pool }: Database, filter: InboxFilter, ruleset?: string): Promise<GameTiming[]> {
  const { player, onlyWaiting } = filter;
  const { rows } = await pool.query<GameTiming>(
    `SELECT game.id, clock, attendance, (
       SELECT coalesce(json_agg(json_build_object(
         'seat', seat, 'isOwn', tenure.${holderColumn(player)} = $1, 'holidays', (SELECT holidays FROM players WHERE id = player_id)
       )), '[]')
       FROM tenures tenure WHERE game_id = game.id AND to_version IS NULL AND player_id IS NOT NULL
     ) AS people
     FROM (SELECT game_id, array_agg(seat) AS seats FROM (${unionOf(currentGames(filter, '$1'))}) own GROUP BY game_id) own, LATERAL (
       SELECT id, ruleset, clock, attendance, waiting_on FROM games WHERE id = own.game_id AND ${IS_TIMED} OFFSET 0
     ) game
     WHERE (NOT $2 OR seats && waiting_on) AND ($3::text IS NULL OR ruleset = $3)`,
    [player.id, onlyWaiting, ruleset],
  );
  return rows.map(repairTiming);
}
