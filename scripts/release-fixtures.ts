/** Saves what this release stores under test/fixtures/releases/, for every later release to open. */
import {
  cpSync,
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createLog } from '../src/cli/log.js';
import { catalog } from '../src/domain/catalog.js';
import { packYaml } from '../src/packs/export.js';
import { backUp } from '../src/persistence/backup/dump.js';
import { buildApp } from '../src/routes/app.js';
import { closeService, openService } from '../src/service/service.js';
import { version } from '../src/version.js';
import { waysToEachPrompt } from './support/prompt-kinds.js';
import { serverDatabase, serverUrl } from './support/scratch-database.js';

/** Packs that extend the built-in ones. */
const EXAMPLES = 'examples/packs';

const folder = join('test/fixtures/releases', version);
if (existsSync(folder) && !process.argv.includes('--force')) {
  console.error(`${folder} exists. Add --force only if ${version} has not been released.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'turnkeep-fixtures-'));
const draft = join(scratch, 'fixtures');
mkdirSync(draft);
const { location, drop } = serverUrl ? await serverDatabase() : { location: { folder: join(scratch, 'data') } };
const savedAt = new Date();
const service = await openService({ location, log: createLog('silent'), now: () => savedAt, allowPrivateHooks: true });
const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });

async function send(headers, method, path, payload) {
  const reply = await app.inject({ method, url: `/v1${path}`, headers, payload });
  if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.body}`);
  return reply.json();
}

/** The headers of the player in each seat. The second is a sub-player of the first. */
async function register() {
  const players = [];
  for (const name of ['Ada', 'Cy', 'Di']) {
    const { token } = await send({}, 'POST', '/players', { name });
    players.push({ authorization: `Bearer ${token}` });
  }
  return players.toSpliced(1, 0, { ...players[0], 'turnkeep-as': 'ben' });
}

const players = await register();
const [host] = players;

async function table(seats, request) {
  const open = Array(seats - 1).fill({ kind: 'open' });
  const { id, invite } = await send(host, 'POST', '/games', { ...request, seats: [{ kind: 'me' }, ...open] });
  for (const player of players.slice(1, seats)) await send(player, 'POST', `/games/${id}/join`, { invite });
  return id;
}

/** What a later release must still show of a game. */
async function noted(id) {
  const { ruleset, status, version, waitingOn } = await send(host, 'GET', `/games/${id}`);
  const { prompt } = await send(players[waitingOn[0] ?? 0], 'GET', `/games/${id}`);
  let events = 0;
  for (let after = 0; after !== null; ) {
    const page = await send(host, 'GET', `/games/${id}/events?after=${after}`);
    events += page.events.length;
    after = page.next;
  }
  return { id, ruleset, status, version, waitingOn, prompt: prompt?.id, events };
}

async function pausedGame(ruleset, { kind, settings: { seats, seed, options }, moves }) {
  const id = await table(seats, { ruleset: ruleset.id, name: kind, seed, options });
  for (const player of players.slice(0, seats)) await send(player, 'PUT', `/games/${id}/orders`, { reactions: 'ask' });
  for (const { seat, action } of moves) await send(players[seat], 'POST', `/games/${id}/actions`, { action });
  return { kind, ...(await noted(id)) };
}

/** It is played with a pack that was uploaded. That is saved as a file too, and the game as a record. */
async function finishedGame(ruleset) {
  const file = packYaml({ ruleset, pack: { ...ruleset.pack, name: `Saved by ${version}` } });
  writeFileSync(join(draft, `${ruleset.id}.pack.yaml`), file);
  const { id: pack } = await send(host, 'POST', '/packs', { ruleset: ruleset.id, pack: file });
  const seats = [{ kind: 'me' }, { kind: 'bot' }];
  const { id } = await send(host, 'POST', '/games', { ruleset: ruleset.id, seats, pack, seed: 'finished' });
  await send(host, 'POST', `/games/${id}/messages`, { text: 'Good luck!' });
  await send(host, 'PUT', `/games/${id}/orders`, { autopilot: true });
  const record = await send(host, 'GET', `/games/${id}/export`);
  writeFileSync(join(draft, `${ruleset.id}.export.json.gz`), gzipSync(JSON.stringify(record), { level: 9 }));
  return noted(id);
}

/** With a clock, a hook whose deliveries are waiting, and a move whose idempotency key is kept. */
async function gameByPost() {
  const id = await table(2, { ruleset: 'escape', clock: { seconds: 86_400 } });
  // Nothing is sent from here, and the test points the hook at a receiver of its own.
  const { secret } = await send(host, 'POST', `/games/${id}/hooks`, { url: 'http://127.0.0.1/hook' });
  const [seat] = (await noted(id)).waitingOn;
  const move = { seat, key: 'first-move', body: { command: 'roll brute' } };
  await send({ ...players[seat], 'idempotency-key': move.key }, 'POST', `/games/${id}/actions`, move.body);
  return { ...(await noted(id)), secret, move };
}

try {
  const manifest = { savedAt, players, paused: [], finished: [] };
  try {
    for (const ruleset of catalog) {
      for (const way of waysToEachPrompt(ruleset)) manifest.paused.push(await pausedGame(ruleset, way));
      manifest.finished.push(await finishedGame(ruleset));
    }
    const { id, invite } = await send(host, 'POST', '/games', {
      ruleset: 'dungeon',
      seats: [{ kind: 'me' }, { kind: 'open' }],
    });
    Object.assign(manifest, { lobby: { id, invite }, byPost: await gameByPost() });
  } finally {
    await app.close();
    await closeService(service);
  }
  for (const name of readdirSync(EXAMPLES)) cpSync(join(EXAMPLES, name), join(draft, name.replace('.', '.pack.')));
  await backUp(location, createWriteStream(join(draft, 'database.backup')), version);
  writeFileSync(join(draft, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  rmSync(folder, { recursive: true, force: true });
  cpSync(draft, folder, { recursive: true });
  console.log(`Saved games at ${manifest.paused.length} kinds of prompt in ${folder}.`);
} finally {
  await drop?.();
  rmSync(scratch, { recursive: true, force: true });
}
