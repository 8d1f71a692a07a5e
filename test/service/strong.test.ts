import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HINT_QUEUE_LIMITS } from '../../src/service/games/hint.js';
import { playOneStrongTurn } from '../../src/service/jobs/strong-bots.js';
import { useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const STRONG = { kind: 'bot', level: 'strong' };
const api = useApiWithClock();

async function playStrongTurns() {
  while (await playOneStrongTurn(api.service));
}

/** A game in which Ada has played up to the strong bot's turn. */
async function gameAwaitingBot(rest = {}) {
  const ada = await api.nobody.register('Ada');
  let game = await ada.create(['me', STRONG], { seed: 'strong', ...rest });
  while (!game.waitingOn.includes(1)) ({ game } = await ada.act(game, { action: game.legal[0].action }));
  return { ada, game };
}

function spyOnSearch() {
  const search = vi.spyOn(api.service.searchPool, 'search');
  onTestFinished(() => search.mockRestore());
  return search;
}

describe('a strong bot', () => {
  it('moves after the reply, in the background, and hands the game back', async () => {
    const { ada, game } = await gameAwaitingBot();
    expect(game.seats[1]).toMatchObject({ name: 'Strong bot', level: 'strong' });

    await playStrongTurns();

    const after = await ada.see(game);
    expect(after.version).toBeGreaterThan(game.version);
    expect(after.waitingOn).toEqual([0]);
  });

  it('plays the same moves from the same seed, and its record verifies', async () => {
    const ada = await api.nobody.register('Ada');
    const request = { seed: 'twice', options: { turnLimit: 3 } };
    const games = [await ada.create([STRONG, 'bot'], request), await ada.create([STRONG, 'bot'], request)];

    await playStrongTurns();

    const [first, second] = await Promise.all(
      games.map(async (game) => (await ada.story(game)).map(({ text }) => text)),
    );
    expect(first).toEqual(second);
    const record = await ada.get(`/v1/games/${games[0].id}/export`);
    expect((await ada.post('/v1/imports', record.body)).status).toBe(201);
  });

  it('is taken up again when the instance that was searching has died', async () => {
    const { ada, game } = await gameAwaitingBot();
    const search = spyOnSearch().mockImplementationOnce(() => new Promise(() => {}));
    void playOneStrongTurn(api.service);
    await vi.waitFor(() => expect(search).toHaveBeenCalled());

    expect(await playOneStrongTurn(api.service)).toBe(false);
    api.skip(11);
    await playStrongTurns();

    expect((await ada.see(game)).waitingOn).toEqual([0]);
  });

  it('is not taken over while a long search is still running', async () => {
    const { ada, game } = await gameAwaitingBot();
    const { search } = api.service.searchPool;
    const leaseEnd = async () => (await api.sql('SELECT think_at FROM games WHERE id = $1', [game.id]))[0].think_at;
    let finish = () => {};
    const held = new Promise((resolve) => {
      finish = resolve;
    });
    const slow = spyOnSearch().mockImplementationOnce((...args) => held.then(() => search(...args)));
    const timers = vi.spyOn(globalThis, 'setInterval');
    onTestFinished(() => timers.mockRestore());
    const turn = playOneStrongTurn(api.service);
    await vi.waitFor(() => expect(slow).toHaveBeenCalled(), 30_000);
    const [renew] = timers.mock.calls.at(-1);

    for (let seconds = 0; seconds < 24; seconds += 8) {
      api.skip(8);
      renew();
      await expect.poll(leaseEnd, { timeout: 30_000 }).toEqual(new Date(api.inSeconds(10)));
      expect(await playOneStrongTurn(api.service)).toBe(false);
    }
    finish();
    await turn;

    await playStrongTurns();
    expect((await ada.see(game)).waitingOn).toEqual([0]);
  });

  it('loses neither its move nor table talk that comes during its search', async () => {
    const { ada, game } = await gameAwaitingBot();
    const { search } = api.service.searchPool;
    spyOnSearch().mockImplementationOnce(async (...args) => {
      await ada.attempt(game, 'messages', { text: 'Take your time' });
      return search(...args);
    });

    await playStrongTurns();

    expect((await ada.story(game)).filter(({ text }) => text.includes('Take your time'))).toHaveLength(1);
    expect((await ada.see(game)).waitingOn).toEqual([0]);
  });

  it('answers a person before it plays on in older games of bots alone', async () => {
    await api.sql('UPDATE games SET think_at = NULL');
    await (await api.nobody.register('Ben')).create([STRONG, STRONG]);
    onTestFinished(() => api.sql('UPDATE games SET think_at = NULL'));
    api.skip(60);
    const { ada, game } = await gameAwaitingBot();

    await playOneStrongTurn(api.service);

    expect((await ada.see(game)).version).toBeGreaterThan(game.version);
  });

  it('moves as the steady bot would if its search fails', async () => {
    const { ada, game } = await gameAwaitingBot();
    spyOnSearch().mockRejectedValue(new Error('Out of memory'));

    await playStrongTurns();

    expect((await ada.see(game)).waitingOn).toEqual([0]);
  });

  it('does not search in a game that has been abandoned', async () => {
    const { ada, game } = await gameAwaitingBot();
    const search = spyOnSearch();
    await ada.leave(game);

    await playStrongTurns();

    expect(search).not.toHaveBeenCalled();
    expect(await api.sql('SELECT think_at FROM games WHERE id = $1', [game.id])).toEqual([{ think_at: null }]);
  });
});

describe('a hint', () => {
  const hintFor = (player, game) => player.get(`/v1/games/${game.id}/hint`);

  it.each(['escape', 'dungeon'])('is a move that can be posted, and changes nothing (%s)', async (ruleset) => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me', 'bot'], { ruleset });
    const game = await playOn([ada], start, ({ version }) => version > start.version + 3);

    const { prompt, ...entry } = (await hintFor(ada, game)).body;

    expect(game.legal).toContainEqual(entry);
    expect((await ada.see(game)).version).toBe(game.version);
    expect((await ada.try(game, { action: entry.action, prompt })).status).toBe(200);
  });

  it('is given in a practice game between people, but only to the seat that is awaited', async () => {
    const { first, second, game } = await api.duel();

    expect((await hintFor(first, game)).status).toBe(200);
    expect(refusal(await hintFor(second, game))).toBe('409 not-your-turn');
    expect(refusal(await hintFor(await api.nobody.register('Cy'), game))).toBe('403 not-seated');
  });

  it('is refused in a real game between people', async () => {
    const { first, game } = await api.duel({ seed: undefined });

    expect(refusal(await hintFor(first, game))).toBe('403 forbidden');
  });

  it("waits behind one of another account's at most, however many that asks for", async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const [hers, his] = [await ada.create(['me']), await ben.create(['me'])];
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const search = spyOnSearch().mockImplementation(async ({ id }) =>
      id === his.id ? his.legal[0].action : held.then(() => hers.legal[0].action),
    );

    const flood = Array.from({ length: HINT_QUEUE_LIMITS.each + 1 }, () => hintFor(ada, hers).then((reply) => reply));
    expect(refusal(await Promise.race(flood))).toBe('503 unavailable');
    expect((await hintFor(ben, his)).status).toBe(200);
    expect(search).toHaveBeenCalledTimes(2);

    release();
    expect((await Promise.all(flood)).filter(({ status }) => status === 200)).toHaveLength(HINT_QUEUE_LIMITS.each);
    expect((await hintFor(ada, hers)).status).toBe(200);
  });

  it('is refused in a lobby', async () => {
    const ada = await api.nobody.register('Ada');

    expect(refusal(await hintFor(ada, await ada.create(['me', 'open'])))).toBe('409 not-started');
  });
});
