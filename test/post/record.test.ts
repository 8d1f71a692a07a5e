import { writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { sha256 } from '../../src/domain/engine/chance.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { scratchFolder } from '../support/database.js';
import { runCommand } from '../support/process.js';
import { altered, faultIn } from '../support/records.js';

const api = useApiWithClock();
const SHORT = { escape: { turnLimit: 2 }, dungeon: { roundLimit: 2 } };
const exportOf = async (player, { id }) => (await player.get(`/v1/games/${id}/export`)).body;

/** A finished game with every kind of entry in its log. */
async function eventfulGame(ruleset) {
  const { players, game: start } = await api.table(3, { ruleset, options: SHORT[ruleset], clock: { seconds: DAY } });
  await players[0].do(start, 'messages', { text: 'Good luck!' });
  const undoable = await playOn(players, start, ({ canUndo }) => canUndo);
  await players[undoable.you].do(start, 'undo');
  for (const player of players) await player.do(start, 'rewind', { version: 2 });
  await api.wait(DAY);

  const { invite } = await players[1].do(start, 'seats/1/offer');
  players[1] = await api.nobody.register('Eve');
  await players[1].join({ id: start.id, invite });
  await players[1].send('put', `/v1/games/${start.id}/orders`, { autopilot: true });
  await players[2].leave(start);
  return { ada: players[0], game: await playOn(players, await players[0].see(start)) };
}

describe.each(['escape', 'dungeon'])('the record of a game of %s', (ruleset) => {
  let { ada, game, record } = {};
  beforeAll(async () => {
    ({ ada, game } = await eventfulGame(ruleset));
    record = await exportOf(api.nobody, game);
  });

  it('has the seed behind the hash, and verifies', async () => {
    const types = record.moves.map(({ events }) => events[0].type);

    expect(types).toEqual(
      expect.arrayContaining(['game.undone', 'game.rewound', 'game.timed-out', 'game.replaced', 'game.left']),
    );
    expect(sha256(record.seed)).toBe(game.seedHash);
    expect(JSON.stringify(record)).not.toMatch(new RegExp(`${ada.id}|"orders"`));
    expect(await faultIn(record)).toBe('none');
  });

  it('imports whole: marked, seating nobody, and open to reading and forking', async () => {
    const reply = await ada.post('/v1/imports', record, { 'Idempotency-Key': 'import' });
    const copy = reply.body;

    expect(copy).toMatchObject({
      imported: true,
      status: 'finished',
      you: null,
      result: game.result,
      seedHash: game.seedHash,
    });
    expect(copy.seats.map(({ name, playerId }) => playerId ?? name)).toEqual(['Ada', 'Eve', 'Steady bot']);
    expect(await ada.story(copy)).toEqual(await api.nobody.story(game));
    expect((await ada.see(copy, '?version=3')).view).toEqual((await api.nobody.see(game, '?version=3')).view);
    expect(await exportOf(ada, copy)).toEqual(record);
    expect(refusal(await ada.attempt(copy, 'messages', { text: 'Mine?' }))).toBe('403 not-seated');
    expect((await ada.post('/v1/imports', record, { 'Idempotency-Key': 'import' })).body.id).toBe(copy.id);
    expect((await playOn([ada], await ada.do(copy, 'forks', { version: 3 }, 201))).status).toBe('finished');
  });

  it('fails with any one entry altered in its draws, its events or its action, or left out', async () => {
    const otherAction = (action) =>
      record.moves.find((move) => move.action && JSON.stringify(move.action) !== JSON.stringify(action)).action;
    const changes = record.moves.flatMap(({ drawn, action, events }, index) => [
      ...(drawn.length > 0 ? [({ moves }) => moves[index].drawn.splice(-1, 1, drawn.at(-1) + 1)] : []),
      ...events.flatMap(({ dice, cards }, at) => {
        const field = dice?.length > 0 ? 'dice' : cards?.length > 0 && 'cards';
        return field ? [({ moves }) => moves[index].events[at][field].fill('other', 0, 1)] : [];
      }),
      ...(action ? [({ moves }) => Object.assign(moves[index], { action: otherAction(action) })] : []),
      ...(action && index % 4 === 0 && index < record.moves.length - 1 ? [({ moves }) => moves.splice(index, 1)] : []),
    ]);

    expect(changes.length).toBeGreaterThan(60);
    for (const change of changes)
      expect(await faultIn(altered(record, change))).toMatch(/^invalid-record: moves\[\d+\]/);
    expect(await faultIn(altered(record, ({ moves }) => moves.pop()))).toContain('The log stops before the game ends');
  });

  it.each([
    ['seed', (copy) => Object.assign(copy, { seed: sha256('other') }), 'does not match the seed hash'],
    [
      'seed and its hash',
      (copy) => Object.assign(copy, { seed: sha256('other'), seedHash: sha256(sha256('other')) }),
      'numbers drawn',
    ],
    ['pack', ({ pack }) => pack.die.pop(), 'does not match its id'],
    ['last deck', ({ state: { world } }) => (world.deck ?? world.tileDeck).reverse(), 'The last position'],
    ['way back', ({ moves }) => moves.at(-1).back.pop(), 'The position before'],
    ['winner', ({ winners }) => winners.push(3), 'The result'],
    ['ending', ({ moves }) => moves.pop(), 'stops before'],
    ['practice mark', (copy) => Object.assign(copy, { practice: false }), 'is a practice game'],
    [
      'undo',
      ({ moves }) =>
        Object.assign(moves.find(({ events }) => events[0].type === 'game.undone').events[0], { toVersion: 1 }),
      'The undo crosses',
    ],
    ['speaker', ({ moves }) => Object.assign(moves[4].events[0], { tenure: 99 }), 'does not have'],
    ['talk', ({ moves }) => Object.assign(moves[4].events[0], { text: '\u001b[2J' }), 'not plain text'],
  ])('is refused as an import with its %s altered', async (_part, alter, fault) => {
    const reply = await ada.post('/v1/imports', altered(record, alter));

    expect([refusal(reply), reply.body.detail]).toEqual(['422 invalid-record', expect.stringContaining(fault)]);
  });

  it('fails with a loss cut off and passed off as an abandonment', async () => {
    const abandon = (copy) => {
      const [last] = copy.moves.splice(-1);
      const entry = { ...copy.moves[4], version: last.version - 1, events: [{ type: 'game.abandoned' }] };
      Object.assign(copy, { status: 'abandoned', winners: null, moves: [...copy.moves, entry] });
    };

    expect(await faultIn(altered(record, abandon))).toContain('while people are still seated');
  });

  it('of a fork starts at the fork, verifies, and is refused with a position that makes no sense', async () => {
    const fork = await ada.do(game, 'forks', { version: 3 }, 201);
    await ada.leave(fork);
    const forkRecord = await exportOf(ada, fork);

    expect(JSON.stringify(forkRecord)).not.toMatch(new RegExp(`${game.id}|${record.seed}|Good luck`));
    expect((await ada.post('/v1/imports', forkRecord)).body).toMatchObject({ status: 'abandoned', practice: true });
    expect(await faultIn(altered(forkRecord, ({ state }) => Object.assign(state.world, { seats: 1e9 })))).toContain(
      'out of range',
    );
    const { stack } = forkRecord.state;
    const broken = [[], [...stack, { kind: 'nope' }], [{ kind: 'nope' }, stack.at(-1)], [...stack, { kind: 'wound' }]];
    for (const change of [{ world: {} }, ...broken.map((frames) => ({ stack: frames }))])
      expect(await faultIn(altered(forkRecord, ({ state }) => Object.assign(state, change)))).toContain(
        'invalid-record',
      );
  });
});

describe('export and import', () => {
  it('keeps the record until the game is over, and from strangers to a private game', async () => {
    const ada = await api.nobody.register('Ada');
    const lobby = await ada.create(['me', 'open'], { visibility: 'private' });

    expect((await exportOf(ada, lobby)).code).toBe('not-finished');
    await ada.leave(lobby);
    expect((await exportOf(api.nobody, lobby)).code).toBe('not-found');
    expect((await ada.post('/v1/imports', await exportOf(ada, lobby))).body).toMatchObject({
      status: 'abandoned',
      version: 0,
    });
  });

  it('names a newer format, an unknown pack and a record that is too large', async () => {
    const ada = await api.nobody.register('Ada');
    const record = await exportOf(ada, await ada.create(['bot'], { options: SHORT.escape }));
    const send = (changes) => ada.post('/v1/imports', { ...record, ...changes });

    expect((await send({ format: 2 })).body.detail).toContain('needs a newer Turnkeep');
    expect(refusal(await send({ packId: 'unknown' }))).toBe('422 invalid-pack');
    expect((await send({ name: 'x'.repeat(34e6) })).body.detail).toBe('A request body may be at most 33554432 bytes.');
  });
});

describe('turnkeep verify', () => {
  async function verify(content, ...options) {
    const path = scratchFolder();
    writeFileSync(path, content);
    const command = runCommand(['verify', path, ...options]);
    return [await command.exited, command.output.replace(path, 'FILE')];
  }

  it('passes a sound record however it was saved, and otherwise exits with 1 and the cause', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['bot'], { options: SHORT.escape });
    const record = await exportOf(ada, game);
    const fromPowerShell = Buffer.from(`\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    const loaded = altered(record, ({ moves }) => moves[2].events[0].dice.push('critical'));

    const results = await Promise.all([
      verify(fromPowerShell, '--seed-hash', game.seedHash),
      verify(JSON.stringify(loaded)),
      verify(JSON.stringify(record), '--seed-hash', sha256('other')),
      verify(JSON.stringify(game)),
    ]);

    expect(results).toEqual([
      [
        0,
        expect.stringMatching(new RegExp(`^Verified: ${game.version - 1} actions .*\nSeed hash: ${game.seedHash}\n$`)),
      ],
      [1, 'turnkeep: moves[2], at version 2: The events are not what the action and the seed give.\n'],
      [1, `turnkeep: The record has another seed hash: ${game.seedHash}.\n`],
      [1, 'turnkeep: FILE is not a Turnkeep record: format is required.\n'],
    ]);
  });
});
