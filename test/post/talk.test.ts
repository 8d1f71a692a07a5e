import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';

const api = useApi();

describe('table talk', () => {
  it('is an event for all, on one line, and moves neither the version nor the prompt', async () => {
    const { first, second, game } = await api.duel();

    const { events } = await second.do(game, 'messages', { text: 'Well.\nAda wins.' });

    const seat = 1 - game.you;
    expect(events).toMatchObject([
      { text: `${game.seats[seat].name} says: Well. Ada wins.`, data: { seat, text: 'Well.\nAda wins.' } },
    ]);
    expect((await api.nobody.story(game)).at(-1)).toEqual(events[0]);
    expect(await first.see(game)).toMatchObject({ version: game.version, prompt: game.prompt });
  });

  it('is said once for one idempotency key, and only from a seat', async () => {
    const ada = await api.nobody.register('Ada');
    const lobby = await ada.create(['me', 'open']);
    const say = (player) => player.attempt(lobby, 'messages', { text: 'Hello' }, { 'Idempotency-Key': 'hello' });

    await Promise.all([say(ada), say(ada)]);

    expect((await ada.story(lobby)).map(({ text }) => text)).toEqual(['Ada sits down.', 'Ada says: Hello']);
    expect(refusal(await say(await api.nobody.register('Eve')))).toBe('403 not-seated');
  });

  it('is limited for each seat', async () => {
    const { first, second, game } = await api.duel();
    for (let said = 0; said < 100; said++) await first.do(game, 'messages', { text: 'x'.repeat(2000) });

    expect(refusal(await first.attempt(game, 'messages', { text: 'More' }))).toBe('403 forbidden');
    expect((await second.attempt(game, 'messages', { text: 'Enough' })).status).toBe(200);
  });

  it.each([' \n', '\u001b[2J', 'x'.repeat(2001)])('refuses bad text %#', async (text) => {
    const { first, game } = await api.duel();

    expect(refusal(await first.attempt(game, 'messages', { text }))).toBe('400 invalid-request');
  });
});

describe('a recap', () => {
  it("starts after the caller's last move, and never shows the caller's cards", async () => {
    const { first, second, game } = await api.duel({ name: 'Friday game' });
    expect(await first.recap(game)).toBe(await api.nobody.recap(game));
    for (const { name } of game.view.hand) expect(await first.recap(game)).not.toContain(name);

    await first.act(game, 'roll brute; end');
    const { events } = await second.act(game, 'roll brute');

    const status = `Waiting on ${game.seats[1 - game.you].name}.`;
    expect(await first.recap(game)).toBe(`Friday game\n\n${events[0].text}\n\n${status}\n`);
    expect(await second.recap(game)).toBe(`Friday game\n\nNothing new has happened.\n\n${status}\n`);
    expect(await second.recap(game, `?after=${events[0].seq - 1}`)).toBe(await first.recap(game));
  });

  it.each([
    ['markdown', '**\\[b\\]\\*\\*Us**\n\n- 1\\. \\<b\\>@\u200ball\\[/list\\] sits down.\n\nWaiting for players.\n'],
    ['bbcode', '[b]［b］**Us[/b]\n[list]\n[*]1. <b>@\u200ball［/list］ sits down.\n[/list]\nWaiting for players.\n'],
  ])("keeps players' text as text in %s", async (format, expected) => {
    const ada = await api.nobody.register('1. <b>@all[/list]');

    expect(await ada.recap(await ada.create(['me', 'open'], { name: '[b]**Us' }), `?format=${format}`)).toBe(expected);
  });
});
