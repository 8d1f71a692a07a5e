import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();
const boardOf = (player, { id }, kind, query = '', headers = {}) =>
  player.get(`/v1/games/${id}/board.${kind}${query}`, headers);
const svgOf = async (...request) => String((await boardOf(request[0], request[1], 'svg', request[2])).body);

describe('a picture of the board', () => {
  it.each([
    ['svg', 'image/svg+xml'],
    ['png', 'image/png'],
    ['alt', 'text/plain'],
  ])('as %s is tagged, private, follows the game, and is hidden with it', async (kind, type) => {
    const { first, game } = await api.duel({ visibility: 'private' });
    const drawn = await boardOf(first, game, kind);
    const again = (query) => boardOf(first, game, kind, query, { 'if-none-match': drawn.headers.etag });

    expect([drawn.type, drawn.headers['cache-control']]).toEqual([type, 'private, no-cache']);
    expect((await again()).status).toBe(304);
    await first.act(game, 'roll brute');
    expect([(await again()).status, (await again('?version=1')).status]).toEqual([200, 304]);
    expect(refusal(await boardOf(api.nobody, game, kind))).toBe('404 not-found');
  });

  it('has a shape for the spot of every legal action, and no path of a move that was undone', async () => {
    const { first, game } = await api.duel();
    const { legal } = (await first.act(game, 'roll brute')).game;
    const before = await svgOf(first, game);
    const spots = legal.flatMap(({ spot }) => spot ?? []);
    expect(spots).toContain('D5');
    for (const spot of spots) expect(before).toContain(`data-spot="${spot}"`);

    await first.act(game, 'move D5');
    expect(await svgOf(first, game)).not.toBe(before);
    await first.do(game, 'undo');

    expect(await svgOf(first, game)).toBe(before);
  });

  it('is drawn for a lobby too', async () => {
    const ada = await api.nobody.register('<img src=x onerror=alert(1)>');

    const svg = await svgOf(ada, await ada.create(['me', 'open']));

    expect([svg.includes('&lt;img src=x'), svg.includes('<img')]).toEqual([true, false]);
  });
});

describe('a preview', () => {
  const previewing = (command) => `?part=map&preview=${encodeURIComponent(command)}`;

  it('draws a move or a goal, plays nothing, and is private to the seat', async () => {
    const { first, second, game } = await api.duel();
    const { version } = (await first.act(game, 'roll brute')).game;
    const plain = await boardOf(first, game, 'svg', '?part=map');
    const drawn = await boardOf(first, game, 'svg', previewing('move D5'), { 'if-none-match': plain.headers.etag });

    expect(String(plain.body)).toMatch(/^<svg [^>]*data-cell="56"/);
    expect(String(drawn.body)).toContain('<g data-preview');
    expect(drawn.headers).toMatchObject({
      'cache-control': 'private, no-cache',
      vary: 'Authorization, Turnkeep-As, accept-encoding',
    });
    expect(await svgOf(first, game, previewing('end'))).toBe(String(plain.body));
    expect((await boardOf(first, game, 'png', previewing('move D5'))).type).toBe('image/png');
    // A seat that is not awaited can still preview what it could plan.
    for (const player of [first, second])
      expect(await svgOf(player, game, previewing('run brute'))).toContain('<g data-preview');
    expect((await first.see(game)).version).toBe(version);
  });

  it('is refused with the problem that the move would get', async () => {
    const { first, second, game } = await api.duel();
    const tries = [
      [first, 'roll', '422 ambiguous-command'],
      [first, 'dance', '422 illegal-action'],
      [first, 'send brute to A1', '422 illegal-action'],
      [second, 'roll brute', '409 not-your-turn'],
    ];

    for (const [player, command, problem] of tries) {
      const [previewed, played] = [
        await boardOf(player, game, 'svg', previewing(command)),
        await player.try(game, command),
      ];
      expect([refusal(previewed), previewed.body.detail]).toEqual([problem, played.body.detail]);
    }
  });

  it('needs a seat, the current version and exactly one command', async () => {
    const { first, game } = await api.duel();
    await first.act(game, 'roll brute');
    const refused = async (player, query) => refusal(await boardOf(player, game, 'svg', query));

    expect(await refused(api.nobody, previewing('end'))).toBe('401 unauthenticated');
    expect(await refused(await api.nobody.register('Cy'), previewing('end'))).toBe('403 not-seated');
    expect(await refused(first, `${previewing('end')}&version=1`)).toBe('409 stale-prompt');
    expect(await refused(first, previewing('move D5; end'))).toBe('400 invalid-request');
    expect(await refused(first, previewing(' '))).toBe('400 invalid-request');
  });
});

describe('a picture of a card', () => {
  it('needs no token, may be cached by anyone, and exists only for a card of the pack', async () => {
    const { packId, cards } = (await api.nobody.get('/v1/rulesets/dungeon')).body;
    const pictureOf = (pack, card) => api.nobody.get(`/v1/packs/${pack}/cards/${card}/picture.svg`);
    const { type, headers, body } = await pictureOf(packId, cards[0].id);

    expect([type, headers['cache-control']]).toEqual(['image/svg+xml', 'public, max-age=604800']);
    expect(String(body)).toContain(`<title>${cards[0].name}</title>`);
    for (const missing of [await pictureOf(packId, 'spike-trap-9'), await pictureOf('abc', cards[0].id)])
      expect([refusal(missing), missing.headers['cache-control']]).toEqual(['404 not-found', 'no-store']);
  });
});

describe('the text of a dungeon', () => {
  it('never spells doors as compass letters', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me'], { ruleset: 'dungeon', seed: 'doors' });
    const game = await playOn([ada], start, ({ view }) => view.pending.kind === 'turn');
    const texts = [(await boardOf(ada, game, 'txt')).text, await svgOf(ada, game)];

    expect(texts[0]).toContain('Round 1');
    expect(texts.join()).not.toMatch(/doors? [NESW]{1,4}\b/);
  });
});
