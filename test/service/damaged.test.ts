import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { HOUR, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

const lines = [];
const api = useApiWithClock({ log: createLog('warn', { write: (line) => lines.push(JSON.parse(line)) }) });

const setting = (assignment) => (id) => api.sql(`UPDATE games SET ${assignment} WHERE id = $1`, [id]);
const inState = (path, value) => setting(`state = jsonb_set(state::jsonb, '{${path}}', '${value}')::json`);
const inLog = (assignment) => (id) =>
  api.sql(`UPDATE moves SET ${assignment} WHERE game_id = $1 AND version > 1`, [id]);
const withPack = (ruleset, content) => async (id) => {
  const packId = randomUUID();
  await api.sql('INSERT INTO packs (id, ruleset, content) VALUES ($1, $2, $3)', [packId, ruleset, content]);
  await setting(`pack_id = '${packId}'`)(id);
};

const POSITION = { says: 'its stored position cannot be read', fails: ['', '/board.txt', '/hint', '/actions'] };
const PACK = { says: 'its pack is missing or has been altered', fails: ['', '/actions'] };
const history = (route) => ({ says: 'part of its history cannot be read', fails: [route] });
const PLAYS_ON = { fails: [] };

const DAMAGE = [
  ['no state', setting('state = NULL'), POSITION],
  ['a state of {}', setting(`state = '{}'`), POSITION],
  ['a state that is a list', setting(`state = '[1, 2]'`), POSITION],
  ['a state that is text', setting(`state = '"lost"'`), POSITION],
  ['a world of the wrong shape', inState('world', '{"boggarts": 7}'), POSITION],
  ['an empty stack', inState('stack', '[]'), POSITION],
  ['an unknown frame', inState('stack,0,kind', '"unheard-of"'), POSITION],
  ['a newer format', setting('state_format = 99'), { ...POSITION, says: 'stored by a newer Turnkeep' }],
  ['a missing pack', withPack('another game', {}), PACK],
  ['an empty pack', withPack('escape', {}), PACK],
  ['attendance of null', setting(`attendance = 'null'`), PLAYS_ON],
  ['attendance for too few seats', setting(`attendance = '[null]'`), PLAYS_ON],
  ['attendance with a bad wait', setting(`attendance = '[{"wait": {"since": 1e99}}, {"wait": 7}]'`), PLAYS_ON],
  ['an undo with no steps', setting(`undo = '{"seat": 0}'`), PLAYS_ON],
  ['an undo that is a list', setting(`undo = '[7]'`), PLAYS_ON],
  ['a bad clock, result and origin', setting(`clock = '{"seconds": 1e99}', result = '7', fork_of = '[]'`), PLAYS_ON],
  ['a move whose events are no list', inLog(`events = '7'`), history('/events')],
  ['a move with an unknown event', inLog(`events = '[{"type": "escape.unheard-of"}]'`), history('/recap?after=0')],
  ['a move with no events', inLog(`events = '[]'`), history('/events')],
  ['a move with a bad way back', inLog(`back = '[{"op": "remove", "path": "/no/such"}]'`), history('?version=1')],
  [
    'a missing move',
    (id) => api.sql('DELETE FROM moves WHERE game_id = $1 AND version = 2', [id]),
    history('?version=1'),
  ],
];

describe.each(DAMAGE)('a game with %s', (_what, damage, { says, fails }) => {
  it('says what is wrong, harms nothing else, and can be left', async () => {
    const settings = { clock: { seconds: HOUR }, visibility: 'public' };
    const { first: ada, second: ben, game } = await api.duel(settings);
    const receiver = await startReceiver();
    const hook = await ada.hook({ url: receiver.url, types: ['game.updated'] });
    const { game: rolled } = await ada.act(game, 'roll brute');
    await damage(game.id);
    const sound = await ada.create(['me'], settings);

    for (const route of fails) {
      const path = `/v1/games/${game.id}${route}`;
      const reply = await (route === '/actions' ? ada.try(game, { action: rolled.legal[0].action }) : ada.get(path));
      expect([refusal(reply), reply.body.detail]).toEqual(['500 internal', expect.stringContaining(says)]);
    }
    if (fails.length === 0) await ada.act(await ada.see(game), 'end');

    for (const list of ['/v1/me/games', '/v1/games?limit=2'])
      expect((await ada.get(list)).body.games.map(({ id }) => id).sort()).toEqual([game.id, sound.id].sort());

    const stream = await listen(ada, '/v1/me/stream?after=0');
    await stream.until(({ messages }) => new Set(messages.map(({ gameId }) => gameId)).size === 2);
    stream.close();

    // Both clocks run out. If the damaged game stayed due, this wait would never end.
    await api.wait(HOUR);
    expect((await ada.story(sound)).map(({ type }) => type)).toContain('game.timed-out');
    expect(await runOneDueGame(api.service)).toBe(false);
    const { deliveries } = (await ada.get(`/v1/me/hooks/${hook.id}/deliveries`)).body;
    expect(new Set(deliveries.map(({ status }) => status))).toEqual(new Set(['delivered']));
    expect(receiver.news('game.updated').map(({ gameId }) => gameId)).toContain(sound.id);

    expect((await ada.leave(game)).you).toBe(null);
    expect((await ben.leave(game)).status).toBe('abandoned');
    expect(await api.sql('SELECT due_at FROM games WHERE id = $1', [game.id])).toEqual([{ due_at: null }]);
  });
});

it("a wait on a bot's seat does not keep a game due", async () => {
  const ada = await api.nobody.register('Ada');
  const game = await ada.create(['me', 'bot'], { clock: { seconds: HOUR } });
  await setting(`attendance = '[{}, {"wait": {"go": "any", "since": 0}}]', due_at = '2000-01-01'`)(game.id);

  expect([await runOneDueGame(api.service), await runOneDueGame(api.service)]).toEqual([true, false]);
});

describe('a read that replaces damaged fields', () => {
  const repairedReads = async () =>
    Number(/^turnkeep_repaired_game_reads_total (\d+)$/m.exec((await api.nobody.get('/metrics')).text)[1]);

  it('is counted every time, and logged once with the names of the fields but not their values', async () => {
    const before = await repairedReads();
    const { first, game } = await api.duel({ clock: { seconds: HOUR } });
    await first.act(game, 'roll brute; end');
    expect(await repairedReads()).toBe(before);
    await setting(`clock = '"hunter2"', attendance = '7'`)(game.id);

    await first.see(game);
    await first.see(game);
    await first.get('/v1/me/games');

    expect(await repairedReads()).toBe(before + 3);
    const logged = lines.filter(({ gameId }) => gameId === game.id);
    expect(logged).toMatchObject([{ repairedFields: ['clock', 'attendance'] }]);
    expect(JSON.stringify(logged)).not.toContain('hunter2');
  });

  it('leaves a damaged clock and result stored through later writes, for an operator to repair', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await playOn([ada], await ada.create(['me'], { options: { turnLimit: 1 } }));
    await setting(`clock = '7', result = '8'`)(game.id);

    await ada.do(game, 'messages', { text: 'Well played' });

    expect(await api.sql('SELECT clock, result FROM games WHERE id = $1', [game.id])).toEqual([
      { clock: 7, result: 8 },
    ]);
  });
});

it('a damaged game is logged once, however often it is asked for, and a stranger learns nothing', async () => {
  const { first, game } = await api.duel({ visibility: 'private' });
  await setting(`state = '{}'`)(game.id);

  for (let polls = 0; polls < 3; polls++) await first.get(`/v1/games/${game.id}`);
  const { headers } = await first.attempt(game, 'leave');

  expect(lines.filter(({ gameId }) => gameId === game.id)).toMatchObject([
    { msg: 'A request failed', damage: 'state' },
    { msg: 'A game was left but could not be continued', reqId: headers['x-request-id'] },
  ]);
  expect(refusal(await api.nobody.get(`/v1/games/${game.id}`))).toBe('404 not-found');
});

it('a delivery that cannot be rendered fails, and the next goes at once', async () => {
  const ada = await api.nobody.register('Ada');
  const receiver = await startReceiver();
  const hook = await ada.hook({ url: receiver.url, types: ['turn.waiting'] });
  await ada.create(['me']);
  await api.sql(`UPDATE deliveries SET notice = '{"type": "turn.waiting", "gameId": "gone"}'`);
  const sound = await ada.create(['me']);

  await api.wait(0);

  expect(receiver.news('turn.waiting')).toMatchObject([{ gameId: sound.id }]);
  const { deliveries } = (await ada.get(`/v1/me/hooks/${hook.id}/deliveries`)).body;
  expect(deliveries.map(({ status }) => status).sort()).toEqual(['delivered', 'failed']);
});

it('background work leaves a damaged game as it is, so that it continues once it is repaired', async () => {
  const { first, game } = await api.duel({ clock: { seconds: HOUR } });
  const [{ state }] = await api.sql('SELECT state::text FROM games WHERE id = $1', [game.id]);
  await inState('stack', '[]')(game.id);

  await api.wait(HOUR);
  expect((await first.get('/v1/me/games?waiting=true')).body.games).toMatchObject([{ id: game.id }]);

  await api.sql('UPDATE games SET state = $2 WHERE id = $1', [game.id, state]);
  await api.wait(30);
  expect((await first.see(game)).version).toBeGreaterThan(game.version);
});
