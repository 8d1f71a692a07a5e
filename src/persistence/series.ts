/** Series. Their games are listed in `lists.ts`. */
import type { Database } from './database.js';
import { writeUnlessDeleted } from './keys.js';
import type { StoredKey } from './records.js';

export interface StoredSeries {
  id: string;
  /** Null if it is named after its first game. */
  name: string | null;
  creatorId: string | null;
  createdAt: Date;
}

/** Changes nothing if the id exists. False if another request used the key first. */
export function insertSeries(database: Database, series: StoredSeries, key: StoredKey | null): Promise<boolean> {
  return writeUnlessDeleted(database, series.creatorId ?? series.id, key, (transaction) =>
    transaction.series.createMany({ data: [series], skipDuplicates: true }),
  );
}

export async function findSeries(
  { prisma }: Database,
  id: string,
): Promise<(StoredSeries & { gameCount: number }) | null> {
  const series = await prisma.series.findUnique({ where: { id } });
  return series && { ...series, gameCount: await prisma.game.count({ where: { seriesId: id } }) };
}

export function countSeriesOf({ prisma }: Database, accountId: string): Promise<number> {
  return prisma.series.count({ where: { creator: { OR: [{ id: accountId }, { ownerId: accountId }] } } });
}

/** False if there is no such series. */
export async function renameSeries({ prisma }: Database, id: string, name: string): Promise<boolean> {
  return (await prisma.series.updateMany({ where: { id }, data: { name } })).count === 1;
}
