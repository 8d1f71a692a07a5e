/** Sessions, which hold the hashes of tokens, and the sign-in links that open them. */
import { LIMITS } from '../contract/common.js';
import type { Player } from '../domain/match/model.js';
import type { Database } from './database.js';
import { writeUnlessDeleted } from './keys.js';
import type { StoredKey } from './records.js';
import { transactionOnRow } from './row-locks.js';

export interface StoredSession {
  id: string;
  playerId: string;
  tokenHash: string;
  label: string | null;
  createdAt: Date;
}

export interface StoredLink {
  codeHash: string;
  playerId: string;
  /** The session that asked for it, or the hook that it was mailed to. It is deleted with either. */
  sessionId: string | null;
  hookId: string | null;
  expiresAt: Date;
  createdAt: Date;
}

/** Oldest first. */
export function findSessions({ prisma }: Database, playerId: string): Promise<StoredSession[]> {
  return prisma.session.findMany({ where: { playerId }, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] });
}

/** False if the player has no such session. */
export async function deleteSession(database: Database, playerId: string, id: string): Promise<boolean> {
  const { count } = await transactionOnRow(database, id, ({ session }) =>
    session.deleteMany({ where: { id, playerId } }),
  );
  return count > 0;
}

/** The tokens that can act as this player: its own, and its owner's. */
export async function findTokens(
  { prisma }: Database,
  { id, accountId }: Player,
): Promise<{ hash: string; playerId: string }[]> {
  const sessions = await prisma.session.findMany({ where: { playerId: { in: [id, accountId] } } });
  return sessions.flatMap(({ playerId, tokenHash, nextTokenHash }) =>
    [tokenHash, nextTokenHash].flatMap((hash) => (hash === null ? [] : { hash, playerId })),
  );
}

/** False if another request used the idempotency key first, or ended the session. */
export function setNextToken(
  database: Database,
  id: string,
  nextTokenHash: string,
  key: StoredKey | null,
): Promise<boolean> {
  return writeUnlessDeleted(database, id, key, ({ session }) =>
    session.update({ where: { id }, data: { nextTokenHash } }),
  );
}

/** Also deletes the links that the old token asked for, which would otherwise outlive it. */
export async function retireOldToken(database: Database, id: string, newTokenHash: string): Promise<void> {
  await transactionOnRow(database, id, async ({ session, signInLink }) => {
    const { count } = await session.updateMany({
      where: { id, nextTokenHash: newTokenHash },
      data: { tokenHash: newTokenHash, nextTokenHash: null },
    });
    if (count > 0) await signInLink.deleteMany({ where: { sessionId: id, usedBy: null } });
  });
}

/** False if another request used the idempotency key first, or deleted what the link belongs to. */
export function insertLink(database: Database, link: StoredLink, key: StoredKey | null): Promise<boolean> {
  return writeUnlessDeleted(database, link.playerId, key, ({ signInLink }) => signInLink.create({ data: link }));
}

export function findLink(
  { prisma }: Database,
  codeHash: string,
): Promise<(StoredLink & { usedBy: string | null; player: { name: string } }) | null> {
  return prisma.signInLink.findUnique({ where: { codeHash }, include: { player: { select: { name: true } } } });
}

/** Uses up the link and stores the session. False if another request used the link first. */
export function redeemLink(database: Database, codeHash: string, session: StoredSession): Promise<boolean> {
  const { id, playerId } = session;
  return transactionOnRow(database, playerId, async (transaction) => {
    const { count } = await transaction.signInLink.updateMany({
      where: { codeHash, usedBy: null },
      data: { usedBy: id },
    });
    if (count === 0) return false;

    // The first session is never ended to make room, because a program may have no other way in.
    const surplus = await transaction.session.findMany({
      where: { playerId, id: { not: playerId } },
      orderBy: { createdAt: 'desc' },
      skip: LIMITS.sessions - 2,
    });
    await transaction.session.deleteMany({ where: { id: { in: surplus.map((old) => old.id) } } });
    await transaction.session.create({ data: session });
    return true;
  });
}
