import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { onServer, serverUrl } from '../../scripts/support/scratch-database.js';
import { restore } from '../../src/persistence/admin.js';
import { beginMigrating, releaseMigrations } from '../../src/persistence/migrate.js';
import { backupOf } from '../support/backups.js';
import {
  connectTo,
  newDatabase,
  playOneMove,
  rerunPreparedStatements,
  startInstance,
  withParameters,
} from './instances.js';

const RELEASED_BACKUP = 'test/fixtures/releases/0.1.0/database.backup';

async function schemasWithGames(url) {
  const sql = await connectTo(url);
  const rows = await sql("SELECT schemaname FROM pg_tables WHERE tablename = 'games' ORDER BY 1");
  return rows.map(({ schemaname }) => schemaname);
}

const countGames = ({ service }) => service.database.prisma.game.count();

/** A database, and a user that owns a schema in it and has no other rights. */
async function userWithOwnSchema() {
  const user = `turnkeep_test_${randomUUID().slice(0, 8)}`;
  await onServer(`CREATE USER ${user} PASSWORD 'test'`);
  onTestFinished(() => onServer(`DROP USER ${user}`));
  const { url } = await newDatabase();
  await (await connectTo(url))(`CREATE SCHEMA AUTHORIZATION ${user}`);
  return { user, url, userUrl: Object.assign(new URL(url), { username: user, password: 'test' }).href };
}

describe.runIf(serverUrl)('a user with its own schema', () => {
  it("plays there, beside another user's tables in public", async () => {
    const { user, url, userUrl } = await userWithOwnSchema();
    const other = await startInstance(url);

    await playOneMove(await startInstance(userUrl));

    expect(await schemasWithGames(url)).toEqual(['public', user]);
    expect(await countGames(other)).toBe(0);
    expect((await backupOf({ url: userUrl })).counts.games).toBe(1);
  });

  it('is told when it may not create or use the schema that it asks for', async () => {
    const { url, userUrl } = await userWithOwnSchema();
    await (await connectTo(url))('CREATE SCHEMA taken');

    await expect(startInstance(withParameters(userUrl, { schema: 'other' }))).rejects.toThrow(
      'The schema "other" does not exist, and this user may not create it.',
    );
    await expect(startInstance(withParameters(userUrl, { schema: 'taken' }))).rejects.toThrow(
      'This user may not use the schema "taken".',
    );
  });
});

describe.runIf(serverUrl)('?schema=', () => {
  it.each(['games', "Ada's, $user \\ é"])('creates the schema %s and keeps everything in it', async (schema) => {
    const { url } = await newDatabase();
    const instance = await startInstance(withParameters(url, { schema }));

    const { ada, game } = await playOneMove(instance);

    await rerunPreparedStatements(ada, game);
    expect((await ada.get('/v1/me/games')).body.games).toMatchObject([{ id: game.id }]);
    expect(await schemasWithGames(url)).toEqual([schema]);
  });

  it('is created once when several instances start together', async () => {
    const url = withParameters((await newDatabase()).url, { schema: 'games' });

    await Promise.all([startInstance(url), startInstance(url), startInstance(url)]);

    expect(await schemasWithGames(url)).toEqual(['games']);
  });

  it.each(['a"b', 'x'.repeat(64)])('rejects the name %s', async (schema) => {
    const url = withParameters((await newDatabase()).url, { schema });

    await expect(startInstance(url)).rejects.toThrow('must have at most 63 bytes and no double quote');
  });

  it('is suggested when the search path names no schema', async () => {
    const url = withParameters((await newDatabase()).url, { options: '-csearch_path=nowhere' });

    await expect(startInstance(url)).rejects.toThrow('?schema=');
  });

  it("ignores another program's migrations in public", async () => {
    const { url } = await newDatabase();
    const sql = await connectTo(url);
    await sql("CREATE TABLE _prisma_migrations AS SELECT 'theirs' AS migration_name, now() AS finished_at");

    await playOneMove(await startInstance(withParameters(url, { schema: 'games' })));

    expect(await schemasWithGames(url)).toEqual(['games']);
  });
});

describe.runIf(serverUrl)('two schemas in one database', () => {
  it('share neither data nor signals', async () => {
    const { url } = await newDatabase();
    const [first, sibling] = [await startInstance(url), await startInstance(url)];
    await playOneMove(first);
    const secondUrl = withParameters(url, { schema: 'second' });
    const [second, secondSibling] = [await startInstance(secondUrl), await startInstance(secondUrl)];
    const subscribe = ({ service }) => service.signals.subscribe('player', AbortSignal.timeout(60_000));
    const [inFirst, inSecond] = [subscribe(sibling), subscribe(secondSibling)];

    first.service.signals.publish('first-game', ['player']);
    expect(await inFirst.next(60_000)).toEqual([{ gameId: 'first-game' }]);
    second.service.signals.publish('second-game', ['player']);

    expect(await inSecond.next(60_000)).toEqual([{ gameId: 'second-game' }]);
    expect([await countGames(first), await countGames(second)]).toEqual([1, 0]);
  });

  it('migrate independently', async () => {
    const { url } = await newDatabase();
    const migrating = new pg.Client({ connectionString: url });
    await migrating.connect();
    onTestFinished(() => migrating.end());
    await beginMigrating(migrating);

    await startInstance(withParameters(url, { schema: 'second' }));

    expect(await schemasWithGames(url)).toEqual(['second']);
  });

  it('block a restore only while a server is using the same schema', async () => {
    const { url } = await newDatabase();
    const secondUrl = withParameters(url, { schema: 'second' });
    const [first, second] = [await startInstance(url), await startInstance(secondUrl)];

    await expect(restore({ url: secondUrl }, RELEASED_BACKUP)).rejects.toThrow('A Turnkeep server is using it');
    await second.stop();
    const { games } = await restore({ url: secondUrl }, RELEASED_BACKUP);

    expect([await countGames(first), await countGames(await startInstance(secondUrl))]).toEqual([0, games]);
  });
});

describe.runIf(serverUrl)('a database of release 0.1.0, which ignored ?schema=', () => {
  it.each([true, false])('keeps its data in public at every start (the schema exists: %s)', async (exists) => {
    const { url } = await newDatabase();
    const { games } = await restore({ url }, RELEASED_BACKUP, releaseMigrations().slice(0, 1));
    if (exists) await (await connectTo(url))('CREATE SCHEMA ignored');
    const releasedUrl = withParameters(url, { schema: 'ignored' });
    expect((await backupOf({ url: releasedUrl })).counts.games).toBe(games);

    for (const start of ['upgrade', 'restart']) {
      const instance = await startInstance(releasedUrl);
      expect(await countGames(instance), start).toBe(games);
      expect(instance.messages).toContainEqual(expect.stringContaining('?schema='));
    }

    expect(await countGames(await startInstance(withParameters(url, { schema: 'second' })))).toBe(0);
    expect(await schemasWithGames(url)).toEqual(['public', 'second']);
  });
});
