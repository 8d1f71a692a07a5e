/** A player's holidays and notification times. Changing them reschedules the games and deliveries that depend on them. */
import type { Profile, ProfileChange } from '../contract/players.js';
import type { Holiday } from '../domain/match/model.js';
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { LOCKED, transactionOnRow, writeWhenUnlocked } from './row-locks.js';

/** When a player wants to be notified. */
export type Timing = Pick<Profile, 'timeZone' | 'quietHours' | 'digest'>;

/** SQL for a `Timing` as JSON, from the row of `players` that has this alias. */
export const timingJson = (alias: string) => `json_build_object(
  'timeZone', ${alias}.time_zone, 'digest', ${alias}.digest,
  'quietHours', CASE WHEN ${alias}.quiet_from IS NOT NULL
    THEN json_build_object('from', ${alias}.quiet_from, 'until', ${alias}.quiet_until) END
)`;

export async function findTiming({ pool }: Database, id: string): Promise<Timing | undefined> {
  const query = `SELECT ${timingJson('player')} AS timing FROM players player WHERE id = $1`;
  return (await pool.query<{ timing: Timing }>(query, [id])).rows[0]?.timing;
}

/** Raising the lock version makes a write that was computed from the old holidays, such as a time-out, start again. */
const markDue = (ids: string) => `
  UPDATE games SET revision = revision + 1, due_at = $2
  WHERE id IN (SELECT id FROM games WHERE id IN (${ids}) FOR NO KEY UPDATE SKIP LOCKED)
  RETURNING id`;

/** Returns the games that were locked, and so were not marked. */
const MARK_TIMED_GAMES = `
  WITH timed AS (
    SELECT game.id FROM tenures tenure JOIN games game ON game.id = tenure.game_id
    WHERE tenure.player_id = $1 AND tenure.to_version IS NULL AND game.status = 'active' AND game.clock IS NOT NULL
  ),
  marked AS (${markDue('SELECT id FROM timed')})
  SELECT id FROM timed EXCEPT SELECT id FROM marked`;

/** Returns a row if the game was locked. */
const MARK_ONE = `WITH marked AS (${markDue('$1')}) SELECT id FROM games WHERE id = $1 EXCEPT SELECT id FROM marked`;

/** The sender holds a delivery again if it still should. */
const RELEASE_HELD_DELIVERIES = `
  UPDATE deliveries SET due_at = $2 WHERE id IN (
    SELECT delivery.id FROM hooks hook JOIN deliveries delivery ON delivery.hook_id = hook.id
    WHERE hook.player_id = $1 AND held_for IS NOT NULL AND due_at > $2 FOR NO KEY UPDATE OF delivery SKIP LOCKED
  )`;

/** Updates columns that deadlines or notifications depend on, and makes the games and deliveries that they affect due. */
async function reschedule(
  database: Database,
  id: string,
  data: Prisma.PlayerUpdateManyMutationInput,
  now: Date,
): Promise<void> {
  const { pool } = database;
  const locked = await transactionOnRow(database, id, async (transaction) => {
    await transaction.player.updateMany({ where: { id }, data });
    await transaction.$executeRawUnsafe(RELEASE_HELD_DELIVERIES, id, now);
    return data.holidays ? transaction.$queryRawUnsafe<{ id: string }[]>(MARK_TIMED_GAMES, id, now) : [];
  });
  const markLater = (gameId: string) =>
    writeWhenUnlocked(database, gameId, async () => {
      const { rowCount } = await pool.query(MARK_ONE, [gameId, now]);
      return rowCount === 0 ? undefined : LOCKED;
    });
  await Promise.all(locked.map((game) => markLater(game.id)));
}

export function setHolidays(database: Database, id: string, holidays: Holiday[], now: Date): Promise<void> {
  return reschedule(database, id, { holidays: holidays.map((holiday) => ({ ...holiday })) }, now);
}

/** Omitted fields keep their values. */
export function updateProfile(database: Database, id: string, change: ProfileChange, now: Date): Promise<void> {
  const { quietHours, ...columns } = change;
  const quiet = quietHours !== undefined && {
    quietFrom: quietHours?.from ?? null,
    quietUntil: quietHours?.until ?? null,
  };
  return reschedule(database, id, { ...columns, ...quiet }, now);
}
