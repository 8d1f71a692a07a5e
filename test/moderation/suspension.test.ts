/** A suspended player is refused by every way in, until the suspension is lifted. */
import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { readersOf, useSmtp } from '../support/mail.js';
import { startReceiver } from '../support/receiver.js';
import { connect, listen } from '../support/stream.js';
import { operatorOf } from './operator.js';

const smtp = useSmtp();
// No heartbeat comes during a test, so a stream can end only because it was told to.
const api = useApiWithClock({ mailer: smtp.mailer, heartbeatMs: 36_000_000 });
const { onlyMail, subscribe, answer } = readersOf(api, smtp);
const operator = operatorOf(api);
const REASON = "The server's operator has suspended this player.";

const newCode = async (player) => (await player.post('/v1/me/sign-in-links')).body.code;
const signIn = (code) => api.nobody.post('/v1/sessions', { code });

it.each(['the sub-player', 'its owner'])('refuses each way in for a sub-player, when %s is suspended', async (who) => {
  const bot = await api.nobody.register('Bot');
  const ada = bot.as('ada');
  const id = who === 'its owner' ? bot.id : (await ada.get('/v1/me')).body.id;
  const own = api.nobody.withToken((await signIn(await newCode(ada))).body.token);
  const code = await newCode(ada);
  const { ticket } = (await own.post('/v1/me/tickets')).body;
  const strangers = await (await api.nobody.register('Cy')).create(['me', 'open'], { visibility: 'public' });
  const streams = [await listen(ada, '/v1/me/stream'), await listen(own, `/v1/games/${strangers.id}/stream`)];
  const tryEach = async () => [
    await ada.get('/v1/me'),
    await own.get('/v1/me'),
    await signIn(code),
    await bot.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me', as: 'ada' }, { kind: 'open' }] }),
  ];
  const ticketStatus = async () => (await connect(api.nobody, `/v1/me/stream?ticket=${ticket}`)).statusCode;

  await operator('player suspend', [id]);

  for (const stream of streams) await stream.ended;
  for (const reply of [...(await tryEach()), await ada.send('delete', '/v1/me')])
    expect([refusal(reply), reply.body.detail]).toEqual(['403 forbidden', REASON]);
  expect(await ticketStatus()).toBe(403);
  for (const other of [bot, bot.as('ben')]) expect((await other.get('/v1/me')).status).toBe(id === bot.id ? 403 : 200);
  expect(await operator('player find', [id])).toContain('suspended on');

  await operator('player unsuspend', [id]);

  expect((await tryEach()).map(({ status }) => status)).toEqual([200, 200, 201, 201]);
  expect(await ticketStatus()).toBe(200);
});

it("says so if a sub-player's owner is still suspended", async () => {
  const bot = await api.nobody.register('Bot');
  const { id } = (await bot.as('ada').get('/v1/me')).body;
  await operator('player suspend', [bot.id]);

  await expect(operator('player unsuspend', [id])).rejects.toThrow(`still suspended, because its owner ${bot.id} is`);
});

it('answers a reply by mail with the reason, and shows nothing of the game', async () => {
  const { first, second, game } = await api.duel({ name: 'Bullace' });
  const mail = await onlyMail((await subscribe(first)).address);
  await operator('player suspend', [first.id]);

  const { text } = await answer(mail, 'say hello\nroll brute');

  expect(text.replace(/\s+/g, ' ')).toContain(`Nothing was played. ${REASON}`);
  expect(text).not.toMatch(/Bullace|Brute/);
  expect((await second.story(game)).at(-1).type).not.toBe('game.message');
  expect((await second.see(game)).version).toBe(game.version);
  expect((await answer(mail, 'unsubscribe')).text).toContain('You will get no more mails');
});

it("lets the caretaker play as for any absence, and tells the game's hook but not the player's", async () => {
  const { first, second, game } = await api.duel({ clock: { seconds: DAY } });
  const [own, tables] = [await startReceiver(), await startReceiver()];
  await first.hook({ url: own.url, types: ['game.updated'] });
  await first.hook({ url: tables.url, types: ['game.updated'] }, game);
  await operator('player suspend', [first.id]);

  await api.wait(DAY);

  expect((await second.see(game)).waitingOn).toEqual([1 - game.you]);
  expect([own.requests.length, tables.requests.length]).toEqual([0, 1]);
});

it.each(['is suspended', 'is one too many'])('stores and renames nobody if a later seat of a game %s', async (why) => {
  const bot = await api.nobody.register('Bot');
  await bot.as('old').get('/v1/me');
  if (why === 'is suspended') await operator('player suspend', [(await bot.as('last').get('/v1/me')).body.id]);
  else {
    const limit = vi.spyOn(LIMITS, 'subPlayers', 'get').mockReturnValue(2);
    onTestFinished(() => limit.mockRestore());
  }
  const renamed = () =>
    api.sql("SELECT key FROM players WHERE owner_id = $1 AND (key = 'new' OR name = 'Renamed')", [bot.id]);
  const seats = [
    { kind: 'me', as: 'old', name: 'Renamed' },
    { kind: 'me', as: 'new' },
    { kind: 'me', as: 'last' },
  ];

  expect(refusal(await bot.post('/v1/games', { ruleset: 'escape', seats }))).toBe('403 forbidden');
  expect(await renamed()).toEqual([]);
});
