/** Accounts and sub-players. */
import type { Holiday, Player } from '../domain/match/model.js';
import type { Database } from './database.js';
import { transactionOnRow } from './row-locks.js';

const PLAYER_COLUMNS = { id: true, name: true, ownerId: true, key: true, holidays: true, timeZone: true } as const;

type PlayerRow = Pick<Player, 'id' | 'name' | 'key' | 'timeZone'> & { ownerId: string | null; holidays: unknown };

function playerFrom({ id, name, ownerId, key, holidays, timeZone }: PlayerRow): Player {
  return { id, name, accountId: ownerId ?? id, key, holidays: holidays as Holiday[], timeZone };
}

const INSERT_ACCOUNT = `
  WITH player AS (INSERT INTO players (id, name) VALUES ($1, $2) RETURNING id)
  INSERT INTO sessions (id, player_id, token_hash, created_at) SELECT id, id, $3, $4 FROM player`;

/** Also stores its first session. */
export async function insertAccount(
  { prisma }: Database,
  { id, name }: Pick<Player, 'id' | 'name'>,
  tokenHash: string,
  createdAt: Date,
): Promise<void> {
  await prisma.$executeRawUnsafe(INSERT_ACCOUNT, id, name, tokenHash, createdAt);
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

export async function findPlayer({ prisma }: Database, id: string): Promise<Player | null> {
  const row = await prisma.player.findUnique({ where: { id }, select: PLAYER_COLUMNS });
  return row && playerFrom(row);
}

/** Stores an account with its first session, or replaces that session's token if the account exists. */
export async function ensureAccount(
  { prisma }: Database,
  { id, name }: Pick<Player, 'id' | 'name'>,
  tokenHash: string,
  createdAt: Date,
): Promise<void> {
  await prisma.$transaction([
    prisma.player.createMany({ data: [{ id, name }], skipDuplicates: true }),
    prisma.session.upsert({
      where: { id },
      create: { id, playerId: id, tokenHash, createdAt },
      update: { tokenHash, nextTokenHash: null },
    }),
  ]);
}
