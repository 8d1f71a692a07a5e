import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { text as wholeText } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { backUp, restore, withConnection } from '../../src/persistence/admin.js';
import { backupText } from '../../src/persistence/backup/format.js';
import { writePrivateFile } from '../../src/persistence/backup/private-file.js';
import { applyPending, releaseMigrations } from '../../src/persistence/migrate.js';
import { buildApp } from '../../src/routes/app.js';
import { closeService, openService } from '../../src/service/open.js';
import { sendDueDeliveries } from '../support/api.js';
import { backupOf } from '../support/backups.js';
import { clientOf, playOn } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { startReceiver } from '../support/receiver.js';

async function database() {
  const { location, drop } = await emptyDatabase();
  onTestFinished(drop);
  return location;
}

async function serving(location, work) {
  const service = await openService({ location, log: createLog('silent'), allowPrivateHooks: true });
  const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
  try {
    return await work(await app.listen({ port: 0, host: '127.0.0.1' }), service);
  } finally {
    await app.close();
    await closeService(service);
  }
}

const ask = (location, sql) => withConnection(location, async (client) => (await client.query(sql)).rows);

function fileWith(bytes) {
  const path = scratchFolder();
  writeFileSync(path, bytes);
  return path;
}

const textOf = (entries) => wholeText(backupText([entries]));

/** A backup whose entries were changed, with a checksum that fits. */
async function edited({ text }, change) {
  const lines = text.trim().split('\n').slice(0, -1);
  return fileWith(await textOf(change(lines.map((line) => JSON.parse(line)))));
}

describe('moving a group', () => {
  // With a server, this goes from the embedded database to PostgreSQL and back.
  it('keeps games, tokens, hooks and waiting deliveries, and play continues', async () => {
    const receiver = await startReceiver();
    const embedded = serverUrl ? { folder: scratchFolder() } : await database();
    const before = await serving(embedded, async (url) => {
      const ada = await clientOf(url).register('Ada "\\ 🎲');
      await ada.hook({ url: receiver.url });
      const lobby = await ada.create(['me', 'open'], { seed: 'move', options: { turnLimit: 1 } });
      const game = await playOn([ada, ada.as('ben')], await ada.as('ben').join(lobby), ({ version }) => version > 4);
      return { ada, game: await ada.see(game), story: await ada.story(game) };
    });
    const first = await backupOf(embedded);
    expect(first.counts).toMatchObject({ players: 2, games: 1, hooks: 1 });

    const server = await database();
    expect(await restore(server, first.path)).toEqual(first.counts);

    expect((await backupOf(server)).content).toEqual(first.content);
    const finished = await serving(server, async (url, service) => {
      const ada = before.ada.at(url);
      expect(await ada.see(before.game)).toEqual(before.game);
      expect(await ada.story(before.game)).toEqual(before.story);
      await sendDueDeliveries(service);
      expect(receiver.requests).toHaveLength(first.counts.deliveries);
      expect(receiver.news('turn.waiting')[0].gameId).toBe(before.game.id);
      return ada.see(await playOn([ada, ada.as('ben')], before.game));
    });
    expect(finished.status).toBe('finished');
    if (!serverUrl) return;

    await withConnection(embedded, (client) => client.query('TRUNCATE players CASCADE'));
    await restore(embedded, (await backupOf(server)).path);
    expect(await serving(embedded, (url) => before.ada.at(url).see(finished))).toEqual(finished);
  });
});

// Each connection to the embedded database starts it anew, which would make these slow.
describe.runIf(serverUrl)('a backup', () => {
  const ODD_JSON = '{ "b":1.50,"a" : "\\u0000\\ud800 \u2028", "b":[]}';
  const SECOND = {
    name: '9000_second',
    sql: `CREATE TABLE "odds" (id bigserial PRIMARY KEY, bytes bytea, doc json, list text[], at timestamptz, part float8);
          ALTER TABLE players ADD shout text; UPDATE players SET shout = upper(name)`,
  };
  const later = [...releaseMigrations(), SECOND];
  let [source, old, current, tables] = [];

  beforeAll(async () => {
    source = await emptyDatabase();
    await withConnection(source.location, async (client) => {
      await applyPending(client, releaseMigrations());
      ({ rows: tables } = await client.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"));
      // A sub-player that is stored before its owner, and a table of some other program.
      await client.query(`INSERT INTO players (id, name, owner_id) VALUES ('b', 'Ben', 'a'), ('a', 'Ada', NULL);
        CREATE TABLE guests (name text); INSERT INTO guests VALUES ('Stranger')`);
    });
    old = await backupOf(source.location, later);
    await withConnection(source.location, async (client) => {
      await applyPending(client, later);
      await client.query(
        `INSERT INTO odds (bytes, doc, list, at, part)
         SELECT '\\x00ff0a', $1, ARRAY['a,"b', NULL, ''], '2027-01-31 18:00:00.123456+02', 0.1::float8 + 0.2 FROM generate_series(1, 450)`,
        [ODD_JSON],
      );
    });
    current = await backupOf(source.location, later);
  });
  afterAll(() => source.drop());

  it("has every table of Turnkeep's, and no other", () => {
    const ours = tables.map(({ tablename }) => tablename).filter((name) => name !== '_prisma_migrations');
    expect(Object.keys(old.counts).sort()).toEqual(ours.sort());
    expect(old.text).not.toContain('Stranger');
  });

  it('restores values of any type exactly, and sequences', async () => {
    const target = await database();
    await restore(target, current.path, later);

    const rows = await ask(
      target,
      `WITH added AS (INSERT INTO odds DEFAULT VALUES RETURNING id) SELECT
       added.id::int AS next, bytes, doc::text, list, at = '2027-01-31 16:00:00.123456Z' AS "onTime", part
       FROM added, odds WHERE odds.id = 450`,
    );
    const values = { bytes: Buffer.of(0, 255, 10), doc: ODD_JSON, list: ['a,"b', null, ''], part: 0.1 + 0.2 };
    expect(rows).toEqual([{ next: 451, onTime: true, ...values }]);
  });

  it('from an older release is migrated atomically, and is never restored over players', async () => {
    const target = await database();
    await withConnection(target, (client) => applyPending(client, later));

    const orphaned = await edited(old, (entries) => entries.filter((entry) => !entry.includes?.('Ada')));
    await expect(restore(target, orphaned, later)).rejects.toThrow('foreign key');
    expect(await ask(target, 'SELECT shout FROM players')).toEqual([]);

    await restore(target, fileWith(old.text.replaceAll('\n', '\r\n')), later);
    await expect(restore(target, current.path, later)).rejects.toThrow('It already has players.');
    expect(await ask(target, 'SELECT shout FROM players ORDER BY id')).toEqual([{ shout: 'ADA' }, { shout: 'BEN' }]);
  });

  it('is refused if its tables are not those of its migrations, or a server is running', async () => {
    const target = await database();
    const retyped = await edited(old, (entries) => JSON.parse(JSON.stringify(entries).replace('"text"', '"bytea"')));
    await expect(restore(target, retyped)).rejects.toThrow(/Its table \w+ does not match/);
    await serving(target, () => expect(restore(target, old.path)).rejects.toThrow('A Turnkeep server is using it.'));
    await expect(backupOf(source.location)).rejects.toThrow('the migration 9000_second, from a newer Turnkeep');
  });

  it('is one snapshot, whatever is written meanwhile', async () => {
    await ask(
      source.location,
      'INSERT INTO odds (bytes) SELECT sha512(n::text::bytea) FROM generate_series(1, 9000) n',
    );
    const chunks = [];
    // `odds` is too long for the buffers, so `players` is not read until this write is done.
    const output = new Writable({
      async write(chunk, _encoding, done) {
        if (chunks.push(chunk) === 1) await ask(source.location, "UPDATE players SET name = 'Late'");
        done();
      },
    });

    await backUp(source.location, output, '0.1.0', later);

    const text = gunzipSync(Buffer.concat(chunks)).toString();
    expect(text).toContain('"Ada"');
    expect(text).not.toContain('"Late"');
  });
});

describe("a backup's file", () => {
  const writing = (text) => (output) => pipeline([text], output);

  it('is private, appears whole or not at all, and replaces another only if asked', async () => {
    const folder = scratchFolder();
    mkdirSync(folder);
    const path = join(folder, 'a.backup');
    const failing = (output) => writing('half')(output).then(() => Promise.reject(new Error('lost')));

    await writePrivateFile(path, false, writing('first'));
    await expect(writePrivateFile(path, false, writing('second'))).rejects.toThrow('exists already');
    await expect(writePrivateFile(path, true, failing)).rejects.toThrow('lost');
    expect(readFileSync(path, 'utf8')).toBe('first');

    await writePrivateFile(path, true, writing('third'));
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['third', 0o600]);
    expect(readdirSync(folder)).toEqual(['a.backup']);
  });

  it('is refused, with the cause, if it is truncated, damaged, newer or not a backup', async () => {
    const header = { turnkeep: 'backup', format: 1, release: '0.1.0', migrations: ['0001_init'] };
    const text = await textOf([header, { table: 'players' }, ['a', 'Ada']]);
    const zipped = gzipSync(text);
    const flipped = Buffer.from(zipped);
    flipped[zipped.length - 6] ^= 1;
    const files = [
      [fileWith(''), 'It is empty.'],
      [fileWith(zipped.subarray(0, 5)), 'It is cut short.'],
      [fileWith(zipped.subarray(0, -4)), 'It is cut short.'],
      [fileWith(text.slice(0, 90)), 'It is cut short.'],
      [fileWith(text.replace(/.*\n$/, '')), 'It is cut short.'],
      [fileWith(flipped), 'It is damaged or was edited.'],
      [fileWith(text.replace('Ada', 'Eve')), 'It is damaged or was edited.'],
      [fileWith(text + text), 'It is damaged or was edited.'],
      [fileWith(text.replace('"format":1', '"format":2')), 'from a newer Turnkeep (0.1.0)'],
      [
        fileWith(await textOf([{ ...header, migrations: ['0001_init', '9000_second'] }])),
        'from a newer Turnkeep (0.1.0)',
      ],
      [fileWith('-- PostgreSQL database dump\n'), 'It is not a file that'],
      [fileWith(gzipSync('{"format":1}')), 'It is not a file that'],
    ];
    // No database could be made there, so each refusal comes before one is opened.
    const nowhere = { folder: join(fileWith(''), 'data') };
    for (const [path, cause] of files) await expect(restore(nowhere, path)).rejects.toThrow(cause);
  });

  it('does not replace one that appeared while it was written', async () => {
    const path = scratchFolder();
    const racing = (output) => writing('ours')(output).then(() => writeFileSync(path, 'theirs'));

    await expect(writePrivateFile(path, false, racing)).rejects.toThrow('exists already');
    expect(readFileSync(path, 'utf8')).toBe('theirs');
  });
});
