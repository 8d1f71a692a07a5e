/** An address gets the same news once: from several hooks, and when something is changed back and forth. */
import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { destinationOf } from '../../src/service/notifications/destination.js';
import { DAY, HOUR, MINUTE, useApiWithClock } from '../support/api.js';
import { readersOf, useSmtp } from '../support/mail.js';
import { startReceiver } from '../support/receiver.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer, startAt: Date.parse('2027-03-01T12:00Z') });
const { inbox, subscribe } = readersOf(api, smtp);

const format = 'discord';
const postsOf = ({ requests }) => requests.map(({ body, raw }) => body?.content ?? raw);
const saying = (...texts) => texts.map((text) => expect.stringContaining(text));

async function channelOf(player, game, settings = { format }) {
  const receiver = await startReceiver();
  return { ...receiver, hook: await player.hook({ url: receiver.url, ...settings }, game) };
}

/** Lets a copy that waits for another look again, and then lets whatever waits for the window go. */
async function settle() {
  for (const seconds of [0, 2, 10 * MINUTE, 2 * MINUTE]) await api.wait(seconds);
}

/** The sender runs after each step, as it does in a live server. */
async function fiveTimes(...steps) {
  for (const step of Array(5).fill(steps).flat()) {
    await step();
    await api.wait(2);
  }
}

describe('an address', () => {
  const plain = 'https://discord.com/api/webhooks/1/aB-c';

  it.each([
    'https://DISCORD.com.:443/api/v10/webhooks/1/aB-c/',
    'https://canary.discordapp.com/api/webhooks/1/%61B%2dc?wait=true#x',
    'https://ptb.discord.com/api/v9/webhooks/1/aB-c/slack',
  ])('is the same when spelled %s', (spelling) => {
    expect(destinationOf(spelling)).toBe(destinationOf(plain));
  });

  it('differs by token, thread, host, port and query', () => {
    const others = ['https://example.com/api/webhooks/1/aB-c', 'https://example.com:8443/api/webhooks/1/aB-c'];
    const topics = ['https://ntfy.sh/topic', 'https://ntfy.sh/Topic', 'https://ntfy.sh/topic?channel=1'];
    const addresses = [plain, plain.toLowerCase(), `${plain}?thread_id=2`, ...others, ...topics];

    expect(new Set(addresses.map(destinationOf)).size).toBe(addresses.length);
  });
});

describe('several hooks to one address', () => {
  it.each(['discord', 'slack', 'ntfy'])('give one %s message, whoever added them and where', async (format) => {
    const { first, second, game } = await api.duel();
    const channel = await channelOf(first, game, { format });
    await second.hook({ url: `${channel.url}/`, format }, game);
    await second.hook({ url: channel.url.replace('http', 'HTTP'), format });

    await first.act(game, 'roll brute; end');
    await settle();

    expect(postsOf(channel)).toEqual(saying('Your move'));
  });

  it('give one mail for an account and its sub-player', async () => {
    const [owner, ben] = [await api.nobody.register('Owner'), await api.nobody.register('Ben')];
    const { address } = await subscribe(owner);
    await subscribe(owner.as('ada'), address);

    await ben.join(await owner.as('ada').create(['me', 'open'], { seed: 'duel' }));
    await settle();

    expect(await inbox(address)).toHaveLength(1);
  });

  it.each([0, 1])('still deliver if hook %i is deleted with its message queued', async (index) => {
    const { first, second, game } = await api.duel();
    const channel = await channelOf(first, game);
    const hooks = [channel.hook, await second.hook({ url: channel.url, format }, game)];

    await first.act(game, 'roll brute; end');
    await [first, second][index].send('delete', `/v1/games/${game.id}/hooks/${hooks[index].id}`);
    await settle();

    expect(postsOf(channel)).toEqual(saying('Your move'));
  });

  it.each([404, 500])('deliver once through the other after one gets %i', async (status) => {
    const { first, second, game } = await api.duel();
    const channel = await startReceiver((count) => (count === 1 ? status : 200));
    for (const player of [first, second]) await player.hook({ url: channel.url, format }, game);

    await first.act(game, 'roll brute; end');
    await settle();

    expect(postsOf(channel)).toEqual(saying('Your move', 'Your move'));
  });

  it("do not make one player's quiet hours delay another's hook", async () => {
    const { first, second, game } = await api.duel();
    const [from, until] = [api.inSeconds(-HOUR), api.inSeconds(HOUR)].map((time) => time.slice(11, 16));
    await first.send('patch', '/v1/me', { quietHours: { from, until } });
    const channel = await channelOf(first);
    await second.hook({ url: channel.url, format });

    await first.do(game, 'messages', { text: 'Hello' });
    await settle();
    expect(postsOf(channel)).toEqual(saying('Hello'));
    await api.wait(HOUR);
    expect(channel.requests).toHaveLength(1);
  });

  it('each give a program every update, under their own secret', async () => {
    const { first, second, game } = await api.duel();
    await first.act(game, 'roll brute');
    const program = await channelOf(first, game, {});
    const secrets = [program.hook.secret, (await second.hook({ url: program.url }, game)).secret];

    await fiveTimes(
      () => first.act(game, 'end'),
      () => first.do(game, 'undo'),
    );

    const signedWith = (secret) =>
      program.requests.filter(({ headers, raw }) => {
        const time = new Date(headers['webhook-timestamp'] * 1000);
        return new Webhook(secret).sign(headers['webhook-id'], time, raw) === headers['webhook-signature'];
      });
    expect([program.news('game.updated').length, program.news('turn.waiting').length]).toEqual([20, 20]);
    expect(secrets.map((secret) => signedWith(secret).length)).toEqual([20, 20]);
  });
});

describe('a turn that is ended and taken back', () => {
  async function dithering(settings = {}) {
    const { first, second, game } = await api.duel(settings);
    await first.act(game, 'roll brute');
    const channels = [await channelOf(second), await channelOf(first, game)];
    const names = game.seats.map(({ name }) => name);
    const [end, undo] = [() => first.act(game, 'end'), () => first.do(game, 'undo')];
    return { second, game, channels, end, undo, mover: names[game.you], next: names[1 - game.you] };
  }

  it('five times, and then ended, is one message in each format', async () => {
    const { second, game, channels, end, undo, next } = await dithering();
    const { address } = await subscribe(second);
    channels.push(await channelOf(second, undefined, { format: 'ntfy' }));
    await second.hook({ url: channels[1].url, format });
    await second.hook({ url: channels[1].url, format }, game);

    await fiveTimes(end, undo);
    await end();
    await settle();

    expect(channels.map(postsOf)).toEqual(Array(3).fill(saying(`Your move, ${next}`)));
    expect(await inbox(address)).toHaveLength(1);
  });

  it('is corrected once if it stays taken back, and told again when it is ended later', async () => {
    const { channels, end, undo, mover, next } = await dithering();

    await fiveTimes(end, undo);
    expect(channels.map(postsOf)).toEqual(Array(2).fill(saying(`Your move, ${next}`)));
    await settle();
    await end();
    await api.wait(0);

    expect(channels.map((channel) => postsOf(channel).slice(1))).toEqual([
      saying('takes back a move', `Your move, ${next}`),
      saying(`Your move, ${mover}`, `Your move, ${next}`),
    ]);
  });

  it('is told again to a player who last saw it taken back', async () => {
    const { second, game, channels, end, undo } = await dithering();
    await end();
    await api.wait(0);
    const { events } = await undo();
    expect((await second.send('put', `/v1/games/${game.id}/seen`, { seq: events.at(-1).seq })).status).toBe(200);

    await end();
    await settle();

    expect(postsOf(channels[0])).toEqual(saying('Your move', 'Your move'));
  });

  it.each(['a plan has moved', 'the first deadline has passed'])('is told again at once if %s', async (cause) => {
    const { second, game, channels, end, undo } = await dithering({ clock: { seconds: 2 * MINUTE } });
    await end();
    await api.wait(0);
    await undo();
    if (cause.includes('plan')) await second.send('put', `/v1/games/${game.id}/plan`, { command: 'roll brute' });
    else api.skip(2 * MINUTE);

    await end();
    await api.wait(0);

    expect(postsOf(channels[0]).filter((post) => post.includes('Your move'))).toHaveLength(2);
  });

  it('is one message to a client in this process', async () => {
    const { second, game, end, undo } = await dithering();
    const types = [];
    const receive = async ({ body }) => types.push(JSON.parse(body).type) && { status: 200 };
    api.service.inProcessHandlers.set('test', { accountId: second.id, receive });
    await second.hook({ url: 'test:channel', types: ['turn.waiting', 'turn.reminder', 'game.finished'] }, game);

    await fiveTimes(end, undo);
    await end();
    await settle();

    expect(types).toEqual(['turn.waiting']);
  });
});

describe('a change that is made and reversed five times', () => {
  const pairs = {
    'leaves the game': ({ ben, game }) => [() => ben.leave(game), () => ben.join({ id: game.id })],
    'votes to replace': ({ ben, path }) => [
      () => ben.post(`${path}/seats/2/replace`),
      () => ben.send('delete', `${path}/seats/2/replace`),
    ],
    'asks to go back': ({ ben, path }) => [
      () => ben.post(`${path}/rewind`, { version: 1 }),
      () => ben.send('delete', `${path}/rewind`),
    ],
    'has a new name': ({ ada, path }) => ['One', 'Two'].map((name) => () => ada.send('patch', path, { name })),
    'move the deadline': ({ awaited }) => {
      const holiday = { from: api.inSeconds(HOUR), until: api.inSeconds(DAY) };
      return [() => awaited.send('put', '/v1/me/away', holiday), () => awaited.send('delete', '/v1/me/away')];
    },
  };

  it.each(Object.keys(pairs))('and then made is one message: "%s"', async (text) => {
    const { players, game } = await api.table(3, { clock: { seconds: DAY } });
    const [ada, ben] = players;
    const { game: moved } = await players[game.waitingOn[0]].act(game, 'roll brute; end');
    const awaited = players[moved.waitingOn[0]];
    // A seat that is left while it is awaited is played by the bot, and that is other news.
    const other = players.slice(0, 2).find((player) => player !== awaited) ?? ben;
    const [make, reverse] = pairs[text]({ ada, ben: other, awaited, game, path: `/v1/games/${game.id}` });
    const channel = await channelOf(players[2], game);

    await fiveTimes(make, reverse);
    await make();
    await settle();
    expect(postsOf(channel)).toEqual(saying(text));

    await reverse();
    await api.wait(0);
    expect(channel.requests).toHaveLength(2);
  });
});
