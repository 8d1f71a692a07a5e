/** Fills a database with copies of real games. */
import { setTimeout as pause } from 'node:timers/promises';
import { playScript, type Script, twoPlayers } from './games.js';
import type { Release } from './releases.js';
import type { Cluster, Sql } from './servers.js';

const MOVES_KEPT = 10;

/** Has the server compact every game that is waiting for it, without the usual delay. */
export async function compactNow({ isCurrent }: Release, sql: Sql): Promise<void> {
  if (!isCurrent) return;
  await sql('UPDATE games SET compact_at = now() WHERE compact_at IS NOT NULL');
  while ((await sql('SELECT FROM games WHERE compact_at IS NOT NULL LIMIT 1')).length > 0) await pause(100);
}

/** Copies rows of `table` from `source`. `changes` maps a column to the SQL expression that replaces its value. */
async function copyRows(sql: Sql, table: string, source: string, changes: Record<string, string>) {
  const rows = await sql('SELECT column_name FROM information_schema.columns WHERE table_name = $1', [table]);
  const columns = rows.map((row) => String(row.column_name));
  const picked = columns.map((name) => changes[name] ?? `model."${name}"`);
  await sql(`INSERT INTO ${table} ("${columns.join('", "')}") SELECT ${picked} FROM ${source}`);
}

/** The last three are SQL expressions on `number`, which counts the copies from 1, and `stranger`, a player with ten games. */
export interface Copies {
  count: number;
  isRunning: string;
  playerId: string;
  accountId: string;
}

/** Plays one game to its end and one part of the way, and copies them. A copy keeps only its first moves. */
export async function fillWithCopies(release: Release, { url, sql }: Cluster, script: Script, copies: Copies) {
  const players = await twoPlayers(url);
  await playScript(url, players, script);
  await playScript(url, players, script, 50);
  await compactNow(release, sql);
  await sql(`
    CREATE TEMPORARY TABLE copies AS
    SELECT number AS copy_number, md5('game' || number) AS id, model.id AS model_id, stranger,
      ${copies.playerId} AS holder, ${copies.accountId} AS account, model.created_at - number * interval '1 minute' AS made
    FROM generate_series(1, ${copies.count}) number CROSS JOIN md5('player' || number / 10) stranger
    JOIN games model ON model.status = CASE WHEN ${copies.isRunning} THEN 'active' ELSE 'finished' END`);
  await sql(`INSERT INTO players (id, name) SELECT DISTINCT stranger, 'Stranger' FROM copies`);

  const source = (table: string, id: string) => `copies JOIN ${table} model ON model.${id} = copies.model_id`;
  const ifArchived = 'CASE WHEN model.archived_at IS NOT NULL THEN made END';
  await copyRows(sql, 'games', source('games', 'id'), {
    ...{ id: 'copies.id', host_id: 'holder', account_id: 'account' },
    ...{ created_at: 'made', archived_at: ifArchived },
  });
  await copyRows(sql, 'tenures', source('tenures', 'game_id'), {
    ...{ game_id: 'copies.id', player_id: 'holder', account_id: 'account' },
    ...{ game_created_at: ifArchived, archived_at: ifArchived },
  });
  await copyRows(sql, 'moves', `${source('moves', 'game_id')} AND model.version < ${MOVES_KEPT}`, {
    game_id: 'copies.id',
  });
  await sql('VACUUM ANALYZE');
  await sql('CHECKPOINT');
}
