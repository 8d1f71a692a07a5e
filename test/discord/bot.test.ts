import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bodyOf } from '../../src/discord/message.js';
import { panelOf } from '../../src/discord/panel.js';
import { rulesetInfos } from '../../src/service/games/rules.js';
import { playOneStrongTurn } from '../../src/service/jobs/strong-bots.js';
import { openAccount } from '../../src/service/notifications/in-process.js';
import { HOSTILE } from '../packs/hostile.js';
import { DAY, HOUR } from '../support/api.js';
import { refusal } from '../support/client.js';
import { messageFaults } from './limits.js';
import { APPLICATION_ID, BOT_TOKEN, CHANNEL } from './stand-in.js';
import { useBot } from './table.js';
import { buttonsOf, commandOf, isPrivate, movesOf, signed, userOf } from './users.js';

const { discord, api, postedIn, startGame } = await useBot();

const NO_POSTING = ['messages', 'threadMessages'];

const moveCalled = (panel, command) => movesOf(panel).find((move) => commandOf(move) === command);

describe('the endpoint', () => {
  const ping = '{ "type": 1 }';
  const post = (body, headers) => fetch(`${api.url}/discord/interactions`, { method: 'POST', body, headers });

  it('answers a ping that is signed over its raw bytes', async () => {
    expect(await (await post(ping, signed(ping))).json()).toEqual({ type: 1 });
  });

  it.each([
    ['no signature', () => ({})],
    ['a signature of other bytes', () => signed('{"type":1}')],
    [
      'junk after the signature',
      () => ({ ...signed(ping), 'x-signature-ed25519': `${signed(ping)['x-signature-ed25519']}zz` }),
    ],
    [
      'a changed timestamp',
      () => ({ ...signed(ping), 'x-signature-timestamp': String(Math.floor(Date.now() / 1000) - 9) }),
    ],
    ['an old timestamp', () => signed(ping, String(Math.floor(Date.now() / 1000) - HOUR))],
  ])('gives 401 for %s', async (_fault, headers) => {
    expect((await post(ping, headers())).status).toBe(401);
  });

  it.each(['nonsense', 'null', '{"type":3}', '{"type":3,"data":{}}'])(
    'gives 400 for the signed body %s',
    async (body) => {
      expect((await post(body, signed(body))).status).toBe(400);
    },
  );

  it("lets no other player put a hook on the bot's address", async () => {
    const eve = await api.nobody.register('Eve');

    expect(refusal(await eve.post('/v1/me/hooks', { url: `discord:${discord.newChannel().id}` }))).toBe(
      '422 invalid-hook',
    );
  });
});

describe('a new game', () => {
  it('has a lobby that follows its seats, and a thread that pings only the player whose turn it is', async () => {
    const { first, second, lobby, thread } = await startGame({ seats: 3, bots: 1 });

    expect(lobby.content.split('\n').slice(1, 4)).toEqual(['1. Ada', '2. Ben', '3. Steady bot']);
    expect([isPrivate(lobby), buttonsOf(lobby)[0].label, thread.name]).toEqual([
      false,
      'Play',
      'Escape! The Devouring Ooze with Ada',
    ]);
    expect(postedIn(thread)).toMatchObject([
      { pinged: [second.id, first.id], attachments: [{ filename: 'board.png' }] },
    ]);
  });

  it("refuses in private a pack that is unknown or another game's", async () => {
    const [ada, channel] = [userOf(discord, 'Ada'), discord.newChannel()];
    const withPack = (pack) => ada.command(channel, 'new', { game: 'dungeon', pack });

    const replies = [await withPack('mine.yaml'), await withPack(rulesetInfos[0].packId)];

    expect(replies.map(({ content }) => content)).toEqual([
      'There is no such pack.',
      expect.stringContaining('That pack is not for Shuffle Dungeons'),
    ]);
    expect(replies.every(isPrivate)).toBe(true);
  });

  it("posts a strong bot's turn once it is made, pings the player, and gives a hint", async () => {
    const ada = userOf(discord, 'Ada');
    const lobby = await ada.command(discord.newChannel(), 'new', { game: 'escape', bots: 1, level: 'strong' });
    const thread = discord.channels.get(lobby.id);
    async function letBotMove() {
      while (await playOneStrongTurn(api.service));
      await api.wait(0);
    }
    await letBotMove();
    let panel = await ada.click(lobby, 'Play');
    while (!panel.content.includes('Waiting on Strong bot'))
      panel = await ada.click(panel, moveCalled(panel, 'end') ?? movesOf(panel)[0]);
    await api.wait(0);
    const postedBefore = postedIn(thread).length;

    await letBotMove();

    expect(postedIn(thread).slice(postedBefore)).toMatchObject([
      { pinged: [ada.id], content: expect.stringContaining('Strong bot') },
    ]);
    const hint = await ada.command(thread, 'hint');
    const offered = movesOf(await ada.click(panel, 'Refresh')).map(commandOf);
    expect(offered).toContain(/would play "(.+?)"/.exec(hint.content)[1]);
    expect(isPrivate(hint)).toBe(true);
  });

  it('explains in private too many bots, a second seat and a full table', async () => {
    const { first, channel, lobby, game } = await startGame();
    const open = await first.command(channel, 'new', { game: 'dungeon' });

    const replies = [
      await first.command(channel, 'new', { game: 'escape', seats: 2, bots: 2 }),
      await first.click(open, 'Join'),
      await userOf(discord, 'Eve').click(lobby, { custom_id: `join:${game.id}` }),
    ];

    expect(replies.map(({ content }) => content)).toEqual([
      expect.stringContaining('more seats than bots'),
      'You have a seat already.',
      'Every seat is taken.',
    ]);
    expect(replies.every(isPrivate)).toBe(true);
  });

  it.each([
    ['a channel where it cannot create a thread', { denies: ['threads'] }],
    ['a thread', { type: CHANNEL.publicThread }],
    ['a channel with a long wait for threads', { threadWait: 3.001 }],
  ])('is played where it was started in %s', async (_place, fields) => {
    const { first, channel, version } = await startGame({ channel: discord.newChannel(fields) });

    await first.command(channel, 'do', { command: 'roll brute' });

    expect([postedIn(channel).length, await version()]).toEqual([1, 2]);
  });

  it('shows its clock, warns if the bot cannot post, and is closed by a click once it is cancelled', async () => {
    const [ada, channel] = [userOf(discord, 'Ada'), discord.newChannel({ denies: ['threads', 'messages'] })];
    const lobby = await ada.command(channel, 'new', { game: 'escape', clock: HOUR });
    expect(lobby.content).toMatch(/Each turn may take 1 hour.*\n⚠️ I may not post here/);

    await ada.click(await ada.command(channel, 'leave'), 'Leave the game');
    await userOf(discord, 'Ben').click(lobby, 'Join');

    expect([lobby.content, buttonsOf(lobby)]).toEqual([expect.stringContaining('abandoned'), []]);
  });

  it.each([
    ['a forum post', { type: CHANNEL.publicThread, denies: ['threadMessages'] }, 'Send Messages in Threads'],
    ['a private thread without the bot', { type: CHANNEL.privateThread }, 'Mention me'],
    ['a locked thread', { type: CHANNEL.publicThread, thread_metadata: { locked: true } }, 'Unlock'],
    ['a channel where it can post only in threads', { denies: ['messages', 'threads'] }, 'Send Messages'],
    ['a channel that it cannot see', { denies: ['view', 'threads'] }, 'View Channel'],
    ['a channel with a thread that it cannot post in either', { denies: NO_POSTING }, 'Send Messages in Threads'],
  ])('warns that it cannot ping in %s, and pings once that is fixed', async (_place, fields, advice) => {
    const { first, second, lobby, thread } = await startGame({ channel: discord.newChannel(fields) });

    expect(lobby.content.split('\n').find((line) => line.startsWith('⚠️'))).toContain(advice);
    expect(postedIn(thread)).toEqual([]);
    Object.assign(thread, { denies: [], hasBot: true, thread_metadata: {} });
    await api.wait(3);
    expect(postedIn(thread)).toMatchObject([{ pinged: [second.id, first.id] }]);
  });

  it.each([
    ['a forum post without Send Messages', { type: CHANNEL.publicThread, denies: ['messages'] }],
    ['a private thread that it is in', { type: CHANNEL.privateThread, hasBot: true }],
    ['a channel where it can post only in its own thread', { denies: ['messages'] }],
    ['a channel where it cannot post in its own thread', { denies: ['threadMessages'] }],
  ])('gives no warning, and pings, in %s', async (_place, fields) => {
    const { first, second, lobby, thread, channel } = await startGame({ channel: discord.newChannel(fields) });

    expect(lobby.content).not.toContain('⚠️');
    expect([...new Set([thread, channel])].flatMap(postedIn)).toMatchObject([{ pinged: [second.id, first.id] }]);
  });

  it('must be chosen with the table option when a channel has several', async () => {
    const { first, channel, game, version } = await startGame({ channel: discord.newChannel({ denies: ['threads'] }) });
    await first.command(channel, 'new', { game: 'dungeon', seats: 1 });

    expect((await first.command(channel, 'do', { command: 'roll brute' })).content).toContain('several games');
    expect(await first.complete(channel, 'do', { table: 'escape' })).toEqual([game.id]);
    await first.command(channel, 'do', { command: 'roll brute', table: game.id });
    expect(await version()).toBe(2);
  });

  it('escapes names, so that they cannot ping or format anything', async () => {
    const names = ['@everyone <@1> **x**', '# [a](http://b) `c` :x: discord.gg/d'];
    const { first, second, thread, lobby } = await startGame({ names });

    const panel = await first.command(thread, 'do', { command: '@here ||x||' });

    const [turn] = postedIn(thread);
    expect([lobby.pinged, turn.pinged, panel.pinged]).toEqual([[], [second.id, first.id], []]);
    expect(lobby.content).toContain(
      '1. @\u200beveryone \\<@\u200b1\\> \\*\\*x\\*\\*\n2. \\# \\[a\\](http\\://b) \\`c\\` \\:x: discord\\.gg/d',
    );
    for (const { content } of [turn, panel]) expect(content).not.toMatch(/@everyone|@here|<@1>|\*\*x|\[a\]|`c`/);
  });
});

describe('the panel', () => {
  it('is private, has the hand and the board, and is updated in place with no message for a die', async () => {
    const { first, thread, game } = await startGame();
    const panel = await first.click(postedIn(thread)[0], 'Play');
    const { token } = await openAccount(api.service, 'Discord', APPLICATION_ID, BOT_TOKEN);
    const { view, legal } = await api.nobody.withToken(token).as(first.id).see(game);

    expect([isPrivate(panel), panel.attachments.length]).toEqual([true, 1]);
    expect(movesOf(panel).map(commandOf)).toEqual(legal.map(({ command }) => command));
    for (const { name } of view.hand) {
      expect(panel.embeds[0].description).toContain(name);
      expect(JSON.stringify([postedIn(thread), await first.command(thread, 'board')])).not.toContain(name);
    }

    expect(await first.click(panel, moveCalled(panel, 'roll brute'))).toBe(panel);
    await api.wait(0);
    expect([panel.content, postedIn(thread).length]).toEqual([expect.stringContaining('Brute rolls'), 1]);
  });

  it('makes one move for a double click or a duplicate interaction, and none for a week-old button', async () => {
    const { first, thread, version } = await startGame();
    const panel = await first.click(postedIn(thread)[0], 'Play');
    const roll = moveCalled(panel, 'roll brute');

    await Promise.all([first.click(panel, roll), first.click(panel, roll)]);
    expect(await version()).toBe(2);
    await api.wait(7 * DAY);
    await first.click(panel, roll);
    expect(moveCalled(panel, 'roll brute')).toBeUndefined();
    expect(panel.content).toContain('The game has moved on');
    // Some rolls and hands give more moves than one page holds.
    while (!moveCalled(panel, 'end')) await first.click(panel, 'More actions');
    expect([await version(), moveCalled(panel, 'end').label]).toEqual([2, 'End the round']);

    const repeated = { id: discord.newId() };
    const panels = [];
    for (let sent = 0; sent < 2; sent++) panels.push(await first.command(thread, 'do', { command: 'end' }, repeated));
    expect([await version(), panels[1].content]).toEqual([3, panels[0].content]);
  });

  it('is refused in private to someone with no seat, and never replaces a public message', async () => {
    const { first, thread, game, version } = await startGame();
    const [turn] = postedIn(thread);
    const eve = userOf(discord, 'Eve');
    const roll = { custom_id: `act:${game.id}:p1-0:roll brute` };

    for (const reply of [await eve.click(turn, 'Play'), await eve.click(turn, roll), await eve.command(thread, 'hand')])
      expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringContaining('You have no seat')]);
    expect(await version()).toBe(1);
    expect([isPrivate(await first.click(turn, roll)), turn.edits]).toEqual([true, 0]);
  });

  it("stays within Discord's limits and reaches every action, however long the lists and texts", async () => {
    const { game } = await startGame();
    const long = (count) => '*😀'.repeat(count);
    const legal = Array.from({ length: 47 }, (_, index) => ({
      command: `${index}`.padEnd(60, 'x'),
      label: long(200),
      short: `${index}`.padEnd(24, '*'),
      group: `${index}${long(99)}`,
      detail: long(999),
      final: index % 2 === 0,
    }));
    const crowded = {
      ...(await api.nobody.see(game)),
      name: long(50),
      legal,
      canUndo: true,
      prompt: { id: 'p99999-3', text: long(999) },
      view: { hand: Array(40).fill({ name: long(30), text: long(300) }) },
    };

    const panels = [0, 1, 2].map((page) =>
      bodyOf(panelOf(null, crowded, { page, recap: Array(99).fill(long(30)), note: long(999) })),
    );

    expect(panels.flatMap((panel) => messageFaults(panel))).toEqual([]);
    expect(panels.flatMap(movesOf).map(commandOf)).toEqual(legal.map(({ command }) => command));
    expect(
      panels.map((panel) =>
        buttonsOf(panel)
          .filter(({ custom_id: id }) => id.startsWith('page'))
          .map(commandOf),
      ),
    ).toEqual([['1'], ['0', '2'], ['1']]);
  });
});

describe('a slow answer', () => {
  /** Blocks database queries until Discord has been answered. */
  async function withDatabaseBlocked(begin) {
    const { pool } = api.service.database;
    const query = pool.query.bind(pool);
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const spy = vi.spyOn(pool, 'query').mockImplementation((...values) => held.then(() => query(...values)));
    onTestFinished(() => spy.mockRestore());
    return begin().finally(release);
  }

  it('is deferred, and what turns out to be private is still sent in private', async () => {
    const { first, thread, lobby, game, version } = await startGame();
    const eve = userOf(discord, 'Eve');
    const lobbyText = lobby.content;

    const [move, join, board, choices] = await withDatabaseBlocked(() =>
      Promise.all([
        first.beginCommand(thread, 'do', { command: 'roll brute' }, { unknownFor: 1 }),
        eve.beginClick(lobby, { custom_id: `join:${game.id}` }),
        eve.beginCommand(discord.newChannel(), 'board'),
        first.complete(thread, 'do', { command: '' }),
      ]),
    );

    expect([move.callback, join.callback, board.callback, choices]).toEqual([5, 6, 5, []]);
    const replies = await Promise.all([move, join, board].map(first.resultOf));
    expect(replies.map(isPrivate)).toEqual([true, true, true]);
    expect([await version(), lobby.content]).toEqual([2, lobbyText]);
  });

  it('cannot open a form, and says so in private', async () => {
    const { first, lobby, game } = await startGame();

    const click = await withDatabaseBlocked(() => first.beginClick(lobby, { custom_id: `plan:${game.id}:form` }));

    const reply = await first.resultOf(click);
    expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringContaining('The form took too long')]);
  });

  it('whose token has expired has still made its move', async () => {
    const { first, thread, version } = await startGame();

    const interaction = await first.beginCommand(thread, 'do', { command: 'roll brute' }, { isExpired: true });

    await discord.until(() => interaction.wasRefused);
    expect(await version()).toBe(2);
  });
});

describe('the thread', () => {
  const endTurn = async ({ first, channel }) => {
    await first.command(channel, 'do', { command: 'roll brute; end' });
    await api.wait(0);
  };

  it("gets the reminder, and the caretaker's moves", async () => {
    const { first, second, thread } = await startGame({ clock: DAY });

    await api.wait(DAY / 2);
    await api.wait(DAY / 2);

    const [, reminder, turn] = postedIn(thread);
    expect([reminder.pinged, reminder.content]).toEqual([[first.id], expect.stringContaining('a reminder')]);
    expect([turn.pinged, turn.content]).toEqual([[second.id], expect.stringContaining('The caretaker plays for')]);
  });

  it('falls back to its channel once it is deleted', async () => {
    const game = await startGame();
    discord.channels.delete(game.thread.id);

    await endTurn(game);

    expect(postedIn(game.channel)).toMatchObject([{ pinged: [game.second.id] }]);
  });

  it.each([
    [403, 50013, 'Missing Permissions'],
    [403, 400001, 'Access to file uploads has been limited for this guild'],
    [400, 50045, 'File uploaded exceeds the maximum size'],
    [400, 50046, 'Invalid file uploaded'],
    [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
    [413, 40005, 'Request entity too large'],
  ])('gets text, as do the panel and the board, where a file is refused with %i %i', async (...uploadRefusal) => {
    const game = await startGame();
    game.thread.uploadRefusal = uploadRefusal;

    await endTurn(game);

    expect(postedIn(game.thread)[1]).toMatchObject({ pinged: [game.second.id], attachments: [] });
    const panel = await game.second.click(postedIn(game.thread)[1], 'Play');
    expect(movesOf(panel).length).toBeGreaterThan(2);
    for (const { embeds } of [panel, await game.second.command(game.thread, 'board')])
      expect(embeds.at(-1)).toEqual({ title: 'Board', description: expect.stringContaining('The Ooze is at') });
  });

  it.each([
    ['a missing permission', { denies: NO_POSTING }, 3],
    ['a long rate limit', { slowMode: 3.001 }, 4],
  ])('gets its message late after %s', async (_cause, trouble, seconds) => {
    const game = await startGame();
    for (const place of [game.thread, game.channel]) Object.assign(place, trouble);

    await endTurn(game);
    expect([await game.version(), postedIn(game.thread).length]).toEqual([3, 1]);
    Object.assign(game.thread, { denies: [], slowMode: 0 });
    await api.wait(seconds);

    expect(postedIn(game.thread)[1].pinged).toEqual([game.second.id]);
  });

  it('gets one message for a duplicate delivery, and resumes on a click after its hook was switched off', async () => {
    const game = await startGame();
    await api.sql("UPDATE deliveries SET status = 'pending', due_at = created_at");
    await api.wait(0);
    expect(postedIn(game.thread)).toHaveLength(1);

    for (const place of [game.thread, game.channel]) place.denies = NO_POSTING;
    await endTurn(game);
    for (let tries = 0; tries < 9; tries++) await api.wait(DAY);
    game.thread.denies = [];
    await api.wait(DAY);
    expect(postedIn(game.thread)).toHaveLength(1);
    await game.first.click(game.lobby, 'Play');
    await api.wait(0);
    expect(postedIn(game.thread)[1].pinged).toEqual([game.second.id]);
  });

  it('pings nobody with a message that later ones have overtaken, and is told of a turn that is undone', async () => {
    const game = await startGame();
    for (const place of [game.thread, game.channel]) place.denies = NO_POSTING;
    await endTurn(game);
    for (const seconds of [3, 6, 34]) await api.wait(seconds);
    game.thread.denies = [];

    await game.first.command(game.thread, 'undo');
    for (const seconds of [60, HOUR]) await api.wait(seconds);

    expect(postedIn(game.thread).slice(1)).toMatchObject([
      { pinged: [game.first.id], content: expect.stringContaining('takes back a move') },
      { pinged: [], content: expect.stringContaining('That was earlier') },
    ]);
  });
});

describe('the other commands', () => {
  it('complete and explain typed moves, and undo one', async () => {
    const { first, second, thread, version } = await startGame();

    expect(await first.complete(thread, 'do', { command: 'RO spr' })).toEqual(['roll sprinter']);
    expect(
      (await first.command(thread, 'do', { command: 'roll brute ‹Roll for the Brute at C4›; fly' })).content,
    ).toContain('Stopped at "fly"');
    expect((await first.command(thread, 'undo')).content).toContain('rolled dice');
    expect((await second.command(thread, 'do', { command: 'end' })).content).toContain('The game is waiting on');
    const panel = await first.command(thread, 'do', { command: 'end' });
    expect((await first.click(panel, 'Undo')).content).toContain('takes back a move');
    expect(await version()).toBe(4);
  });

  it('show cards, games and help, in a direct message too', async () => {
    const { first, thread } = await startGame();
    const direct = discord.newChannel({ type: CHANNEL.direct });
    const say = async (...typed) => (await first.command(direct, ...typed)).content;

    expect((await first.command(direct, 'hand')).embeds[0].description.split('\n')).toHaveLength(3);
    expect(await first.complete(direct, 'card', { name: 'turtle' })).toEqual(['Turtle Shell']);
    expect(await first.complete(direct, 'card', { name: '' })).toHaveLength(25);
    expect(await say('card', { name: 'turtle-SHELL' })).toMatch(/^\*\*Turtle Shell\*\* \(Escape.*\n.+\.$/);
    expect(await say('card', { name: 'e' })).toMatch(/^That could be: /);
    expect(await say('card', { name: 'zzz' })).toBe('No card has a name like that.');
    expect((await say('games')).split('\n')).toEqual([
      `1. Escape! The Devouring Ooze in <#${thread.id}>: **your move**`,
      expect.stringMatching(/^-# Turn 1.* · with (Ada|Ben) · .+ <t:\d+:R>$/),
    ]);
    const help = await first.command(direct, 'help');
    expect(help.embeds.map(({ footer }) => footer.text)).toEqual(rulesetInfos.map(({ credit }) => credit));

    await first.command(direct, 'new', { game: 'dungeon', seats: 1 });
    expect(await first.command(discord.newChannel(), 'hand')).toMatchObject({
      content: expect.stringContaining('several games'),
    });
  });

  it('look up a piece, a move and a term, and keep a hand from others', async () => {
    const { first, thread, game } = await startGame();
    const eve = userOf(discord, 'Eve');
    const look = async (user, what) => (await user.command(thread, 'look', { what })).content.replaceAll('\\', '');
    const { pieces } = (await api.nobody.get(`/v1/games/${game.id}/pieces`)).body;
    const ooze = pieces.find(({ kind }) => kind === 'ooze');
    const [term] = rulesetInfos[0].glossary;
    const [, card] = /^\*\*(.+?)\*\*/.exec((await first.command(thread, 'hand')).embeds[0].description);

    expect(await look(eve, ooze.spot)).toContain(ooze.text.slice(0, 40));
    expect(await look(eve, `${term.term} (term)`)).toContain(term.text);
    expect(await look(first, 'roll brute')).toMatch(/\(move\)\*\*\n.+/);
    expect(await first.complete(thread, 'look', { what: card })).toContainEqual(expect.stringContaining(card));
    expect(await look(eve, card)).toContain('Nothing on the table');
  });

  it("look up cards in a game's own pack, and keep their names as text", async () => {
    const pack = { extends: 'escape', name: '*Mine*', actionCards: [{ id: 'dodge', name: HOSTILE }] };
    const { id } = (await (await api.nobody.register('Cy')).post('/v1/packs', { pack })).body;
    const { first, thread, lobby } = await startGame({ pack: id });

    expect(lobby.content).toContain('custom pack');
    expect(await first.complete(thread, 'card', { name: 'img' })).toEqual([HOSTILE]);
    expect((await first.command(thread, 'card', { name: 'img' })).content).toMatch(
      /^\*\*\\<img src=x\\>.*\(\\\*Mine\\\*\)\n/,
    );
  });

  it('give no link to the web table if the server has no public address', async () => {
    const { first, thread } = await startGame();

    expect((await first.command(thread, 'web')).content).toContain('no public address');
  });

  it('set orders and holidays, and leave after asking', async () => {
    const { first, second, thread, game } = await startGame();
    const say = async (...typed) => (await second.command(thread, ...typed)).content;

    expect(await say('orders', { reactions: 'ask' })).toBe(
      'Questions out of turn: Ask me each time. Forced moves: Ask me each time. Autopilot: off.',
    );
    expect(await say('orders', { forced: 'auto' })).toContain('Forced moves: Make them for me.');
    expect(await say('orders')).toContain('Ask me each time');
    vi.setSystemTime(api.inSeconds(0));
    onTestFinished(() => vi.useRealTimers());
    expect(await say('away', { days: 4 })).toMatch(/start again <t:\d+:R>\. .* 26\.$/);
    expect(await say('away', { days: 0 })).toBe(
      'You are not away. Days of holiday left, of the allowance for any 365 days: 30.',
    );

    const question = await first.command(thread, 'leave');
    expect((await api.nobody.see(game)).seats.map(({ kind }) => kind)).toEqual(['human', 'human']);
    expect((await first.click(question, 'Leave the game')).content).toContain('You have left');
    expect((await api.nobody.see(game)).seats.map(({ kind }) => kind).sort()).toEqual(['bot', 'human']);
  });
});
