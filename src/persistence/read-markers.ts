/** How far each player has read each game's events. */
import type { Database } from './database.js';

export async function findReadMarker({ pool }: Database, gameId: string, playerId: string): Promise<number> {
  const query = 'SELECT seq FROM read_markers WHERE game_id = $1 AND player_id = $2';
  return (await pool.query<{ seq: number }>(query, [gameId, playerId])).rows[0]?.seq ?? 0;
}

/** Never moves back, so requests from several devices may arrive in any order. Returns the marker. */
export async function advanceReadMarker(
  { pool }: Database,
  gameId: string,
  playerId: string,
  seq: number,
): Promise<number> {
  const { rows } = await pool.query<{ seq: number }>(
    `INSERT INTO read_markers (game_id, player_id, seq) VALUES ($1, $2, $3)
     ON CONFLICT (game_id, player_id) DO UPDATE SET seq = greatest(read_markers.seq, excluded.seq) RETURNING seq`,
    [gameId, playerId, seq],
  );
  return rows[0]?.seq ?? seq;
}
