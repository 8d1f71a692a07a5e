import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { collectFeed, feedAfter } from '../../src/persistence/feed.js';
import { loadGame } from '../../src/persistence/load.js';
import { setHolidays } from '../../src/persistence/player-timing.js';
import { save } from '../../src/persistence/save.js';
import { startBackgroundJobs } from '../../src/service/jobs/background-jobs.js';
import { refusal } from '../support/client.js';
import { connectTo, newDatabase, startInstance } from './instances.js';

const CLOCK = { clock: { seconds: 3600 } };
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const statuses = async (replies) => new Set((await Promise.all(replies)).map(({ status }) => status));

const BLOCKED_BY_ME = 'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';

/** Ada has two games. `lock` holds a game's row until `unlock`, which fails if a connection was seen waiting for it. */
async function twoGames(databaseOptions) {
  const { url } = await newDatabase(databaseOptions);
  const { service, nobody } = await startInstance(url);
  const ada = await nobody.register('Ada');
  const [locked, free] = [await ada.create(['me'], CLOCK), await ada.create(['me'], CLOCK)];
  const sql = await connectTo(url);
  let isLocked = false;
  let sawWaiter = null;

  async function watchForWaiters() {
    while (isLocked) {
      if ((await sql(BLOCKED_BY_ME)).length > 0) return true;
      await pause(10);
    }
    return false;
  }
  async function lock(id) {
    await sql('BEGIN');
    await sql('SELECT FROM games WHERE id = $1 FOR UPDATE', [id]);
    isLocked = true;
    sawWaiter = watchForWaiters();
  }
  async function unlock() {
    isLocked = false;
    const connectionWaited = await sawWaiter;
    await sql('COMMIT');
    expect({ connectionWaited }).toEqual({ connectionWaited: false });
  }
  return { service, database: service.database, nobody, ada, locked, free, sql, lock, unlock };
}

/** Resolves once each request has read the database, and so has nothing left to do but write. */
async function sendAndAwaitReads({ pool }, count, send) {
  const query = vi.spyOn(pool, 'query');
  const replies = [];
  for (let index = 0; index < count; index++) {
    const reads = () => query.mock.calls.filter(([{ text }]) => text?.includes('"tokenIsNew"')).length;
    const before = reads();
    replies.push(send(index));
    await until(() => expect(reads()).toBeGreaterThan(before));
  }
  query.mockRestore();
  return replies;
}

async function unchanged(database, { id }, key = null) {
  const game = await loadGame(database, id);
  return { game, before: game, tenures: [], moves: [], outbox: [], key, now: new Date() };
}

describe.runIf(serverUrl)("while one game's row is locked", () => {
  it.each([
    ['messages', 200, (ada, game, index) => ada.attempt(game, 'messages', { text: `Hello ${index}` })],
    ['new hooks', 201, (ada, game) => ada.attempt(game, 'hooks', { url: 'http://127.0.0.1:9/hook' })],
    ['holiday changes', 200, (ada) => ada.send('delete', '/v1/me/away')],
  ])('a pool-sized crowd of %s waits for it, and another game plays on', async (_what, status, send) => {
    const { database, ada, locked, free, lock, unlock } = await twoGames();
    await lock(locked.id);
    const waiting = await sendAndAwaitReads(database, database.pool.options.max, (index) => send(ada, locked, index));

    await ada.act(free, 'roll brute');
    await unlock();

    expect(await statuses(waiting)).toEqual(new Set([status]));
  });

  it('a write that shares its statement is committed without it', async () => {
    const { database, locked, free, lock, unlock } = await twoGames();
    const changes = [await unchanged(database, locked), await unchanged(database, free)];
    await lock(locked.id);

    const [waiting, other] = changes.map((change) => save(database, change));

    expect(await other).toBeDefined();
    await unlock();
    expect(await waiting).toBeDefined();
  });

  it("only 32 requests wait for it, so that they cannot use up the server's limit on requests", async () => {
    const { ada, locked, free, lock, unlock } = await twoGames();
    await lock(locked.id);
    const answered = [];
    const replies = times(80, async () => {
      answered.push(await ada.send('put', `/v1/games/${locked.id}/orders`, { reactions: 'ask' }));
    });

    await until(() => expect(answered.length).toBeGreaterThanOrEqual(48));
    await ada.act(free, 'roll brute');
    await unlock();
    await Promise.all(replies);

    expect(answered.map(({ status }) => status)).toEqual([...Array(48).fill(503), ...Array(32).fill(200)]);
  });

  it('a request gives up after the lock wait limit, and its retry succeeds later', async () => {
    const { database, ada, locked, lock, unlock } = await twoGames();
    database.maxLockWaitMs = 50;
    await lock(locked.id);

    const replies = await Promise.all(times(3, () => ada.try(locked, 'roll brute')));
    await unlock();

    expect(replies.map(refusal)).toEqual(Array(3).fill('503 unavailable'));
    expect((await ada.act(locked, 'roll brute')).game.version).toBe(locked.version + 1);
  });

  it("a player's feed takes in the other games, and that one afterwards", async () => {
    const { database, ada, locked, free, lock, unlock } = await twoGames();
    async function collect() {
      await collectFeed(database, ada.id, null, new Date());
      return (await feedAfter(database, ada.id, 0, 10)).map(({ gameId }) => gameId);
    }

    await lock(locked.id);
    expect(await collect()).toEqual([free.id]);
    await unlock();
    expect(await collect()).toEqual([free.id, locked.id]);
  });

  it('a holiday change still reaches it once it is unlocked', async () => {
    const { database, ada, locked, free, lock, unlock } = await twoGames();
    const now = new Date();
    const dueAt = async ({ id }) => (await loadGame(database, id)).dueAt;
    await lock(locked.id);

    const changing = setHolidays(database, ada.id, [], now);
    await until(async () => expect(await dueAt(free)).toEqual(now));
    await unlock();
    await changing;

    expect(await dueAt(locked)).toEqual(now);
  });

  it('the background job that had claimed it moves on to other games', async () => {
    const { service, database, locked, free, sql, lock, unlock } = await twoGames();
    await sql('UPDATE games SET due_at = to_timestamp((id = $1)::int)', [free.id]);
    const before = await loadGame(database, free.id);
    // A job that waited as long as a request would not get to the other game within this test.
    database.maxLockWaitMs = 100_000;
    // The lock must be taken after the claim, which skips locked games, and before the write.
    const query = database.pool.query.bind(database.pool);
    vi.spyOn(database.pool, 'query').mockImplementation(async (statement, values) => {
      if (statement.values?.[0] === locked.id && statement.text.includes('"tokenIsNew"')) await lock(locked.id);
      return query(statement, values);
    });

    onTestFinished(startBackgroundJobs(service));

    await until(async () => expect((await loadGame(database, free.id)).lockVersion).toBe(before.lockVersion + 1));
    await unlock();
  });
});

describe.runIf(serverUrl)("while a player's row and its hooks are locked", () => {
  it.each([
    ['renames', 200, (ben, _hook, index) => ben.send('patch', '/v1/me', { name: `Ben ${index}` })],
    ['holiday changes', 200, (ben) => ben.send('delete', '/v1/me/away')],
    ['new hooks', 201, (ben) => ben.post('/v1/me/hooks', { url: 'http://127.0.0.1:9/hook' })],
    ['hook tests', 202, (ben, hook) => ben.post(`/v1/me/hooks/${hook.id}/test`)],
    ['hook deletions', 204, (ben, hook) => ben.send('delete', `/v1/me/hooks/${hook.id}`)],
  ])('%s wait on one connection between them', async (_what, status, send) => {
    const { database, nobody, ada, free, sql } = await twoGames();
    const ben = await nobody.register('Ben');
    const hook = (await ben.post('/v1/me/hooks', { url: 'http://127.0.0.1:9/hook' })).body;
    await sql('BEGIN');
    await sql('SELECT FROM players JOIN hooks ON player_id = players.id FOR UPDATE');
    const waiting = await sendAndAwaitReads(database, 6, (index) => send(ben, hook, index));

    await ada.act(free, 'roll brute');
    const waiters = await sql(
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
    );
    await sql('COMMIT');

    expect(waiters.length).toBeLessThanOrEqual(1);
    expect(await statuses(waiting)).toEqual(new Set([status]));
  });

  it('a write that refers to it is split from its batch, and polls', async () => {
    const { database, ada, locked, free, sql } = await twoGames();
    const key = { playerId: ada.id, key: 'key', fingerprint: '', receipt: {}, createdAt: new Date() };
    const changes = [await unchanged(database, locked, key), await unchanged(database, free)];
    await sql('BEGIN');
    await sql('SELECT FROM players FOR UPDATE');
    const query = vi.spyOn(database.pool, 'query');

    const [waiting, other] = changes.map((change) => save(database, change));

    expect(await other).toBeDefined();
    const attempts = () => query.mock.calls.filter(([{ values }]) => values?.includes(locked.id));
    await Promise.race([waiting, until(() => expect(attempts().length).toBeGreaterThan(2))]);
    await sql('COMMIT');
    expect(await waiting).toBeDefined();
  });
});

describe.runIf(serverUrl)('under an en-US collation', () => {
  it('a holiday change does not deadlock with a statement that writes two games', async () => {
    const options = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en-US'";
    const { database, ada, locked, free, sql } = await twoGames(options);
    // These sort one way by code point, and the other way in en-US.
    await sql("UPDATE games SET id = CASE id WHEN $1 THEN 'B' WHEN $2 THEN 'a' END", [locked.id, free.id]);
    await sql(`
      CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.5); RETURN NEW; END $$;
      CREATE TRIGGER pause BEFORE UPDATE OF state ON games FOR EACH ROW WHEN (NEW.id = 'B') EXECUTE FUNCTION pause()`);
    const changes = [await unchanged(database, { id: 'B' }), await unchanged(database, { id: 'a' })];
    const paused = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";

    const saving = Promise.all(changes.map((change) => save(database, change)));
    await Promise.race([saving, until(async () => expect(await sql(paused)).toHaveLength(1))]);

    await expect(setHolidays(database, ada.id, [], new Date())).resolves.toBeUndefined();
    expect((await saving)[0]).toBeDefined();
  });
});
