import { describe, expect, it } from 'vitest';
import { MINUTE, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();

async function addHook(player, settings, game) {
  const receiver = await startReceiver();
  return { ...receiver, hook: await player.hook({ url: receiver.url, ...settings }, game) };
}

describe("a player's hook", () => {
  it('is notified once when its turn begins, with a recap and a link', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: 600 }, name: 'Friday game' });
    const [mine, theirs] = [await addHook(first), await addHook(second)];
    await second.do(game, 'messages', { text: 'Good luck!' });

    await first.act(game, 'roll brute');
    await first.act(game, 'end');
    await second.act(game, 'roll brute');
    const { events } = await second.act(game, 'end');
    await api.wait(0);

    expect(theirs.news('turn.waiting')).toMatchObject([{ seat: 1 - game.you, player: { id: second.id } }]);
    const [news, ...others] = mine.news('turn.waiting');
    expect(others).toEqual([]);
    expect(news).toMatchObject({ gameId: game.id, name: 'Friday game', seat: game.you, deadline: api.inSeconds(600) });
    expect(news.link).toBe(`${api.url}/play/#/games/${game.id}`);
    expect(news.recap.split('\n')).toEqual([expect.stringContaining('rolls'), events[0].text]);
    expect(mine.news('game.updated').flatMap((update) => update.events)).toEqual(
      (await api.nobody.story(game)).slice(-5),
    );
  });

  it('is notified of its turn after bots have moved, but not of a second turn in a row', async () => {
    const ada = await api.nobody.register('Ada');
    const receiver = await addHook(ada, { types: ['turn.waiting'] });
    const [solo, duel] = [await ada.create(['me']), await ada.create(['me', 'bot'], { seed: 'quiet' })];

    await ada.act(solo, 'roll brute; end');
    await ada.act(duel, 'roll brute; end');
    await api.wait(0);

    expect(receiver.requests.map(({ body }) => body.data.gameId)).toEqual([solo.id, duel.id, duel.id]);
  });

  it("covers its sub-players with their keys, which a game's hook never gets", async () => {
    const bot = await api.nobody.register('Chat bot');
    const [owner, own] = [await addHook(bot), await addHook(bot.as('key-of-ben'))];
    const lobby = await bot.as('key-of-ada').create(['me', 'open'], { ref: 'channel-42', ruleset: 'dungeon' });
    const table = await addHook(bot, {}, lobby);

    await bot.as('key-of-ben').join(lobby);
    await bot.as('key-of-ada').act(lobby, 'knight');
    await api.wait(0);

    expect(owner.news('turn.waiting').map(({ as, ref }) => `${as} ${ref}`)).toEqual([
      'key-of-ada channel-42',
      'key-of-ben channel-42',
    ]);
    expect(own.news('turn.waiting')).toMatchObject([{ as: 'key-of-ben', ref: null }]);
    expect(table.news('turn.waiting').map(({ seat }) => seat)).toEqual([0, 1]);
    expect(JSON.stringify(table.requests)).not.toMatch(/key-of|channel-42/);
  });

  it('is notified of the end of a game, once', async () => {
    const ada = await api.nobody.register('Ada');
    const receiver = await addHook(ada, { types: ['game.finished'] });
    const finished = await playOn([ada], await ada.create(['me'], { options: { turnLimit: 1 } }));
    await ada.do(finished, 'messages', { text: 'Well played.' });
    await ada.leave(await ada.create(['me']));
    await api.wait(0);

    expect(receiver.news('game.finished')).toMatchObject([
      { status: 'finished', result: finished.result },
      { status: 'abandoned', result: null },
    ]);
  });

  it('is not notified of a rejected move, a retry or a change of orders', async () => {
    const { first, second, game } = await api.duel();
    const receiver = await addHook(second);

    await first.try(game, 'fly');
    await first.order(game, 'never');
    for (let sent = 0; sent < 2; sent++) await first.act(game, 'roll brute', { 'Idempotency-Key': 'once' });
    await api.wait(0);

    expect(receiver.requests).toHaveLength(1);
  });
});

describe("a game's hook", () => {
  it('gets what a spectator sees, even if a player made it, with no event twice', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const lobby = await ada.create(['me', 'open'], { seed: 'duel' });
    const receiver = await addHook(ada, {}, lobby);

    const { waitingOn } = await ben.join(lobby);
    await [ada, ben][waitingOn[0]].act(lobby, 'roll brute; end');
    await api.wait(0);

    const story = await api.nobody.story(lobby);
    expect(receiver.news('game.updated').flatMap(({ events }) => events)).toEqual(story.slice(1));
    expect(receiver.news('turn.waiting').flatMap(({ recap }) => recap.split('\n'))).toEqual(
      story.map(({ text }) => text),
    );
  });

  it('is for the host and the players', async () => {
    const [{ game }, secret] = [await api.duel(), await api.duel({ visibility: 'private' })];
    const eve = await api.nobody.register('Eve');
    const body = { url: (await startReceiver()).url };

    expect(refusal(await eve.attempt(game, 'hooks', body))).toBe('403 forbidden');
    expect(refusal(await eve.attempt(secret.game, 'hooks', body))).toBe('404 not-found');
  });
});

describe('a chat hook', () => {
  const NAME = '@everyone <@123> <!channel> **x** [a](b)';

  async function messagesTo(format) {
    const [ada, ben] = [await api.nobody.register(NAME), await api.nobody.register('@here')];
    const game = await ada.create(['me', 'open'], { name: '@channel <@&1>', seed: 'duel', clock: { seconds: 60 } });
    const receiver = await addHook(ada, { format }, game);
    const { waitingOn } = await ben.join(game);
    await [ada, ben][waitingOn[0]].act(game, 'roll brute');
    await ada.do(game, 'messages', { text: `Hello\n# @everyone ${'<😀'.repeat(900)}` });
    await api.wait(0);
    return receiver.requests;
  }

  it('gives Discord a message for news and for a turn, none for a die, and no ping', async () => {
    const requests = await messagesTo('discord');

    expect(requests.map(({ body }) => body.content.split('\n')[1])).toEqual([
      '> @\u200bhere sits down.',
      '> @\u200beveryone \\<@\u200b123\\> \\<!channel\\> \\*\\*x\\*\\* \\[a\\](b) sits down.',
      expect.stringContaining('says: Hello \\# @\u200beveryone \\<😀'),
    ]);
    expect(requests[1].body.content).toMatch(/Your move, .* Time runs out <t:\d+:R>\./);
    for (const { url, body } of requests) {
      expect([url, body.allowed_mentions]).toEqual(['/hook?wait=true', { parse: [] }]);
      expect(body.content).not.toMatch(/@[^\u200b]|\p{Surrogate}/u);
      expect(body.content.length).toBeLessThanOrEqual(2000);
    }
  });

  it('of a player is not pinged by its own play against bots, and is told when a turn is taken back', async () => {
    const { first, second, game } = await api.duel();
    const againstBot = await second.create(['me', 'bot'], { seed: 'quiet' });
    const { requests } = await addHook(second, { format: 'discord' });

    await second.act(againstBot, 'roll brute; end');
    await first.act(game, 'roll brute; end');
    await first.do(game, 'undo');
    await api.wait(5 * MINUTE);

    expect(requests.map(({ body }) => body.content)).toEqual([
      expect.stringContaining('Your move'),
      expect.stringContaining('takes back a move'),
    ]);
  });

  it("gives Slack players' text only as escaped plain text", async () => {
    const requests = await messagesTo('slack');

    expect(requests).toHaveLength(3);
    for (const { body } of requests) {
      const texts = body.blocks.map(({ text }) => text);
      expect(texts.map(({ type }) => type)).toEqual(['plain_text', 'plain_text', 'mrkdwn']);
      expect(body.text + texts[0].text + texts[1].text).not.toMatch(/[<>]|@[^\u200b]/);
      expect(texts[1].text.length).toBeLessThanOrEqual(3000);
      expect(texts[2]).toMatchObject({ text: expect.stringMatching(/^<http[^@]*$/), verbatim: true });
    }
  });
});

describe('managing hooks', () => {
  it.each(['player', 'game'])(
    'lists, tests, logs, redelivers and deletes a %s hook, only for its creator',
    async (kind) => {
      const { first, second, game } = await api.duel();
      const root = kind === 'game' ? `/v1/games/${game.id}/hooks` : '/v1/me/hooks';
      const { hook, ids, news } = await addHook(first, {}, kind === 'game' ? game : undefined);
      const { secret, ...listed } = hook;
      const path = `${root}/${hook.id}`;
      expect((await first.get(root)).body).toEqual({ hooks: [listed] });

      const test = (await first.post(`${path}/test`)).body;
      await first.act(game, 'roll brute');
      await api.wait(0);
      await first.post(`${path}/deliveries/${test.id}/redeliver`);
      await api.wait(0);

      expect(news('hook.test')).toEqual(Array(2).fill({ hookId: hook.id }));
      const newest = (await first.get(`${path}/deliveries?limit=1`)).body;
      const oldest = (await first.get(`${path}/deliveries?cursor=${newest.next}`)).body;
      expect(ids()).toEqual([test.id, newest.deliveries[0].id, test.id]);
      expect(oldest).toMatchObject({
        deliveries: [{ status: 'delivered', attempts: [{ status: 200 }, { status: 200 }] }],
        next: null,
      });

      const others = [
        second.get(`${path}/deliveries`),
        second.post(`${path}/test`),
        first.as('sub').send('delete', path),
      ];
      expect((await Promise.all(others)).map(refusal)).toEqual(Array(3).fill('404 not-found'));
      expect(refusal(await first.post(`${path}/deliveries/%00/redeliver`))).toBe('404 not-found');
      expect((await second.get(root)).body.hooks).toEqual([]);

      await first.act(game, 'end');
      expect((await first.send('delete', path)).status).toBe(204);
      await api.wait(0);
      expect(ids()).toHaveLength(3);
    },
  );

  it('makes one hook for one idempotency key, and ten at most', async () => {
    const ada = await api.nobody.register('Ada');
    const { url } = await startReceiver();
    const create = (key) => ada.post('/v1/me/hooks', { url }, { 'Idempotency-Key': key });

    const [one, same] = await Promise.all([create('0'), create('0')]);
    for (const key of '123456789') await create(key);

    expect(same.body).toEqual(one.body);
    expect((await ada.get('/v1/me/hooks')).body.hooks).toHaveLength(10);
    expect(refusal(await create('10'))).toBe('422 invalid-hook');
  });
});
