/** Pages of games, newest first. */
import type { GameHeader, Player, Status } from '../domain/match/model.js';
import type { Database } from './database.js';
import { parseTimes, SELECT_HEADER } from './game-columns.js';
import { repairHeader } from './repair.js';

export interface Page {
  limit: number;
  status: Status | undefined;
  /** The last game of the previous page. */
  after: { createdAt: Date; id: string } | undefined;
}

/** Ends a WHERE clause. It takes `pageValues` as $1 to $4, so a query's own values start at $5. */
const AND_PAGE = `
  AND ($1::text IS NULL OR game.status = $1)
  AND ($2::timestamptz IS NULL OR (game.created_at, game.id) < ($2, $3))
  ORDER BY game.created_at DESC, game.id DESC
  LIMIT $4`;

const pageValues = ({ status, after, limit }: Page) => [status, after?.createdAt, after?.id, limit];

async function listWhere(database: Database, page: Page, condition: string, values: unknown[]): Promise<GameHeader[]> {
  const { rows } = await database.pool.query<{ header: GameHeader }>(
    `SELECT (SELECT row_to_json(header) FROM (SELECT ${SELECT_HEADER}) header) AS header
     FROM games game WHERE ${condition} ${AND_PAGE}`,
    [...pageValues(page), ...values],
  );
  return rows.map(({ header }) => repairHeader(database, parseTimes(header)));
}

export function listPublicGames(database: Database, page: Page): Promise<GameHeader[]> {
  return listWhere(database, page, "visibility = 'public'", []);
}

/** Games that an account or its sub-players created. A sub-player gets only those that it may watch. */
export function listGamesByRef(database: Database, player: Player, ref: string, page: Page): Promise<GameHeader[]> {
  const condition = `account_id = $5 AND ref = $6 AND (
    $7 = $5 OR visibility <> 'private' OR host_id = $7 OR EXISTS (SELECT FROM tenures WHERE game_id = game.id AND player_id = $7)
  )`;
  return listWhere(database, page, condition, [player.accountId, ref, player.id]);
}

/**
 * Games in which a player, or any sub-player of an account, holds a seat. With `onlyWaiting`, the game must be waiting
 * on that seat. `OFFSET 0` makes the planner start from the player's seats, so the cost does not grow with all games.
 */
export async function listPlayerGames(
  database: Database,
  player: Player,
  onlyWaiting: boolean,
  page: Page,
): Promise<GameHeader[]> {
  const { rows } = await database.pool.query<{ id: string }>(
    `SELECT DISTINCT game.created_at, game.id
     FROM tenures, LATERAL (SELECT id, created_at, status, waiting_on FROM games WHERE id = game_id OFFSET 0) game
     WHERE ${player.key === null ? 'account_id' : 'player_id'} = $5 AND to_version IS NULL
       AND (NOT $6 OR seat = ANY (waiting_on)) ${AND_PAGE}`,
    [...pageValues(page), player.id, onlyWaiting],
  );
  if (rows.length === 0) return [];
  return listWhere(database, page, 'id = ANY ($5)', [rows.map(({ id }) => id)]);
}
