/** The news that every player and channel hears with the default types of its format, and who stops hearing. */
import { createECDH, randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { playOn } from '../support/client.js';
import { readersOf, useSmtp } from '../support/mail.js';
import { startReceiver } from '../support/receiver.js';
import { faultIn } from '../support/records.js';
import { listen } from '../support/stream.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer, startAt: Date.parse('2027-03-01T12:00Z') });
const { inbox, onlyMail, subscribe } = readersOf(api, smtp);

const register = (...names) => Promise.all(names.map((name) => api.nobody.register(name)));
const saying = (...texts) => texts.map((text) => expect.stringContaining(text));
const WEB_TABLE_TYPES = ['turn.waiting', 'turn.reminder', 'game.finished'];

/** Adds a hook, and gives a function that sends what is due and takes the bodies that have come. */
async function listener(player, settings = { format: 'ntfy' }, game = undefined) {
  const { url, requests } = await startReceiver();
  await player.hook({ url, ...settings }, game);
  return async () => {
    await api.wait(0);
    return requests.splice(0).map(({ raw }) => raw);
  };
}

/** One for each format whose messages can be read here, with its default types or those that the web table gives it. */
async function everyFormat(player) {
  const { address } = await subscribe(player);
  const all = [async () => (await inbox(address)).map(({ text }) => text)];
  for (const format of ['standard', 'discord', 'slack', 'ntfy']) all.push(await listener(player, { format }));
  all.push(await listener(player, { format: 'discord', types: WEB_TABLE_TYPES }));
  /** How many messages of each hook have the text. */
  return async (text) => {
    const counts = [];
    for (const take of all) counts.push((await take()).filter((body) => body.includes(text)).length);
    return counts;
  };
}
const ONCE_EACH = Array(6).fill(1);

describe('the start of a game', () => {
  it('is told once: by the turn to the first player and the channel, and by itself to the others', async () => {
    const players = await register('Ada', 'Ben');
    const lobby = await players[0].create(['me', 'open', 'open'], { seed: 'duel' });
    await players[1].join(lobby);
    const heard = [await everyFormat(players[0]), await everyFormat(players[1])];
    const channel = await listener(players[0], { format: 'discord' }, lobby);
    const [host] = players;

    const { waitingOn } = await host.do(lobby, 'start');

    // The host has asked for it, and a program is given both the update and the turn.
    const expected =
      waitingOn[0] === 0
        ? [[1, 2, 1, 1, 1, 1], ONCE_EACH]
        : [
            [0, 1, 1, 1, 0, 0],
            [1, 2, 1, 1, 1, 1],
          ];
    expect([await heard[0]('The game begins.'), await heard[1]('The game begins.')]).toEqual(expected);
    expect(await channel()).toEqual(saying('Your move'));
  });

  it('says who goes first to everyone else, and to a host with no seat', async () => {
    const [host, ...players] = await register('Host', 'Ada', 'Ben');
    const lobby = await host.create(['open', 'open'], { seed: 'duel' });
    await players[0].join(lobby);
    const { url, requests } = await startReceiver();
    const keys = {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    };
    await host.hook({ url, format: 'push', keys });
    const phones = [await listener(players[0]), await listener(players[1])];
    const [heard, onlyTurns] = [
      await everyFormat(host),
      await listener(host, { format: 'ntfy', types: ['turn.waiting'] }),
    ];

    const { waitingOn, seats } = await players[1].join(lobby);

    const [first] = waitingOn;
    expect(await phones[1 - first]()).toEqual([`The game begins. Waiting on ${seats[first].name}.`]);
    expect(await phones[first]()).toEqual(saying('Your move'));
    expect([await heard('The game begins.'), await onlyTurns()]).toEqual([ONCE_EACH, []]);
    expect(requests.map(({ headers }) => headers.topic)).toEqual([`${lobby.id}-u`]);
  });
});

describe('a holiday', () => {
  const movesIn = (events) =>
    events.filter(({ type }) => type === 'game.deadline-moved').map(({ data }) => data.deadline);

  it('is told whenever it moves a deadline, to hooks and streams, and the record verifies', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: 3 * DAY } });
    const heard = await everyFormat(second);
    const stream = await listen(second, `/v1/games/${game.id}/stream`);
    const deadlines = [];

    for (const [method, body] of [
      ['put', { until: api.inSeconds(DAY) }],
      ['put', { until: api.inSeconds(2 * DAY) }],
      ['delete'],
      ['put', { from: api.inSeconds(DAY), until: api.inSeconds(5 * DAY) }],
      ['delete'],
    ]) {
      await first.send(method, '/v1/me/away', body);
      expect(await heard('move the deadline')).toEqual(ONCE_EACH);
      deadlines.push((await second.see(game)).deadline);
      await api.wait(HOUR);
    }

    expect(movesIn(await stream.until(({ messages }) => movesIn(messages).length === 5))).toEqual(deadlines);
    for (const player of [first, second]) await player.leave(game);
    expect(await faultIn((await first.get(`/v1/games/${game.id}/export`)).body)).toBe('none');
  });

  it('is not told if it moves none, or began before the turn did', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: DAY } });

    await first.send('put', '/v1/me/away', { from: api.inSeconds(2 * DAY), until: api.inSeconds(3 * DAY) });
    await second.send('put', '/v1/me/away', { until: api.inSeconds(DAY) });
    await api.wait(0);
    await first.act(game, 'roll brute; end');
    await second.act(game, 'roll brute');

    expect(movesIn(await first.story(game))).toEqual([]);
  });

  it('waits for the end of quiet hours, and then gives only the latest deadline', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: 3 * DAY } });
    const [from, until] = [api.inSeconds(-HOUR), api.inSeconds(HOUR)].map((time) => time.slice(11, 16));
    await second.send('patch', '/v1/me', { quietHours: { from, until } });
    const phone = await listener(second);

    for (const days of [1, 2]) {
      await first.send('put', '/v1/me/away', { until: api.inSeconds(days * DAY) });
      expect(await phone()).toEqual([]);
    }
    api.skip(HOUR);

    expect(await phone()).toEqual(saying((await second.see(game)).deadline.slice(0, 10)));
  });
});

describe('a rematch', () => {
  async function finishedDuel(settings) {
    const { players, game } = await api.duel({ options: { turnLimit: 1 }, ...settings });
    return { players, game: await playOn(players, game) };
  }

  it('is told to those whose seats are kept, and so is its cancelling', async () => {
    const { players, game } = await finishedDuel({ visibility: 'private' });
    const [ada, ben] = players;
    const [own, heard] = [await listener(ada), await everyFormat(ben)];

    const lobby = await ada.do(game, 'rematch', undefined, 201);
    expect([await heard('Ada offers a rematch.'), await own()]).toEqual([ONCE_EACH, []]);
    await ada.do(lobby, 'cancel');
    expect(await heard('The game is abandoned.')).toEqual(ONCE_EACH);
  });

  it('is in the digest beside the result', async () => {
    const { players, game } = await api.duel({ options: { turnLimit: 1 } });
    const [ada, ben] = players;
    await ben.send('patch', '/v1/me', { digest: api.inSeconds(HOUR).slice(11, 16) });
    const phone = await listener(ben);
    const { result } = await playOn(players, game);

    await ada.do(game, 'rematch', undefined, 201);
    expect(await phone()).toEqual([]);
    api.skip(HOUR);

    expect(await phone()).toEqual(saying(`${result.summary} Ada offers a rematch.`));
  });
});

describe('an idle lobby', () => {
  it('tells a host with no seat that it will close, and that it has, by hook and by stream', async () => {
    const [host] = await register('Host');
    await host.create(['open', 'open']);
    const heard = await everyFormat(host);
    const stream = await listen(host, '/v1/me/stream');

    api.skip(27 * DAY);
    expect(await heard('This lobby closes in 3 days')).toEqual(ONCE_EACH);
    api.skip(3 * DAY);
    expect(await heard('The lobby is closed')).toEqual(ONCE_EACH);

    const typesIn = (messages) => messages.flatMap(({ events }) => events.map(({ type }) => type));
    const messages = await stream.until(({ messages }) => typesIn(messages).length === 3);
    expect(typesIn(messages)).toEqual(['game.expiring', 'game.expired', 'game.abandoned']);
  });
});

describe('a player', () => {
  it('hears of being removed from a private lobby, after which their hook on it is silent', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open'], { visibility: 'private' });
    await ben.join(lobby);
    const heard = await everyFormat(ben);
    const onGame = [await listener(ben, {}, lobby), await listener(ben, { format: 'discord' }, lobby)];

    await ada.send('put', `/v1/games/${lobby.id}/seats/1`, { kind: 'open' });
    await ada.do(lobby, 'messages', { text: 'Now we can talk.' });

    expect(await heard('The host removes Ben.')).toEqual(ONCE_EACH);
    expect([await onGame[0](), await onGame[1]()]).toEqual([[], []]);
  });

  it('who was removed keeps a hook on the game only until it is made private', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open']);
    await ben.join(lobby);
    const [his, hers] = [await listener(ben, {}, lobby), await listener(ada, {}, lobby)];
    await ada.send('put', `/v1/games/${lobby.id}/seats/1`, { kind: 'open' });
    expect(await his()).toHaveLength(1);

    await ada.send('patch', `/v1/games/${lobby.id}`, { visibility: 'private' });

    expect([(await his()).length, (await hers()).length]).toEqual([0, 2]);
  });

  it('hears of a vote, and once voted out of a private game is mailed no board', async () => {
    const { players, game } = await api.table(3, { visibility: 'private' });
    const [ada, ben, cy] = players;
    const [heard, { address }] = [await everyFormat(ben), await subscribe(cy)];

    await ada.post(`/v1/games/${game.id}/seats/2/replace`);
    expect(await heard('Ada votes to replace Cy')).toEqual(ONCE_EACH);
    await inbox(address);
    await ben.post(`/v1/games/${game.id}/seats/2/replace`);

    const mail = await onlyMail(address);
    expect([mail.text, mail.attachments, mail.link('sign-in')]).toEqual([...saying('Cy is replaced.'), [], undefined]);
  });

  it('hears that their time has run out', async () => {
    const { first } = await api.duel({ clock: { seconds: HOUR } });
    const phone = await listener(first);

    api.skip(HOUR);

    expect(await phone()).toEqual(saying('runs out of time.'));
  });
});
