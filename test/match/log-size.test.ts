import { describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { PACK_LIMITS } from '../../src/contract/packs.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { recordOf } from '../../src/domain/match/record.js';
import { runToEnd } from '../../src/domain/match/task.js';
import * as match from '../../src/domain/match/transitions/index.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { altered, faultIn } from '../support/records.js';

const api = useApi();
const MIB = 1024 * 1024;

function lowerLimits(limits) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

const exportOf = async (player, { id }) => (await player.get(`/v1/games/${id}/export`)).body;
const logBytesOf = async ({ id }) => (await api.sql('SELECT log_bytes FROM games WHERE id = $1', [id]))[0].log_bytes;

/** Played in memory, because thousands of requests would be slow. */
function recordOfManyRewinds(minBytes) {
  const ruleset = findRuleset('escape');
  const rules = { ruleset, pack: ruleset.pack };
  const context = { rules, now: new Date(), maxAutomaticMoves: 100 };
  const host = { id: 'ada', name: 'Ada', accountId: 'ada', key: null, holidays: [] };
  const request = { ruleset: 'escape', seats: [{ kind: 'me' }, { kind: 'bot' }, { kind: 'bot' }], seed: 'rewinds' };
  const log = [];
  let game = match.newLobby(context, request, { host, id: 'game', invite: '', randomSeed: '' });
  function keep(change) {
    game = change.game;
    log.push(...change.entries);
  }

  keep(runToEnd(match.create(game, context, request.seats)));
  keep(runToEnd(match.setOrders(game, context, 0, { autopilot: true })));
  for (let start = 1; game.logBytes < minBytes; ) {
    const rewindAt = log.length;
    keep(runToEnd(match.voteToRewind(game, context, 0, start, { patches: log.toReversed() })));
    start = log[rewindAt + 1].version;
  }
  keep(match.leave(game, context.now, host));
  return recordOf(game, rules, log);
}

it('a game that was rewound until its record is over 10 MB can be imported', async () => {
  const ada = await api.nobody.register('Ada');
  const record = recordOfManyRewinds(10 * MIB);

  const reply = await ada.post('/v1/imports', record);

  expect(JSON.stringify(record).length).toBeGreaterThan(10e6);
  expect(reply.body).toMatchObject({ imported: true, version: record.moves.at(-1).version });
});

it('an import has space for the largest log and the largest pack', () => {
  expect(LIMITS.recordBytes).toBeGreaterThanOrEqual(LIMITS.logHardBytes + 2 * PACK_LIMITS.bytes + MIB);
});

describe("a game's log", () => {
  it('is counted at no less than its size in the record', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me', 'bot'], { options: { turnLimit: 2 } });
    await ada.do(game, 'messages', { text: '運'.repeat(2000) });
    await playOn([ada], await ada.see(game));

    const exported = Buffer.byteLength(JSON.stringify((await exportOf(ada, game)).moves));

    expect((await logBytesOf(game)) / exported).toSatisfy((ratio) => ratio >= 1 && ratio < 1.1);
  });

  it('takes only moves once it is nearly full, so the game can still be finished', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me'], { seed: 'full', options: { turnLimit: 3 } });
    const game = await playOn([ada], start, ({ canUndo }) => canUndo);
    lowerLimits({ logSoftBytes: await logBytesOf(game) });

    const replies = [
      await ada.attempt(game, 'undo'),
      await ada.attempt(game, 'rewind', { version: 1 }),
      await ada.attempt(game, 'messages', { text: 'Hello' }),
    ];

    expect(replies.map(refusal)).toEqual(['409 undo-blocked', '403 forbidden', '403 forbidden']);
    for (const { body } of replies) expect(body.detail).toContain('log is nearly full');
    expect((await ada.see(game)).canUndo).toBe(false);
    expect((await playOn([ada], game)).status).toBe('finished');
  });

  it.each([
    ["a person's moves", ['me']],
    ["bots' moves", ['bot', 'bot']],
  ])('ends the game when %s fill it, and the record still imports', async (_whose, seats) => {
    lowerLimits({ logSoftBytes: 10_000, logHardBytes: 20_000 });
    const ada = await api.nobody.register('Ada');

    const game = await playOn([ada], await ada.create(seats, { seed: 'overflow' }));

    expect(game).toMatchObject({ status: 'abandoned', waitingOn: [], prompt: null });
    expect(await logBytesOf(game)).toBeLessThan(25_000);
    expect((await ada.post('/v1/imports', await exportOf(ada, game))).status).toBe(201);
  });

  it('cannot be claimed to be full in a record when it is not', async () => {
    const ada = await api.nobody.register('Ada');
    const record = await exportOf(ada, await ada.leave(await ada.create(['me'])));
    const withoutLeaving = altered(record, ({ moves }) => moves.splice(-2, 1));

    expect(await faultIn(withoutLeaving)).toContain('while people are still seated');
  });
});
