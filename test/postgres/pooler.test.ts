import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { onServer, serverUrl } from '../../scripts/support/scratch-database.js';
import { restore } from '../../src/persistence/admin.js';
import { backupOf } from '../support/backups.js';
import { listen } from '../support/stream.js';
import {
  connectTo,
  newDatabase,
  playOneMove,
  rerunPreparedStatements,
  startInstance,
  withParameters,
} from './instances.js';
import { describeWithPrograms, startPgBouncer } from './servers.js';

const SERVER_CONNECTIONS = 3;

/** Returns a function that lists each value of synchronous_commit under which a move or a player was committed. */
async function recordCommitModes(url) {
  const sql = await connectTo(url);
  const trigger = (table) => `
    CREATE CONSTRAINT TRIGGER record_mode AFTER INSERT ON ${table} INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION record_mode()`;
  await sql(`
    CREATE TABLE commit_modes (mode text);
    CREATE FUNCTION record_mode() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN INSERT INTO commit_modes VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
    ${trigger('moves')}; ${trigger('players')}`);
  return async () => (await sql('SELECT DISTINCT mode FROM commit_modes')).map(({ mode }) => mode);
}

const playMany = (instance) => Promise.all(Array.from({ length: 12 }, () => playOneMove(instance)));

/** A client with an open transaction on each of the pooler's server connections. */
async function occupyPool(url) {
  const clients = [];
  while (clients.length < SERVER_CONNECTIONS) clients.push(await connectTo(url));
  for (const sql of clients) await sql('BEGIN');
  return clients;
}

describeWithPrograms(['pgbouncer'], 'behind PgBouncer in transaction mode', () => {
  let pooler = null;
  beforeAll(async () => {
    pooler = await startPgBouncer('transaction', SERVER_CONNECTIONS);
  });
  afterAll(() => pooler.stop());

  it('plays concurrent games, and commits every move synchronously', async () => {
    const { url } = await newDatabase();
    const instance = await startInstance(pooler.urlFor(url));
    const commitModes = await recordCommitModes(url);

    await playMany(instance);

    expect(await commitModes()).toEqual(['on']);
  });

  it('leaves no setting and no LISTEN on the connections that other clients share', async () => {
    const url = pooler.urlFor((await newDatabase()).url);
    const instance = await startInstance(withParameters(url, { schema: 'games' }));
    await playOneMove(instance);
    await instance.stop();

    for (const sql of await occupyPool(url)) {
      const leftovers = await sql(`
        SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'
        UNION ALL SELECT pg_listening_channels()`);
      expect(leftovers).toEqual([]);
    }
  });

  it("is not affected by another client's session settings", async () => {
    const { url } = await newDatabase();
    const instance = await startInstance(pooler.urlFor(url));
    const commitModes = await recordCommitModes(url);
    for (const sql of await occupyPool(pooler.urlFor(url)))
      await sql('SET synchronous_commit = off; SET search_path = nowhere; COMMIT');

    await playMany(instance);

    expect(await commitModes()).toEqual(['on']);
  });

  it("streams another instance's moves", async () => {
    const url = pooler.urlFor((await newDatabase()).url);
    const [first, second] = [await startInstance(url), await startInstance(url, { heartbeatMs: 100 })];
    const { ada, game } = await playOneMove(first);
    const stream = await listen(ada.at(second.url), `/v1/games/${game.id}/stream`);

    const { events } = await ada.act(game, 'end');

    expect(await stream.upTo(events.at(-1).seq)).toEqual(await ada.story(game));
    expect(second.messages).toContainEqual(expect.stringContaining('LISTEN'));
  });

  it('backs up one schema and restores it into another', async () => {
    const url = pooler.urlFor((await newDatabase()).url);
    const [source, target] = ['source', 'target'].map((schema) => withParameters(url, { schema }));
    const { ada, game } = await playOneMove(await startInstance(source));

    await restore({ url: target }, (await backupOf({ url: source })).path);

    const restored = await startInstance(target);
    await ada.at(restored.url).act(game, 'end');
    expect((await ada.see(game)).version).toBe(game.version);
  });
});

describeWithPrograms(['pgbouncer'], 'behind PgBouncer in session mode', () => {
  it('instances wake each other with LISTEN', async () => {
    const pooler = await startPgBouncer('session', 20);
    onTestFinished(pooler.stop);
    const url = pooler.urlFor((await newDatabase()).url);
    const [first, second] = [await startInstance(url), await startInstance(url)];
    const signals = second.service.signals.subscribe('game', AbortSignal.timeout(60_000));

    first.service.signals.publish('game', []);

    expect(await signals.next(60_000)).toEqual([{ gameId: 'game' }]);
  });
});

describe.runIf(serverUrl)('on a direct connection', () => {
  it.each([
    ['off', 'on'],
    ['local', 'local'],
    ['remote_apply', 'remote_apply'],
  ])('a default synchronous_commit of %s gives commits under %s', async (configured, used) => {
    const { name, url } = await newDatabase();
    await onServer(`ALTER DATABASE ${name} SET synchronous_commit = ${configured}`);
    const instance = await startInstance(url);
    const commitModes = await recordCommitModes(url);

    const { ada, game } = await playOneMove(instance);
    await rerunPreparedStatements(ada, game);

    expect(await commitModes()).toEqual([used]);
  });

  it('lock waits are limited, both inside and outside an explicit transaction', async () => {
    const { pool, prisma } = (await startInstance((await newDatabase()).url)).service.database;
    const show = 'SELECT current_setting($1) AS value';

    const [inTransaction] = await prisma.$transaction([prisma.$queryRawUnsafe(show, 'lock_timeout')]);

    expect(inTransaction).toEqual([{ value: '10s' }]);
    expect((await pool.query(show, ['lock_timeout'])).rows).toEqual([{ value: '10s' }]);
    expect((await pool.query('SHOW lock_timeout')).rows).toEqual([{ lock_timeout: '10s' }]);
  });

  it('prepared statements are used until the server loses one, and no request fails then', async () => {
    const instance = await startInstance((await newDatabase()).url);
    const { pool } = instance.service.database;
    const { ada, game } = await playOneMove(instance);
    await vi.waitFor(() => expect(pool.idleCount).toBe(pool.totalCount));
    let prepared = 0;
    for (const client of await Promise.all(Array.from({ length: pool.totalCount }, () => pool.connect()))) {
      prepared += (await client.query('SELECT FROM pg_prepared_statements')).rowCount;
      await client.query('DEALLOCATE ALL');
      client.release();
    }

    await ada.act(game, 'end');

    expect(prepared).toBeGreaterThan(0);
    expect(instance.messages.filter((message) => message.includes('prepared statements'))).toHaveLength(1);
  });
});
