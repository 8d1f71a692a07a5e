/** Queries for the operator commands that find and remove players. */
import type { GameModel, LogEntry } from '../domain/match/model.js';
import type { Database } from './database.js';
import { Prisma } from './generated/client.js';

export interface PlayerSummary {
  id: string;
  name: string;
  ownerId: string | null;
  key: string | null;
  createdAt: Date;
}

const TRANSACTION_TIMEOUT_MS = 600_000;
const SUMMARY_COLUMNS = { id: true, name: true, ownerId: true, key: true, createdAt: true } as const;

const playerOrSubPlayer = (id: string) => ({ OR: [{ id }, { ownerId: id }] });

export function searchPlayers({ prisma }: Database, text: string, take: number): Promise<PlayerSummary[]> {
  const name = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' as const };
  const inGame = [{ tenures: { some: { gameId: text } } }, { hosted: { some: { id: text } } }];
  return prisma.player.findMany({
    where: { OR: [{ id: text }, { key: text }, { name }, ...inGame] },
    select: SUMMARY_COLUMNS,
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
    take,
  });
}

export function findPlayerAndSubPlayers({ prisma }: Database, id: string): Promise<PlayerSummary[]> {
  return prisma.player.findMany({ where: playerOrSubPlayer(id), select: SUMMARY_COLUMNS });
}

export function countHooksOf({ prisma }: Database, id: string): Promise<number> {
  return prisma.hook.count({ where: { player: playerOrSubPlayer(id) } });
}

const gamesInvolving = (id: string) => ({
  OR: [{ host: playerOrSubPlayer(id) }, { tenures: { some: { player: playerOrSubPlayer(id) } } }],
});

/** Every game that the player or a sub-player hosts, or ever sat in. */
export async function gameIdsOf({ prisma }: Database, id: string): Promise<string[]> {
  return (await prisma.game.findMany({ where: gamesInvolving(id), select: { id: true } })).map((game) => game.id);
}

/** Afterwards only this token authenticates the player, and its owner can no longer act as it. */
export async function lockOut({ prisma }: Database, id: string, tokenHash: string): Promise<void> {
  await prisma.$transaction([
    prisma.player.update({ where: { id }, data: { tokenHash, nextTokenHash: null, key: null } }),
    prisma.hook.deleteMany({ where: { playerId: id } }),
  ]);
}

/** Stores the game's host and the fields that depend on the host. False if a request wrote the game first. */
export async function saveHost({ prisma }: Database, game: GameModel): Promise<boolean> {
  const { id, lockVersion, host, name, ref } = game;
  const data = { hostId: host.id, accountId: host.accountId, name, ref, lockVersion: lockVersion + 1 };
  const forkOf = game.forkOf ?? Prisma.DbNull;
  return (await prisma.game.updateMany({ where: { id, lockVersion }, data: { ...data, forkOf } })).count === 1;
}

/** The stored error of a chain of commands may name any player in the game. */
const ANONYMIZE_RECEIPTS = `
  UPDATE idempotency_keys SET receipt = jsonb_set(receipt::jsonb, '{stopped,detail}', '"That command was refused."')::json
  WHERE game_id = $1 AND receipt->'stopped' IS NOT NULL`;

/** Stores a game's anonymized result, seats and log entries. False if a request wrote the game first. */
export function saveAnonymized({ prisma }: Database, game: GameModel, moves: LogEntry[]): Promise<boolean> {
  const { id: gameId, lockVersion, result } = game;
  return prisma.$transaction(
    async (transaction) => {
      const data = { lockVersion: lockVersion + 1, ...(result && { result }) };
      if ((await transaction.game.updateMany({ where: { id: gameId, lockVersion }, data })).count === 0) return false;
      for (const { number, name } of game.tenures.filter(({ player, bot }) => !player && !bot))
        await transaction.tenure.updateMany({
          where: { gameId, number },
          data: { name, playerId: null, accountId: null },
        });
      for (const { lastSeq, version, events } of moves)
        await transaction.move.updateMany({ where: { gameId, lastSeq, version }, data: { events } });
      await transaction.$executeRawUnsafe(ANONYMIZE_RECEIPTS, gameId);
      return true;
    },
    { timeout: TRANSACTION_TIMEOUT_MS },
  );
}

/** An owner's stream must have no gaps in its ids, so this game's entries become empty entries of another game. */
const KEEP_FEED_NUMBERS = `
  UPDATE feed SET after_seq = 0, last_seq = 0, game_id = coalesce(
    (SELECT game_id FROM feed other WHERE other.player_id = feed.player_id AND other.game_id <> $1 LIMIT 1), $1
  )
  WHERE game_id = $1`;

/** False if a request wrote the game first. */
export function deleteGame({ prisma }: Database, { id, lockVersion }: GameModel): Promise<boolean> {
  return prisma.$transaction(
    async (transaction) => {
      const data = { lockVersion: lockVersion + 1 };
      if ((await transaction.game.updateMany({ where: { id, lockVersion }, data })).count === 0) return false;
      await transaction.$executeRawUnsafe(KEEP_FEED_NUMBERS, id);
      // The game's hooks go with it. They are locked before any delivery, in the same order as the sender locks them.
      await transaction.game.delete({ where: { id } });
      await transaction.$executeRaw`DELETE FROM deliveries WHERE notice->>'gameId' = ${id}`;
      return true;
    },
    { timeout: TRANSACTION_TIMEOUT_MS },
  );
}

/** Also deletes their hooks, keys and feed. False if a request in flight has just added one of them to a game. */
export function deletePlayerAndSubPlayers({ prisma }: Database, id: string): Promise<boolean> {
  return prisma.$transaction(
    async (transaction) => {
      await transaction.$executeRaw`SELECT FROM players WHERE ${id} IN (id, owner_id) FOR UPDATE`;
      if ((await transaction.game.count({ where: gamesInvolving(id) })) > 0) return false;
      await transaction.player.deleteMany({ where: playerOrSubPlayer(id) });
      return true;
    },
    { timeout: TRANSACTION_TIMEOUT_MS },
  );
}
