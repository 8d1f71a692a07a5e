import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { beforeAll, describe, expect, it } from 'vitest';
import { promptKindsOf } from '../../scripts/support/prompt-kinds.js';
import { botGame } from '../../scripts/support/self-play.js';
import { readPackFile } from '../../src/cli/pack/read.js';
import { catalog, findRuleset } from '../../src/domain/catalog.js';
import { packIdOf } from '../../src/domain/engine/pack-id.js';
import { snapshotOf } from '../../src/domain/match/situation.js';
import { checkPack } from '../../src/packs/check.js';
import { loadGame } from '../../src/persistence/load.js';
import { loadRules } from '../../src/service/games/rules.js';
import { version } from '../../src/version.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { clientOf, playOn } from '../support/client.js';
import { commandsOf, readPlan } from '../support/plans.js';
import { startReceiver } from '../support/receiver.js';
import { verified } from '../support/records.js';

const RELEASES = 'test/fixtures/releases';
const MOVES_PLAYED_ON = 3;
const MOVES_TO_A_PLAN = 30;

const manifestOf = (release) => JSON.parse(readFileSync(join(RELEASES, release, 'manifest.json'), 'utf8'));

it('this release has a saved game for every kind of prompt (`npm run fixtures` makes them)', () => {
  const saved = manifestOf(version).paused.map(({ ruleset, kind }) => `${ruleset} ${kind}`);
  const kinds = catalog.flatMap((ruleset) => promptKindsOf(ruleset).map((kind) => `${ruleset.id} ${kind}`));

  expect(kinds.filter((kind) => !saved.includes(kind))).toEqual([]);
});

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const folder = join(RELEASES, release);
  const { savedAt, paused, finished, planned = [], lobby, byPost, ...manifest } = manifestOf(release);
  const api = useApiWithClock({ backup: join(folder, 'database.backup'), startAt: Date.parse(savedAt) });
  const filesEnding = (end) => readdirSync(folder).filter((name) => name.endsWith(end));
  let players = [];

  beforeAll(() => {
    players = manifest.players.map((headers) => clientOf(api.url, headers));
  });

  async function reopened({ id, status, version, waitingOn, prompt, events }) {
    const player = players[waitingOn[0] ?? 0];
    const game = await player.see({ id });
    expect({ ...game, prompt: game.prompt?.id }).toMatchObject({ status, version, waitingOn, prompt });
    expect(await player.story(game)).toHaveLength(events);
    expect((await player.see(game, '?version=1')).version).toBe(1);
    return game;
  }

  // First, because hooks and due times are cleared after each test.
  it('keeps its idempotency key, its hook and its clock', async () => {
    const receiver = await startReceiver();
    await api.sql('UPDATE hooks SET url = $1', [receiver.url]);
    const game = await reopened(byPost);
    const { seat, key, body } = byPost.move;

    expect((await players[seat].act(game, body, { 'Idempotency-Key': key })).game.version).toBe(game.version);

    await api.wait(0);
    const [{ raw, headers }] = receiver.requests;
    expect(headers['webhook-signature']).toBe(
      new Webhook(byPost.secret).sign(headers['webhook-id'], api.service.now(), raw),
    );

    await api.wait(DAY + 1);
    expect((await players[0].story(game)).map(({ type }) => type)).toContain('game.timed-out');
  });

  it.each(paused)('plays on in $ruleset from $kind', async (saved) => {
    const game = await reopened(saved);
    if (release === version) {
      const stored = await loadGame(api.service.database, game.id);
      expect(snapshotOf(stored, await loadRules(api.service.database, stored)).state.stack.at(-1).kind).toBe(
        saved.kind,
      );
    }

    const later = await playOn(players, game, (now) => now.version >= game.version + MOVES_PLAYED_ON);
    expect(later.version).toBeGreaterThan(game.version);
  });

  it.each(finished)('plays its furthest game of $ruleset to the end', async ({ ruleset }) => {
    const [furthest] = paused
      .filter((game) => game.ruleset === ruleset)
      .sort((one, other) => other.version - one.version);
    const { id, seats } = await players[0].see(furthest);
    for (const { seat } of seats) await players[seat].send('put', `/v1/games/${id}/orders`, { autopilot: true });

    expect((await players[0].see(furthest)).status).toBe('finished');
  });

  it.each(planned)('keeps a plan in $ruleset, and plays it', async (saved) => {
    const game = await reopened(saved);
    expect(commandsOf(await readPlan(players[saved.seat], game))).toEqual(saved.steps);

    await playOn(players, game, (now) => now.version > game.version + MOVES_TO_A_PLAN);
    expect((await players[0].story(game)).map(({ by }) => by)).toContain('plan');
  });

  it('starts its lobby, and shows its finished games', async () => {
    expect((await players[2].join(lobby)).status).toBe('active');
    for (const game of finished) expect((await reopened(game)).result.summary).toMatch(/\w/);
  });

  it.each(finished)('has its finished game of $ruleset compacted, with the record that it exported', async (saved) => {
    await api.compact();
    const { body } = await players[0].get(`/v1/games/${saved.id}/export`);
    const exported = JSON.parse(gunzipSync(readFileSync(join(folder, `${saved.ruleset}.export.json.gz`))));

    expect(await api.sql('SELECT FROM moves WHERE game_id = $1', [saved.id])).toEqual([]);
    expect(exported.moves.length).toBeGreaterThan(20);
    expect(body.moves).toMatchObject(exported.moves);
    await reopened(saved);
  });

  it.each(filesEnding('.export.json.gz'))('verifies and imports %s', async (name) => {
    const record = JSON.parse(gunzipSync(readFileSync(join(folder, name))));

    expect((await verified(record)).state.outcome.winners).toEqual(record.winners);
    expect((await players[2].post('/v1/imports', record)).body).toMatchObject({ imported: true, status: 'finished' });
  });

  // Once a built-in pack is retuned, the records that carry the old one are checked like any custom pack.
  it.each(filesEnding('.export.json.gz'))('accepts the pack in %s as it is', (name) => {
    const { ruleset, pack, packId } = JSON.parse(gunzipSync(readFileSync(join(folder, name))));

    expect(packIdOf(ruleset, checkPack(pack, findRuleset(ruleset)).rules.pack)).toBe(packId);
  });

  it.each(filesEnding('.pack.yaml'))('reads %s, and plays with it', async (name) => {
    const { ruleset, pack } = await readPackFile(join(folder, name));

    expect(readFileSync(join(folder, name), 'utf8')).toContain(`name: ${pack.name}`);
    expect(botGame({ ...ruleset, pack }, { seed: name, levels: ['random'] }).moves.length).toBeGreaterThan(1);
  });
});
