import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { catalog } from '../../src/domain/catalog.js';
import { clientOf, playOn } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { runScript, runServe, startServer } from '../support/process.js';

async function database() {
  const { env, drop } = await emptyDatabase();
  onTestFinished(drop);
  return env;
}

describe('turnkeep serve', () => {
  it('serves its contract and docs, and the example client plays every game to a result', async () => {
    const { url } = await startServer(await database());
    const nobody = clientOf(url);

    expect((await nobody.get('/openapi.json')).body).toEqual(JSON.parse(readFileSync('openapi/openapi.json', 'utf8')));
    expect((await nobody.get('/docs')).text).toContain('swagger-ui');
    for (const { id } of catalog) {
      const example = runScript('examples/play.ts', [id, url]);
      expect(await example.exited, example.output.slice(-1000)).toBe(0);
      expect(example.output).toMatch(/\nResult: [A-Z].+[.!]\n$/);
    }
    expect((await nobody.get('/metrics')).text).toMatch(
      /turnkeep_request_duration_seconds_count{operation="act",status="200"} \d+/,
    );
  });

  it('keeps every acknowledged move through kill -9 under load, and every game goes on', async () => {
    const env = await database();
    const server = await startServer(env);
    const ada = await clientOf(server.url).register('Ada');
    const games = await Promise.all(
      [...'abcdefgh'].map((seed) => ada.create(['me', 'bot'], { seed, options: { turnLimit: 6 } })),
    );
    let acknowledged = 0;

    async function playUntilKilled(start) {
      const table = { game: start, events: [] };
      while (table.game.status === 'active') {
        table.unanswered = [
          { action: table.game.legal[0].action },
          { 'Idempotency-Key': `${start.id}-${table.game.version}` },
        ];
        const reply = await ada.try(start, ...table.unanswered).catch((error) => {
          if (!server.child.killed) throw error;
        });
        if (!reply) return table;
        table.game = reply.body.game;
        table.events.push(...reply.body.events);
        if (++acknowledged === 150) server.child.kill('SIGKILL');
      }
      throw new Error('A game ended before the kill');
    }
    const tables = await Promise.all(games.map(playUntilKilled));
    await server.exited;

    const again = ada.at((await startServer(env)).url);
    for (const { game, events, unanswered } of tables) {
      // The request that got no reply may or may not have been stored. Its retry lands it exactly once.
      const retried = await again.act(game, ...unanswered);
      expect((await again.story(game)).slice(events[0].seq - 1)).toEqual([...events, ...retried.events]);
      expect((await playOn([again], retried.game)).status).toBe('finished');
    }
  });

  it('finishes a request in flight on SIGTERM, then exits with 0 and has logged no secret', async () => {
    const env = await database();
    const server = await startServer({ ...env, LOG_LEVEL: 'trace' });
    const ada = await clientOf(server.url).register('Ada');
    const game = await ada.create(['me'], { seed: 'my-secret-seed' });
    const headers = {
      authorization: `Bearer ${ada.token}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const slow = request(`${server.url}/v1/games/${game.id}/actions`, { method: 'POST', headers });
    await once(slow, 'continue');

    server.child.kill('SIGTERM');
    await server.prints(/Finishing the requests/);
    const [response] = await once(slow.end('{"command": "roll brute"}'), 'response');

    expect((await json(response)).game.version).toBe(2);
    expect(await server.exited).toBe(0);
    expect(server.output).not.toMatch(new RegExp(`${ada.token}|my-secret-seed`));
    expect((await ada.at((await startServer(env)).url).see(game)).version).toBe(2);
  });

  it.skipIf(serverUrl)('creates a data folder, and refuses a second process on it', async () => {
    const env = { DATA_DIR: scratchFolder() };
    const first = await startServer(env);

    const second = runServe(env);

    expect(await second.exited).toBe(1);
    expect(second.output).toMatch(/^turnkeep: .* is in use by another Turnkeep process\..*\n$/);
    expect((await clientOf(first.url).get('/readyz')).status).toBe(200);
  });

  it('stops with one line on a wrong setting', async () => {
    const server = runServe({ PORT: 'eighty', DATABASE_URL: 'mysql://db' });

    expect(await server.exited).toBe(1);
    expect(server.output).toBe('turnkeep: PORT must be a whole number. DATABASE_URL must start with postgresql://.\n');
  });

  it.runIf(serverUrl)('starts twice at once on an empty PostgreSQL, and the two serve one game in turn', async () => {
    const env = await database();
    const servers = await Promise.all([startServer(env), startServer(env)]);
    const ada = await clientOf(servers[0].url).register('Ada');
    let game = await ada.create(['me', 'bot'], { options: { turnLimit: 4 } });

    for (let move = 0; game.status === 'active'; move++) {
      const [here, there] = [ada.at(servers[move % 2].url), ada.at(servers[(move + 1) % 2].url)];
      ({ game } = await here.act(game, { action: game.legal[0].action, prompt: game.prompt.id }));
      expect(await there.see(game)).toEqual(game);
    }

    expect(game.status).toBe('finished');
  });
});
