import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { draftOf, logEvent } from '../../src/domain/match/draft.js';
import { load, loadGame } from '../../src/persistence/load.js';
import { save } from '../../src/persistence/save.js';
import { useApi } from '../support/api.js';

const api = useApi();

async function games(count) {
  const ada = await api.nobody.register('Ada');
  const made = [];
  while (made.length < count) made.push(await ada.create(['me']));
  return { ada, ids: made.map(({ id }) => id) };
}

/** A change that adds one chat message, optionally with an idempotency key. */
async function messageChange(id, text, key) {
  const now = new Date();
  const draft = draftOf(await loadGame(api.service.database, id), now);
  logEvent(draft, { type: 'game.message', tenure: 0, text });
  const stored = key ? { playerId: draft.game.host.id, key, fingerprint: '', receipt: {}, createdAt: now } : null;
  return { game: draft.game, before: draft.before, tenures: [], moves: draft.entries, outbox: [], key: stored, now };
}

const saveAll = (changes) => Promise.allSettled(changes.map((change) => save(api.service.database, change)));
const outcomes = (results) =>
  results.map(({ status, value }) => (status === 'rejected' ? 'failed' : value ? 'won' : 'lost'));
const talkIn = async (ada, id) => (await ada.story({ id })).flatMap(({ data }) => data.text ?? []);

function countStatements() {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());
  return () => query.mock.calls.filter(([{ text }]) => text?.includes('tenures')).length;
}

describe('concurrent requests', () => {
  it('are read eight to a statement, and each gets its own game', async () => {
    const { ids } = await games(9);
    const statements = countStatements();
    const nobody = { tokenHash: null, subPlayerKey: null, idempotencyKey: null };

    const loaded = await Promise.all(
      [...ids, 'none'].map((gameId) => load(api.service.database, { ...nobody, gameId })),
    );

    expect(loaded.map(({ game }) => game?.id)).toEqual([...ids, undefined]);
    expect(statements()).toBe(2);
  });

  it('are written in one statement, each to its own game', async () => {
    const { ada, ids } = await games(3);
    const changes = await Promise.all(ids.map((id) => messageChange(id, id)));
    const statements = countStatements();

    expect(outcomes(await saveAll(changes))).toEqual(['won', 'won', 'won']);
    expect(statements()).toBe(1);
    for (const id of ids) expect(await talkIn(ada, id)).toEqual([id]);
  });

  it('are written by a plan that looks each game up, even if it is made while the table is small', async () => {
    const { pool } = api.service.database;
    const changes = await Promise.all((await games(8)).ids.map((id) => messageChange(id, id)));
    const query = vi.spyOn(pool, 'query');
    onTestFinished(() => query.mockRestore());
    await saveAll(changes);
    const [{ text, values }] = query.mock.calls.find(([{ text }]) => text?.includes('UPDATE games'));

    const plan = JSON.stringify((await pool.query(`EXPLAIN ${text}`, values)).rows);

    expect(plan).toContain('Index Scan using games_pkey');
    expect(plan).not.toContain('Seq Scan on games');
  });

  it('have one winner in one game, and only its rows are stored', async () => {
    const {
      ada,
      ids: [id],
    } = await games(1);

    const results = outcomes(await saveAll([await messageChange(id, 'first'), await messageChange(id, 'second')]));

    expect(results.toSorted()).toEqual(['lost', 'won']);
    expect(await talkIn(ada, id)).toEqual([results[0] === 'won' ? 'first' : 'second']);
  });

  it('never update one game twice in a statement', async () => {
    const [id] = (await games(1)).ids;
    const changes = [await messageChange(id, 'first'), await messageChange(id, 'second')];
    const query = vi.spyOn(api.service.database.pool, 'query');
    onTestFinished(() => query.mockRestore());

    await saveAll(changes);

    const updates = query.mock.calls.flatMap(([{ text, values }]) => (text?.includes('UPDATE games') ? [values] : []));
    expect(updates.map((values) => values.filter((value) => value === id))).toEqual([[id], [id]]);
  });

  it("are not harmed by another's used key or bad data", async () => {
    const { ada, ids } = await games(3);
    await saveAll([await messageChange(ids[0], 'earlier', 'used')]);
    const changes = [
      await messageChange(ids[0], 'repeat', 'used'),
      await messageChange(ids[1], 'bad'),
      await messageChange(ids[2], 'good'),
    ];
    changes[1].game.version = 2 ** 40;

    expect(outcomes(await saveAll(changes))).toEqual(['lost', 'failed', 'won']);
    expect(await Promise.all(ids.map((id) => talkIn(ada, id)))).toEqual([['earlier'], [], ['good']]);
  });

  it('are not written again after an error that leaves the commit in doubt', async () => {
    const changes = await Promise.all((await games(2)).ids.map((id) => messageChange(id, 'unsure')));
    const shutdown = Object.assign(new pg.DatabaseError('terminating connection', 0, 'error'), { code: '57P01' });
    const query = vi.spyOn(api.service.database.pool, 'query').mockRejectedValueOnce(shutdown);
    onTestFinished(() => query.mockRestore());

    expect(outcomes(await saveAll(changes))).toEqual(['failed', 'failed']);
    expect(query).toHaveBeenCalledTimes(1);
  });
});
