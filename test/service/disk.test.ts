import { expect, it } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { purgeExpired } from '../../src/service/jobs/background-jobs.js';
import { useApi } from '../support/api.js';

const api = useApi();
const pagesOf = async (table) => (await api.sql('SELECT pg_relation_size($1)::int / 8192 AS pages', [table]))[0].pages;

it("keeps room in each page of the games' table for its rows' next versions", async () => {
  const ada = await api.nobody.register('Ada');
  for (let game = 0; game < 12; game++) await ada.create(['me', 'bot']);

  const pages = await api.sql(
    'SELECT sum(pg_column_size(games))::int AS bytes FROM games GROUP BY (ctid::text::point)[0]',
  );

  expect(Math.max(...pages.map(({ bytes }) => bytes))).toBeLessThan(0.6 * 8192);
});

it.skipIf(serverUrl)('gives back the space of old keys on the embedded database, which has no autovacuum', async () => {
  const { id } = await api.nobody.register('Ada');
  await api.sql(
    `INSERT INTO idempotency_keys (player_id, key, fingerprint, receipt, created_at)
    SELECT $1, number, '', '{}', '2020-01-01' FROM generate_series(1, 2000) number`,
    [id],
  );
  expect(await pagesOf('idempotency_keys')).toBeGreaterThan(10);

  while (await purgeExpired(api.service));

  expect(await pagesOf('idempotency_keys')).toBe(0);
});
