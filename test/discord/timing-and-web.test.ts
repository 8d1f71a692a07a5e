import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR } from '../support/api.js';
import { refusal } from '../support/client.js';
import { useBot } from './table.js';
import { isPrivate, userOf } from './users.js';

const { discord, api, startGame } = await useBot({ PUBLIC_URL: 'https://games.example.com' });

/** The link must be in angle brackets, which stop a preview. */
function linkIn({ content }) {
  const [, code, gameId] = /<http\S+\/play\/#\/sign-in\/(\w+)(?:\/(\w+))?>/.exec(content);
  return { code, gameId };
}

const signIn = async (code) => api.nobody.withToken((await api.nobody.post('/v1/sessions', { code })).body.token);

describe('/turnkeep web', () => {
  it("privately links to the thread's game, as that user alone", async () => {
    const { first, second, thread, game } = await startGame();

    const reply = await first.command(thread, 'web');

    const { code, gameId } = linkIn(reply);
    expect([isPrivate(reply), gameId]).toEqual([true, game.id]);
    expect(discord.messages.filter((message) => JSON.stringify(message).includes(code))).toEqual([reply]);
    const browser = await signIn(code);
    const { you, waitingOn } = await browser.see(game);
    expect(waitingOn).toEqual([you]);
    expect(refusal(await browser.as(second.id).get('/v1/me'))).toBe('403 forbidden');
  });

  it('links to the list of games where there is no game, under the Discord name', async () => {
    const reply = await userOf(discord, 'Cy').command(discord.newChannel(), 'web');

    const { code, gameId } = linkIn(reply);
    expect([isPrivate(reply), gameId]).toEqual([true, undefined]);
    expect((await (await signIn(code)).get('/v1/me')).body.name).toBe('Cy');
  });
});

describe('/turnkeep new', () => {
  it('can pause the clock at weekends', async () => {
    const { lobby, game } = await startGame({ clock: DAY, weekends: 'pause' });

    expect(lobby.content).toContain('Each turn may take 1 day, not counting weekends.');
    expect((await api.nobody.see(game)).clock.weekends).toBe('pause');
  });

  it('refuses to pause weekends with no clock', async () => {
    const reply = await userOf(discord, 'Ada').command(discord.newChannel(), 'new', {
      game: 'escape',
      weekends: 'pause',
    });

    expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringContaining('Add the clock option')]);
  });
});

describe('/turnkeep games', () => {
  it('lists the nearest deadline first', async () => {
    const [ada, channel] = [userOf(discord, 'Ada'), discord.newChannel()];
    const threads = [];
    for (const clock of [{ clock: HOUR }, { clock: DAY }, {}]) {
      threads.push((await ada.command(channel, 'new', { game: 'escape', seats: 1, ...clock })).id);
      api.skip(1);
    }

    const { content } = await ada.command(channel, 'games');

    expect(content.match(/(?<=<#)\d+/g)).toEqual(threads);
  });
});

describe('/turnkeep away', () => {
  it('takes the times as they are written, or says what is wrong with them', async () => {
    const [ben, channel] = [userOf(discord, 'Ben'), discord.newChannel()];
    const away = async (options) => (await ben.command(channel, 'away', options)).content;
    const [start, end] = [DAY, 3 * DAY].map((seconds) => Math.floor(Date.parse(api.inSeconds(seconds)) / 1000));

    expect(await away({ until: '2027-01-05 18:00' })).toContain('has no zone');
    expect(await away({ until: `<t:${end}>`, days: 2 })).toContain('Give either until');
    expect(await away({ from: `<t:${start}:F>`, until: new Date(end * 1000).toUTCString() })).toContain(
      `starts <t:${start}:R> and ends <t:${end}:R>`,
    );
  });

  it('books a holiday beside the current one, and cancels it', async () => {
    const [ada, channel] = [userOf(discord, 'Ada'), discord.newChannel()];
    const away = async (options) => (await ada.command(channel, 'away', options)).content;
    vi.setSystemTime(api.inSeconds(0));
    onTestFinished(() => vi.useRealTimers());

    expect(await away({ starts_in: 5 })).toContain('with the days option');
    expect(await away({ days: 4, starts_in: 5 })).toMatch(/^You are not away\. Your booked holiday starts .* 26\.$/);
    expect(await away({ days: 1 })).toMatch(/^Your clocks are stopped.* Your booked holiday .* 25\.$/);
    expect(await away({ days: 0, starts_in: 5 })).toMatch(/^Your clocks are stopped[^.]*\. Days .* 29\.$/);
  });
});
