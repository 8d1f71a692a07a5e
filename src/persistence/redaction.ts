/** The only writes that change or delete a game's past. Each is conditional on the game's lock version. */
import type { GameModel, LoggedEvents } from '../domain/match/model.js';
import type { Database } from './database.js';
import { Prisma } from './generated/client.js';
import { decodeIfIntact, encodeSegment } from './log-segments.js';

export const LONG_TRANSACTION = { timeout: 600_000 };

/** The stored error of a chain of commands may name any player in the game, and quotes what was typed. */
const REDACT_RECEIPTS = `
  UPDATE idempotency_keys SET receipt = jsonb_set(receipt::jsonb, '{stopped,detail}', '"That command was refused."')::json
  WHERE game_id = $1 AND receipt->'stopped' IS NOT NULL`;

/** A compaction in progress has read the old text. This ends its claim, so it stores nothing and runs again. */
const RESTART_COMPACTION = "UPDATE games SET compact_at = compact_at - interval '1 millisecond' WHERE id = $1";

/** Replaces the events of these entries, in rows and in segments. */
async function replaceEvents(transaction: Prisma.TransactionClient, gameId: string, moves: LoggedEvents[]) {
  if (moves.length === 0) return;
  await transaction.$executeRawUnsafe(RESTART_COMPACTION, gameId);
  for (const { lastSeq, version, events } of moves)
    await transaction.move.updateMany({ where: { gameId, lastSeq, version }, data: { events } });

  const keyOf = ({ lastSeq, version }: LoggedEvents) => `${lastSeq} ${version}`;
  const newEvents = new Map(moves.map((move) => [keyOf(move), move.events]));
  for (const { lastSeq, lastVersion, data } of await transaction.logSegment.findMany({ where: { gameId } })) {
    const segment = decodeIfIntact(Buffer.from(data).toString('base64'));
    if (!segment?.entries.some((entry) => newEvents.has(keyOf(entry)))) continue;
    const entries = segment.entries.map((entry) => ({ ...entry, events: newEvents.get(keyOf(entry)) ?? entry.events }));
    await transaction.logSegment.updateMany({
      where: { gameId, lastSeq, lastVersion },
      data: { data: new Uint8Array(await encodeSegment({ ...segment, entries })) },
    });
  }
}

/** Stores a game's host, name, result, anonymized seats and these log entries. False if a request wrote the game first. */
export function saveRedacted({ prisma }: Database, game: GameModel, moves: LoggedEvents[]): Promise<boolean> {
  const { id: gameId, lockVersion, host, name, ref, result } = game;
  const hosting = { hostId: host.id, accountId: host.accountId, name, ref, forkOf: game.forkOf ?? Prisma.DbNull };
  const data = { lockVersion: lockVersion + 1, ...hosting, ...(result && { result }) };
  return prisma.$transaction(async (transaction) => {
    if ((await transaction.game.updateMany({ where: { id: gameId, lockVersion }, data })).count === 0) return false;
    for (const { number, name } of game.tenures.filter(({ player, bot }) => !player && !bot))
      await transaction.tenure.updateMany({
        where: { gameId, number },
        data: { name, playerId: null, accountId: null },
      });
    await replaceEvents(transaction, gameId, moves);
    await transaction.$executeRawUnsafe(REDACT_RECEIPTS, gameId);
    return true;
  }, LONG_TRANSACTION);
}

/** An owner's stream must have no gaps in its ids, so this game's entries become empty entries of another game. */
const KEEP_FEED_NUMBERS = `
  UPDATE feed SET after_seq = 0, last_seq = 0, game_id = coalesce(
    (SELECT game_id FROM feed other WHERE other.player_id = feed.player_id AND other.game_id <> $1 LIMIT 1), $1
  )
  WHERE game_id = $1`;

/** False if a request wrote the game first. */
export function deleteGame({ prisma }: Database, { id, lockVersion }: GameModel): Promise<boolean> {
  return prisma.$transaction(async (transaction) => {
    const data = { lockVersion: lockVersion + 1 };
    if ((await transaction.game.updateMany({ where: { id, lockVersion }, data })).count === 0) return false;
    await transaction.$executeRawUnsafe(KEEP_FEED_NUMBERS, id);
    // The game's hooks go with it. They are locked before any delivery, in the same order as the sender locks them.
    await transaction.game.delete({ where: { id } });
    await transaction.$executeRaw`DELETE FROM deliveries WHERE notice->>'gameId' = ${id}`;
    return true;
  }, LONG_TRANSACTION);
}
