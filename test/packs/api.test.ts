/** Storing packs, playing with them, and carrying them to another server. */

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { check } from '../../src/cli/pack/actions.js';
import { readPackFile } from '../../src/cli/pack/read.js';
import { PACK_LIMITS } from '../../src/contract/packs.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { packIdOf } from '../../src/domain/engine/pack-id.js';
import { discordMessage } from '../../src/service/notifications/formats/discord.js';
import { slackMessage } from '../../src/service/notifications/formats/slack.js';
import { pingedBy } from '../discord/limits.js';
import { tagsOf } from '../render/reading.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { runCommand } from '../support/process.js';
import { verified } from '../support/records.js';
import { HOSTILE, hostilePack } from './hostile.js';

const api = useApi();
const EXAMPLE = 'examples/packs/flooded-sewer.yaml';
const YAML = { 'Content-Type': 'application/yaml' };
const named = (name) => ({ extends: 'escape', name });
const stored = async (player, pack) => (await player.post('/v1/packs', { pack })).body.id;

describe('POST /v1/packs', () => {
  it('gives one id to an object, a text, a file, and what reading it returns', async () => {
    const ada = await api.nobody.register('Ada');
    const text = await readFile(EXAMPLE, 'utf8');
    const { status, body, headers } = await ada.post('/v1/packs', { ruleset: 'escape', pack: text });
    const { body: read } = await api.nobody.get(headers.location);
    const utf16 = await fetch(`${api.url}/v1/packs?ruleset=escape`, {
      method: 'POST',
      headers: { ...ada.headers, ...YAML },
      body: Buffer.from(`\ufeff${text}`, 'utf16le'),
    });

    expect([status, body]).toEqual([
      201,
      { id: packIdOf('escape', (await readPackFile(EXAMPLE)).pack), ruleset: 'escape', warnings: [] },
    ]);
    expect(read.cards).toContainEqual({
      id: 'second-wind',
      name: 'Second Wind',
      text: 'Play this in your own round. The boggart gains 3 free steps for this round. The boggart takes 1 damage.',
      kind: 'action',
    });
    expect([await utf16.json(), (await ada.post('/v1/packs', read)).body]).toEqual([body, body]);
    expect(
      await api.sql("SELECT content->'extends' AS base, content->'die' IS NOT NULL AS whole FROM packs WHERE id = $1", [
        body.id,
      ]),
    ).toEqual([{ base: null, whole: true }]);
  });

  it('lists the faults with their places and fixes', async () => {
    const ada = await api.nobody.register('Ada');
    const reply = await ada.post('/v1/packs', 'extends: escape\nboggarts:\n  - {id: sprinter, helth: 2}', YAML);

    expect(refusal(reply)).toBe('422 invalid-pack');
    expect(reply.body.errors).toEqual([
      {
        pointer: '/pack/boggarts/0/helth',
        line: 3,
        detail: '`helth` is not a field of `sprinter`.',
        fix: 'Did you mean `health`?',
      },
    ]);
  });

  it('needs a token, a pack and a known id, and lets no other route take YAML', async () => {
    const ada = await api.nobody.register('Ada');
    const replies = [
      await api.nobody.post('/v1/packs', { pack: named('A') }),
      await ada.post('/v1/packs', {}),
      await ada.post('/v1/packs', { pack: 7 }),
      await ada.post('/v1/packs', { ruleset: 'dungeon', pack: named('A') }),
      await ada.post('/v1/packs', '#'.repeat(PACK_LIMITS.bytes + 1), YAML),
      await ada.post('/v1/games', 'ruleset: escape', YAML),
      await ada.get('/v1/packs/%00'),
      await ada.get('/v1/rulesets/chess/pack-schema'),
    ];

    expect(replies.map(({ status }) => status)).toEqual([401, 400, 400, 422, 413, 400, 404, 404]);
    expect((await ada.get('/v1/rulesets/escape/pack-schema')).body).toEqual(
      JSON.parse(await readFile('openapi/escape-pack.schema.json', 'utf8')),
    );
  });

  it('checks a pack on another thread', async () => {
    const ada = await api.nobody.register('Ada');
    const findings = vi.spyOn(findRuleset('escape').packRules, 'findings');
    onTestFinished(() => findings.mockRestore());

    const { body } = await ada.post('/v1/packs', { pack: { ...named('Endless'), die: ['blank', 'blank'] } });

    expect(body.detail).toMatch(/for ever/);
    expect(findings).not.toHaveBeenCalled();
  });

  it('honours an idempotency key', async () => {
    const ada = await api.nobody.register('Ada');
    const send = (name) =>
      ada.post('/v1/packs', `extends: escape\nname: ${name}`, { ...YAML, 'Idempotency-Key': 'once' });
    const [first, second] = await Promise.all([send('A'), send('A')]);

    expect([first.status, second.body]).toEqual([201, first.body]);
    expect(refusal(await send('B'))).toBe('422 idempotency-key-reused');
  });

  it('lets only one pack take the last slot of an account, and still accepts packs that it has stored', async () => {
    const ada = await api.nobody.register('Ada');
    await api.sql(
      `WITH made AS (INSERT INTO packs (id, ruleset, content) SELECT 'filler' || n, 'escape', '{}' FROM generate_series(2, $2) n RETURNING id)
       INSERT INTO pack_uploads SELECT $1, id FROM made`,
      [ada.id, PACK_LIMITS.perAccount],
    );
    const send = (name) => ada.as(name).post('/v1/packs', { pack: named(name) });
    const statuses = async () => (await Promise.all(['X', 'Y', 'Z'].map(send))).map(({ status }) => status);
    const first = await statuses();

    expect(first.toSorted()).toEqual([201, 403, 403]);
    expect(await statuses()).toEqual(first);
    expect((await send('Standard')).status).toBe(201);
  });
});

describe('a game with its own pack', () => {
  it('is refused more seats than it has adventurers', async () => {
    const ada = await api.nobody.register('Ada');
    const { pack: builtIn } = (await ada.get('/v1/rulesets/dungeon')).body;
    const pack = await stored(ada, { ...builtIn, adventurers: builtIn.adventurers.slice(0, 1) });
    const reply = await ada.post('/v1/games', { ruleset: 'dungeon', pack, seats: [{ kind: 'me' }, { kind: 'bot' }] });

    expect(reply.body.detail).toBe('`options/adventurers` are too few in this pack: it has 1, for 2 seats.');
  });

  it('brings the pack along when it is imported, unless the pack has a fault', async () => {
    const ada = await api.nobody.register('Ada');
    const pack = await stored(ada, named('Travelling'));
    const game = await playOn([ada], await ada.create(['me'], { pack, seed: 'travel', options: { turnLimit: 1 } }));
    const { body: record } = await ada.get(`/v1/games/${game.id}/export`);
    const withPack = (changes) => {
      const changed = { ...record.pack, ...changes };
      return { ...record, pack: changed, packId: packIdOf('escape', changed) };
    };
    const [foreign, endless] = [withPack({ name: 'From afar' }), withPack({ die: ['blank', 'blank'] })];

    expect((await ada.get(`/v1/packs/${foreign.packId}`)).status).toBe(404);
    expect((await ada.post('/v1/imports', foreign)).body.pack).toBe(foreign.packId);
    expect((await ada.get(`/v1/packs/${foreign.packId}`)).body.pack.name).toBe('From afar');
    expect(refusal(await ada.post('/v1/imports', endless))).toBe('422 invalid-pack');
    await expect(verified(endless)).rejects.toThrow(/for ever/);
    await expect(verified(withPack({ extends: 'escape' }))).rejects.toThrow(/complete form/);
  });

  it.each(['escape', 'dungeon'])('keeps hostile names as text in %s', async (ruleset) => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me'], { ruleset, pack: await stored(ada, hostilePack(ruleset)), seed: 'hostile' });
    const game = await playOn([ada], start, ({ version }) => version > 5);
    const svg = await (await fetch(`${api.url}/v1/games/${game.id}/board.svg`)).text();
    const lines = (await ada.story(game)).map(({ text }) => text);
    const summary = { title: 'Game', headline: game.prompt.text, deadline: null, lines, link: 'https://example.com' };

    expect(lines.join()).toContain(HOSTILE);
    expect(svg).toContain('&lt;img');
    expect(tagsOf(svg).map(({ name }) => name)).not.toContain('img');
    expect(await ada.recap(game, '?format=markdown&after=0')).toContain(
      '\\<img src=x\\>\\[b\\]\\*a\\*\\`b\\`@\u200beveryone',
    );
    expect(await ada.recap(game, '?format=bbcode&after=0')).toContain('<img src=x>［b］');
    expect(pingedBy({ content: discordMessage(summary).content })).toEqual([]);
    expect(JSON.stringify(slackMessage(summary))).toMatch(/^(?!.*<img).*&lt;img/);
  });
});

describe('turnkeep pack check', () => {
  it('prints each fault with its file and line, and exits with 1', async () => {
    const command = runCommand(['pack', 'check', '-']);
    command.child.stdin.end('extends: dungeon\n"\\e[2J": 1\ndie: [6, 6]\n');

    expect(await command.exited).toBe(1);
    expect(command.output).toMatch(
      /^<stdin>:2: `\\u001b\[2J` is not a field.*\n<stdin>:3: Every face .*\n(.* warning: .*\n)*<stdin> has 2 faults\.\n$/,
    );
  });

  it('passes a pack that has only warnings, and other commands get the faults as an error', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'turnkeep-'));
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => rm(folder, { recursive: true }).then(() => log.mockRestore()));
    const file = join(folder, 'mine.yaml');

    await writeFile(file, 'extends: escape\ntileCards: [{remove: all}]');
    await check(file, {});
    expect([log.mock.lastCall[0], process.exitCode]).toEqual([
      expect.stringMatching(/mine.yaml:2: warning: .*\n.* is a sound pack for escape/),
      undefined,
    ]);

    await writeFile(file, 'extends: dungeon\ncards: [{id: longbow, item: {powers: {attack: 12}}}]');
    await check(file, {});
    expect(log.mock.lastCall[0]).toMatch(/mine.yaml: warning: With Longbow, .* every turn .*\n.* is a sound pack/);

    await writeFile(file, 'extends: escape\nname:');
    await expect(readPackFile(file)).rejects.toThrow(`${file} has 1 fault:\n${file}:2: \`name\` is empty.`);
  });
});
