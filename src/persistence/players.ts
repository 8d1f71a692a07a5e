/** Accounts, sub-players, their tokens and their holidays. */
import type { Holiday, Player } from '../domain/match/model.js';
import type { Database } from './database.js';
import { writeWithKey } from './keys.js';
import type { StoredKey } from './records.js';
import { LOCKED, transactionOnRow, writeWhenUnlocked } from './row-locks.js';

const PLAYER_COLUMNS = { id: true, name: true, ownerId: true, key: true, holidays: true } as const;

type PlayerRow = Pick<Player, 'id' | 'name' | 'key'> & { ownerId: string | null; holidays: unknown };

function playerFrom({ id, name, ownerId, key, holidays }: PlayerRow): Player {
  return { id, name, accountId: ownerId ?? id, key, holidays: holidays as Holiday[] };
}

export async function insertAccount({ prisma }: Database, id: string, name: string, tokenHash: string): Promise<void> {
  await prisma.player.create({ data: { id, name, tokenHash } });
}

/** Returns the sub-player with this key, storing `candidate` if there is none yet. */
export async function ensureSubPlayer(
  database: Database,
  candidate: Omit<Player, 'holidays'> & { key: string },
): Promise<Player> {
  const { id, name, accountId: ownerId, key } = candidate;
  const row = await transactionOnRow(database, ownerId, async ({ player }) => {
    await player.createMany({ data: [{ id, name, ownerId, key }], skipDuplicates: true });
    return player.findUniqueOrThrow({ where: { ownerId_key: { ownerId, key } }, select: PLAYER_COLUMNS });
  });
  return playerFrom(row);
}

export async function findSubPlayer({ prisma }: Database, ownerId: string, key: string): Promise<Player | null> {
  const row = await prisma.player.findUnique({ where: { ownerId_key: { ownerId, key } }, select: PLAYER_COLUMNS });
  return row && playerFrom(row);
}

export async function renamePlayer(database: Database, id: string, name: string): Promise<void> {
  await transactionOnRow(database, id, ({ player }) => player.update({ where: { id }, data: { name } }));
}

/** False if another request used the idempotency key first. */
export function setNextToken(
  database: Database,
  id: string,
  nextTokenHash: string,
  key: StoredKey | null,
): Promise<boolean> {
  return writeWithKey(database, id, key, ({ player }) => player.update({ where: { id }, data: { nextTokenHash } }));
}

export async function retireOldToken(database: Database, id: string, newTokenHash: string): Promise<void> {
  await transactionOnRow(database, id, ({ player }) =>
    player.updateMany({
      where: { id, nextTokenHash: newTokenHash },
      data: { tokenHash: newTokenHash, nextTokenHash: null },
    }),
  );
}

/** A player, with the hashes of the tokens that currently authenticate it. */
export async function findPlayer(
  { prisma }: Database,
  id: string,
): Promise<{ player: Player; tokenHashes: string[] } | undefined> {
  const tokens = { tokenHash: true, nextTokenHash: true };
  const row = await prisma.player.findUnique({
    where: { id },
    select: { ...PLAYER_COLUMNS, ...tokens, owner: { select: tokens } },
  });
  if (!row) return undefined;
  const { tokenHash, nextTokenHash } = row.owner ?? row;
  return { player: playerFrom(row), tokenHashes: [tokenHash, nextTokenHash].filter((hash) => hash !== null) };
}

/** Raising the lock version makes a write that was computed from the old holidays, such as a time-out, start again. */
const markDue = (ids: string) => `
  UPDATE games SET revision = revision + 1, due_at = $2
  WHERE id IN (SELECT id FROM games WHERE id IN (${ids}) FOR NO KEY UPDATE SKIP LOCKED)
  RETURNING id`;

/** Returns the games that were locked, and so were not marked. */
const SET_HOLIDAYS = `
  WITH player AS (UPDATE players SET holidays = $3 WHERE id = $1 RETURNING id),
  timed AS (
    SELECT game.id FROM player JOIN tenures tenure ON tenure.player_id = player.id JOIN games game ON game.id = tenure.game_id
    WHERE tenure.to_version IS NULL AND game.status = 'active' AND game.clock IS NOT NULL
  ),
  marked AS (${markDue('SELECT id FROM timed')})
  SELECT id FROM timed EXCEPT SELECT id FROM marked`;

/** Returns a row if the game was locked. */
const MARK_ONE = `WITH marked AS (${markDue('$1')}) SELECT id FROM games WHERE id = $1 EXCEPT SELECT id FROM marked`;

/** Deadlines depend on holidays, so this also marks each of the player's games with a clock as due. */
export async function setHolidays(database: Database, id: string, holidays: Holiday[], now: Date): Promise<void> {
  const { pool } = database;
  const locked = await transactionOnRow(database, id, (transaction) =>
    transaction.$queryRawUnsafe<{ id: string }[]>(SET_HOLIDAYS, id, now, JSON.stringify(holidays)),
  );
  const markLater = (gameId: string) =>
    writeWhenUnlocked(database, gameId, async () => {
      const { rowCount } = await pool.query(MARK_ONE, [gameId, now]);
      return rowCount === 0 ? undefined : LOCKED;
    });
  await Promise.all(locked.map((game) => markLater(game.id)));
}

/** Stores an account, or replaces the token of the account with this id. */
export async function ensureAccount({ prisma }: Database, id: string, name: string, tokenHash: string): Promise<void> {
  await prisma.player.createMany({ data: [{ id, name }], skipDuplicates: true });
  await prisma.player.update({ where: { id }, data: { tokenHash, nextTokenHash: null } });
}
