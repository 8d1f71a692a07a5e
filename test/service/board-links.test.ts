import { describe, expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';

const logged = [];
const api = useApiWithClock({ log: createLog('debug', { write: (line) => logged.push(line) }) });
const linksOf = (player, game) => player.do(game, 'board-links', undefined, 201);
const fetched = (link, headers) => api.nobody.get(link.replace(api.url, ''), headers);
const codeOf = (link) => link.split('/').at(-2);

describe('links to the board', () => {
  it("show a private game's spectator picture, at that version only, with no token", async () => {
    const { first, game } = await api.duel();
    const spectators = String((await api.nobody.get(`/v1/games/${game.id}/board.svg`)).body);
    await api.sql("UPDATE games SET visibility = 'private' WHERE id = $1", [game.id]);
    const { svg, png } = await linksOf(first, game);

    expect(svg.startsWith(`${api.url}/v1/board-links/`)).toBe(true);
    expect(String((await fetched(svg, first.headers)).body)).toBe(spectators);
    await first.act(game, 'roll brute');
    expect(String((await fetched(svg)).body)).toBe(spectators);
    const picture = await fetched(png);
    expect([picture.type, picture.headers['cache-control']]).toEqual(['image/png', 'private, max-age=604800']);
    expect((await fetched(png, { 'if-none-match': picture.headers.etag })).status).toBe(304);
  });

  it('cannot be changed to another game, version or expiry', async () => {
    const [{ first, game }, other] = [await api.duel(), await api.duel()];
    const { svg } = await linksOf(first, game);
    await first.act(game, 'roll brute');
    const changed = [
      svg.replace(game.id, other.game.id),
      svg.replace(`${game.id}.1.`, `${game.id}.2.`),
      svg.replace(`${game.id}.1.`, `${game.id}.01.`),
      svg.replace(`${game.id}.1.`, `${game.id}.1.z`),
      svg.replace(codeOf(svg), game.id),
    ];

    for (const link of changed) expect(refusal(await fetched(link))).toBe('404 not-found');
  });

  it('expire after a week, and die with the game', async () => {
    const { first, game } = await api.duel();
    const { svg, expiresAt } = await linksOf(first, game);
    expect(expiresAt).toBe(api.inSeconds(7 * DAY));
    api.skip(7 * DAY - 1);
    const later = await linksOf(first, game);
    expect((await fetched(svg)).status).toBe(200);

    api.skip(1);
    expect([(await fetched(svg)).status, (await fetched(later.svg)).status]).toEqual([404, 200]);
    await api.sql('DELETE FROM games WHERE id = $1', [game.id]);
    expect(refusal(await fetched(later.svg))).toBe('404 not-found');
  });

  it('are the same for a retry, although the game has moved on', async () => {
    const { first, game } = await api.duel();
    const watcher = (await api.nobody.register('Chat bot')).as('new-user');
    const ask = (about) => watcher.attempt(about, 'board-links', undefined, { 'Idempotency-Key': 'once' });
    const { body } = await ask(game);
    await first.act(game, 'roll brute');

    expect(await ask(game)).toMatchObject({ status: 201, body });
    expect((await linksOf(watcher, game)).svg).not.toBe(body.svg);
    expect(refusal(await ask((await api.duel()).game))).toBe('422 idempotency-key-reused');
  });

  it('stay out of the log', async () => {
    const { first, game } = await api.duel();
    const { svg } = await linksOf(first, game);
    await fetched(svg);
    api.service.log.info({ code: codeOf(svg) }, `Fetched ${codeOf(svg)} from ${svg}`);

    expect(logged.join()).toContain('/v1/board-links/:code/board.svg');
    expect(logged.join()).not.toContain(codeOf(svg).slice(-16));
  });
});
