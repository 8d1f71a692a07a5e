import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';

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
