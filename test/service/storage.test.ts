import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onServer, serverUrl } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { catalog } from '../../src/domain/catalog.js';
import { stateFormat } from '../../src/domain/engine/upgrade.js';
import { migrate } from '../../src/persistence/migrate.js';
import { openDatabase } from '../../src/persistence/open.js';
import { Pool } from '../../src/persistence/pool.js';
import { reclaimSpace } from '../../src/persistence/purge.js';
import { findAnyRules } from '../../src/service/games/rules.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { openService } from '../../src/service/open.js';
import { withShortLockWaits } from '../../src/service/service.js';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';
import { emptyDatabase } from '../support/database.js';

const api = useApi({ botMovesAtOnce: 25 });

describe('bot moves that do not fit one write', () => {
  const playAllDue = async (service = api.service) => {
    while (await runOneDueGame(service));
  };

  it('are made by any instance, with the same result', async () => {
    const ada = await api.nobody.register('Ada');
    const [sliced, whole] = [await ada.create(['bot'], { seed: 'due' }), await ada.create(['bot'], { seed: 'due' })];
    expect(sliced).toMatchObject({ status: 'active', version: 26 });

    await runOneDueGame({ ...api.service, botMovesAtOnce: 10_000 });
    await Promise.all([playAllDue(), playAllDue()]);

    const [first, second] = [await ada.see(sliced), await ada.see(whole)];
    expect(first).toMatchObject({ status: 'finished', version: second.version, view: second.view });
  });

  it('go on in other games when one is damaged, and that one is tried again later', async () => {
    const ada = await api.nobody.register('Ada');
    const [damaged, sound] = [await ada.create(['bot'], { seed: 'due' }), await ada.create(['bot'], { seed: 'due' })];
    const setFormat = (format) => api.sql('UPDATE games SET state_format = $2 WHERE id = $1', [damaged.id, format]);

    await setFormat(99);
    await playAllDue();
    await setFormat(1);
    expect([(await ada.see(damaged)).status, (await ada.see(sound)).status]).toEqual(['active', 'finished']);

    await playAllDue({ ...api.service, now: () => new Date(Date.now() + 60_000) });
    expect((await ada.see(damaged)).status).toBe('finished');
  });
});

it('background jobs share the cache of packs', async () => {
  await api.sql(`INSERT INTO packs (id, ruleset, content) VALUES ('cached', 'escape', $1)`, [catalog[0].pack]);
  const readInJob = async () => (await findAnyRules(withShortLockWaits(api.service).database, 'cached')).pack;

  expect(await readInJob()).toBe(await readInJob());
});

it.skipIf(serverUrl)('the embedded database reclaims space in every table', async () => {
  await reclaimSpace(api.service.database);

  const neverVacuumed = await api.sql(
    `SELECT relname FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND reltuples < 0`,
  );
  expect(neverVacuumed).toEqual([]);
});

it('a service that fails to start closes its database', async () => {
  const { location, drop } = await emptyDatabase();
  onTestFinished(drop);
  const log = createLog('silent');
  const database = await openDatabase(location, log);
  await database.pool.query('DROP TABLE server_values');
  await database.close();
  const ended = vi.spyOn(pg.Pool.prototype, 'end');
  onTestFinished(() => ended.mockRestore());

  await expect(openService({ location, log })).rejects.toThrow('server_values');

  expect(ended.mock.contexts.filter((pool) => pool instanceof Pool)).toHaveLength(1);
});

describe('a later release', () => {
  it('plays on from a state of an older shape, and still shows its past', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me']);
    const [{ state }] = await api.sql('SELECT state FROM games WHERE id = $1', [game.id]);
    await api.sql('UPDATE games SET state = $2 WHERE id = $1', [game.id, { wrapped: state }]);
    const { migrations } = catalog[0];
    const nextFormat = stateFormat(catalog[0]) + 1;
    migrations.push((old) => old.wrapped);
    onTestFinished(() => migrations.pop());

    await ada.act(game, 'roll brute; end');

    expect(await api.sql('SELECT state_format FROM games WHERE id = $1', [game.id])).toEqual([
      { state_format: nextFormat },
    ]);
    expect((await ada.see(game, '?version=1')).view).toEqual(game.view);
  });

  it('plays a running game with the pack that it started with', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me']);
    await api.sql(`INSERT INTO packs (id, ruleset, content) VALUES ('older', 'escape', $1)`, [
      { ...catalog[0].pack, die: ['blank'] },
    ]);
    await api.sql(`UPDATE games SET pack_id = 'older' WHERE id = $1`, [game.id]);

    expect((await ada.act(game, 'roll brute')).game.view.round.dice).toEqual(['blank', 'blank', 'blank']);
  });

  it('leaves a database that an earlier one refuses to open', async () => {
    await api.sql(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '9999_future', now())`,
    );

    await expect(migrate(api.service.database.pool)).rejects.toThrow('9999_future, from a newer Turnkeep');
    expect((await api.nobody.get('/readyz')).status).toBe(200);
  });
});

describe.runIf(serverUrl)('while the PostgreSQL server is away', () => {
  it('requests get 503, and then the service recovers by itself', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me']);
    const { name } = api.database;

    await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await onServer(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
    const replies = [
      await ada.try(game, 'roll brute'),
      await api.nobody.get('/v1/games?limit=1'),
      await api.nobody.post('/v1/players', { name: 'Ben' }),
      await ada.get('/readyz'),
    ];
    await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);

    expect(replies.map(refusal)).toEqual(Array(4).fill('503 unavailable'));
    expect(replies[0].headers['retry-after']).toBe('2');
    expect((await ada.act(game, 'roll brute')).game.version).toBe(game.version + 1);
  });
});
