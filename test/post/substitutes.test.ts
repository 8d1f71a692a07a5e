import { describe, expect, it } from 'vitest';
import { DAY, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { listen } from '../support/stream.js';

const api = useApiWithClock();

const offer = (player, game, seat) => player.attempt(game, `seats/${seat}/offer`);
const inviteFor = async (player, game, seat) => ({ id: game.id, ...(await player.do(game, `seats/${seat}/offer`)) });
const tryJoin = (player, { id, invite }) => player.attempt({ id }, 'join', { invite });

/** A game of three that waits on Ben, who is not its host. */
async function waitingOnBen(rest) {
  const { players, game } = await api.table(3, rest);
  return { players, game: await playOn(players, game, ({ you }) => you === 1) };
}

describe('a substitute', () => {
  it('takes over the hand, which the former holder no longer sees by any route', async () => {
    const { first, game } = await api.duel({ visibility: 'private' });
    const eve = await api.nobody.register('Eve');
    const keyed = { 'Idempotency-Key': 'rolled' };
    await first.act(game, 'roll brute', keyed);
    const stream = await listen(first, `/v1/games/${game.id}/stream?after=${(await first.story(game)).length}`);

    const joined = await eve.join(await inviteFor(first, game, game.you));

    expect(joined).toMatchObject({ you: game.you, waitingOn: [game.you], view: { hand: game.view.hand } });
    expect((await stream.until(({ messages }) => messages.length === 2)).map(({ text }) => text)).toEqual([
      `${game.seats[game.you].name} makes way for a substitute.`,
      'Eve takes over the seat.',
    ]);
    const path = `/v1/games/${game.id}`;
    const seen = [
      await first.see(game),
      await first.see(game, '?version=1'),
      await first.story(game),
      await (await listen(first, `${path}/stream`)).upTo(10),
      await first.act(game, 'roll brute', keyed),
      (await first.get(`${path}/board.txt`)).text,
    ];
    expect(seen[0]).toMatchObject({ you: null, legal: [], view: { hand: [] } });
    for (const { name } of game.view.hand) expect(JSON.stringify(seen)).not.toContain(name);
    expect((await first.do(game, 'forks', { seat: game.you, seed: 'peek' }, 201)).view.hand).not.toEqual(
      game.view.hand,
    );
    expect(refusal(await first.try(game, 'end'))).toBe('403 not-seated');
    expect((await first.get('/v1/me/games')).body.games.map(({ id }) => id)).not.toContain(game.id);
  });

  it("gets fresh orders and what is left of its holder's time, and can hand the seat back", async () => {
    const { first, game } = await api.duel({ clock: { seconds: DAY } });
    const eve = await api.nobody.register('Eve');
    await first.order(game, 'never');
    api.skip(DAY / 4);
    await first.send('put', '/v1/me/away', { until: api.inSeconds(10 * DAY) });
    api.skip(2 * DAY);

    expect((await eve.join(await inviteFor(first, game, game.you))).deadline).toBe(api.inSeconds(0.75 * DAY));
    expect((await eve.get(`/v1/games/${game.id}/orders`)).body.reactions).toBe('auto');
    expect((await first.join(await inviteFor(eve, game, game.you))).you).toBe(game.you);
  });
});

describe('an invite for a substitute', () => {
  it('is good once, even for five at the same moment', async () => {
    const { first, game } = await api.duel();
    const invite = await inviteFor(first, game, game.you);
    const hopefuls = await Promise.all([...'abcde'].map((name) => api.nobody.register(name)));

    const replies = await Promise.all(hopefuls.map((player) => tryJoin(player, invite)));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  });

  it("outlasts its holder's talk, and lapses when the holder moves", async () => {
    const { first, game } = await api.duel();
    const invite = await inviteFor(first, game, game.you);

    await first.do(game, 'messages', { text: 'Can anyone take over?' });
    expect(await inviteFor(first, game, game.you)).toEqual(invite);
    await first.act(game, 'roll brute');

    expect(refusal(await tryJoin(await api.nobody.register('Eve'), invite))).toBe('409 game-full');
  });

  it('is refused to any owner who has held another seat', async () => {
    const {
      players: [ada, ben, cy],
      game,
    } = await api.table(3);
    await cy.leave(game);
    const invite = await inviteFor(ben, game, 1);

    const replies = [await tryJoin(ada, invite), await tryJoin(ada.as('puppet'), invite), await tryJoin(cy, invite)];

    expect(replies.map(refusal)).toEqual(Array(3).fill('403 forbidden'));
  });

  it('is good for another user of a chat bot that has held the seat, whatever other seats it has', async () => {
    const bot = await api.nobody.register('Chat bot');
    const game = await bot.as('ada').create(['me', { kind: 'me', as: 'ben' }]);

    expect((await bot.as('cy').join(await inviteFor(bot.as('ben'), game, 1))).you).toBe(1);
  });

  it('comes from the host only after three silent days, and lapses when the holder turns up', async () => {
    const {
      players: [ada, ben, cy],
      game,
    } = await waitingOnBen();

    api.skip(3 * DAY - 1);
    expect((await offer(ada, game, 1)).body.detail).toContain(
      `can be offered from ${api.inSeconds(1).slice(0, 16).replace('T', ' ')} UTC`,
    );
    api.skip(1);
    expect([refusal(await offer(cy, game, 1)), refusal(await offer(ada, game, 2))]).toEqual(
      Array(2).fill('403 forbidden'),
    );
    const invite = await inviteFor(ada, game, 1);

    await ben.do(game, 'messages', { text: 'Still here.' });
    expect(refusal(await tryJoin(await api.nobody.register('Eve'), invite))).toBe('409 game-full');
    expect(refusal(await offer(ada, game, 1))).toBe('403 forbidden');
  });

  it("counts the caretaker's days as silent, and a holiday's as not", async () => {
    const {
      players: [ada, ben],
      game,
    } = await waitingOnBen({ clock: { seconds: DAY } });
    await api.wait(DAY);
    await ben.send('put', '/v1/me/away', { until: api.inSeconds(DAY) });

    api.skip(2 * DAY);
    expect(refusal(await offer(ada, game, 1))).toBe('403 forbidden');
    api.skip(DAY);
    expect((await offer(ada, game, 1)).status).toBe(200);
  });

  it('does not come for a seat whose turn was taken back', async () => {
    const { players, game } = await api.table(2, { seed: 'duel' });
    await playOn(players, game, ({ you }) => you === 0);
    await players[0].act(game, 'roll sprinter; end');
    await players[0].do(game, 'undo');
    api.skip(3 * DAY);

    expect((await offer(players[0], game, 1)).body.detail).toBe('Ben is not keeping the game waiting.');
  });

  it('comes from any player when the host is the one missing', async () => {
    const { players, game } = await api.table(3);
    await playOn(players, game, ({ you }) => you === 0);
    api.skip(3 * DAY);

    expect(refusal(await offer(await api.nobody.register('Eve'), game, 0))).toBe('403 forbidden');
    expect((await offer(players[2], game, 0)).status).toBe(200);
  });

  it('can be for the seat of someone who left, but not for one that was always a bot', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const game = await ada.create(['me', 'open', 'bot']);
    expect(refusal(await offer(ada, game, 0))).toBe('409 not-started');
    await ben.join(game);
    await ben.leave(game);
    api.skip(3 * DAY);

    expect([refusal(await offer(ada, game, 2)), refusal(await offer(ada, game, 3))]).toEqual([
      '403 forbidden',
      '404 not-found',
    ]);
    expect((await ben.join(await inviteFor(ada, game, 1))).seats[1].name).toBe('Ben');
  });
});
