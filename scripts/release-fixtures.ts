/** Saves what this release stores under test/fixtures/, for every later release to open. */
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
import type { EventList } from '../src/contract/events.js';
import type { Game } from '../src/contract/games.js';
import type { CreatedHook } from '../src/contract/hooks.js';
import type { PackReceipt } from '../src/contract/packs.js';
import type { Plan } from '../src/contract/plans.js';
import type { Credentials } from '../src/contract/players.js';
import type { GameRecord } from '../src/contract/record.js';
import { catalog } from '../src/domain/catalog.js';
import type { Ruleset, Seat } from '../src/domain/engine/ruleset.js';
import { packYaml } from '../src/packs/export.js';
import { backUp } from '../src/persistence/admin.js';
import { buildApp } from '../src/routes/app.js';
import { compactOneGame } from '../src/service/jobs/compaction.js';
import { closeService, openService } from '../src/service/open.js';
import { version } from '../src/version.js';
import { gamesCoveringEvents } from './support/event-coverage.js';
import { type PathToPrompt, pathsToEachPrompt } from './support/prompt-kinds.js';
import { required } from './support/required.js';
import { serverDatabase, serverUrl } from './support/scratch-database.js';
import type { ScriptedGame } from './support/seeded-game.js';

type Headers = Record<string, string>;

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
const database = serverUrl ? await serverDatabase() : undefined;
const location = database?.location ?? { folder: join(scratch, 'data') };
const savedAt = new Date();
const service = await openService({ location, log: createLog('silent'), now: () => savedAt, allowPrivateHooks: true });
const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });

async function send<Reply>(headers: Headers, method: 'GET' | 'POST' | 'PUT', path: string, payload?: object) {
  const reply = await app.inject({ method, url: `/v1${path}`, headers, payload });
  if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.body}`);
  return reply.json<Reply>();
}

/** The headers of the player in each seat. The second is a sub-player of the first. */
async function register(): Promise<Headers[]> {
  const players: Headers[] = [];
  for (const name of ['Ada', 'Cy', 'Di']) {
    const { token } = await send<Credentials>({}, 'POST', '/players', { name });
    players.push({ authorization: `Bearer ${token}` });
  }
  return players.toSpliced(1, 0, { ...players[0], 'turnkeep-as': 'ben' });
}

const players = await register();
const playerAt = (seat: Seat) => required(players[seat], `a player for seat ${seat}`);
const host = playerAt(0);

async function startGame(seats: number, request: object): Promise<string> {
  const open = Array(seats - 1).fill({ kind: 'open' });
  const { id, invite } = await send<Game>(host, 'POST', '/games', { ...request, seats: [{ kind: 'me' }, ...open] });
  for (const player of players.slice(1, seats)) await send(player, 'POST', `/games/${id}/join`, { invite });
  return id;
}

/** What a later release must still report about a game. */
async function summaryOf(id: string) {
  const { ruleset, status, version, waitingOn } = await send<Game>(host, 'GET', `/games/${id}`);
  const { prompt } = await send<Game>(playerAt(waitingOn[0] ?? 0), 'GET', `/games/${id}`);
  let events = 0;
  let after: number | null = 0;
  while (after !== null) {
    const page: EventList = await send(host, 'GET', `/games/${id}/events?after=${after}`);
    events += page.events.length;
    after = page.next;
  }
  return { id, ruleset, status, version, waitingOn, prompt: prompt?.id, events };
}

async function playScript(
  ruleset: Ruleset,
  { settings: { seats, seed, options }, moves }: ScriptedGame,
  name?: string,
) {
  const id = await startGame(seats, { ruleset: ruleset.id, name, seed, options });
  for (const player of players.slice(0, seats)) await send(player, 'PUT', `/games/${id}/orders`, { reactions: 'ask' });
  for (const { seat, action } of moves) await send(playerAt(seat), 'POST', `/games/${id}/actions`, { action });
  return id;
}

async function pausedGame(ruleset: Ruleset, path: PathToPrompt) {
  return { kind: path.kind, ...(await summaryOf(await playScript(ruleset, path, path.kind))) };
}

async function recordsCoveringEvents(ruleset: Ruleset): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  for (const game of gamesCoveringEvents(ruleset))
    records.push(await send(host, 'GET', `/games/${await playScript(ruleset, game)}/export`));
  return records;
}

/** Plays a game with an uploaded pack. Also saves the pack as a file and the game as an exported record. */
async function finishedGame(ruleset: Ruleset) {
  const file = packYaml({ ruleset, pack: { ...ruleset.pack, name: `Saved by ${version}` } });
  writeFileSync(join(draft, `${ruleset.id}.pack.yaml`), file);
  const { id: pack } = await send<PackReceipt>(host, 'POST', '/packs', { ruleset: ruleset.id, pack: file });
  const seats = [{ kind: 'me' }, { kind: 'bot' }];
  const { id } = await send<Game>(host, 'POST', '/games', { ruleset: ruleset.id, seats, pack, seed: 'finished' });
  await send(host, 'POST', `/games/${id}/messages`, { text: 'Good luck!' });
  await send(host, 'PUT', `/games/${id}/orders`, { autopilot: true });
  const record = await send(host, 'GET', `/games/${id}/export`);
  writeFileSync(join(draft, `${ruleset.id}.export.json.gz`), gzipSync(JSON.stringify(record), { level: 9 }));
  return summaryOf(id);
}

/** A game in which a seat that is not awaited has stored its suggested plan. */
async function plannedGame(ruleset: Ruleset) {
  const id = await startGame(2, { ruleset: ruleset.id, seed: 'planned' });
  for (;;) {
    const [awaited = 0] = (await send<Game>(host, 'GET', `/games/${id}`)).waitingOn;
    const seat = 1 - awaited;
    const { suggested } = await send<Plan>(playerAt(seat), 'GET', `/games/${id}/plan`);
    if (suggested) {
      const { steps } = await send<Plan>(playerAt(seat), 'PUT', `/games/${id}/plan`, {
        command: suggested,
        stopOn: [],
      });
      return { ...(await summaryOf(id)), seat, steps: steps.map(({ command }) => command) };
    }
    const { legal } = await send<Game>(playerAt(awaited), 'GET', `/games/${id}`);
    await send(playerAt(awaited), 'POST', `/games/${id}/actions`, { action: legal[0]?.action });
  }
}

/** A game with a clock, a hook with pending deliveries, and a stored idempotency key. */
async function gameByPost() {
  const id = await startGame(2, { ruleset: 'escape', clock: { seconds: 86_400 } });
  // Nothing is sent from here, and the test points the hook at a receiver of its own.
  const { secret } = await send<CreatedHook>(host, 'POST', `/games/${id}/hooks`, { url: 'http://127.0.0.1/hook' });
  const [seat = 0] = (await summaryOf(id)).waitingOn;
  const move = { seat, key: 'first-move', body: { command: 'roll brute' } };
  await send({ ...playerAt(seat), 'idempotency-key': move.key }, 'POST', `/games/${id}/actions`, move.body);
  return { ...(await summaryOf(id)), secret, move };
}

/** Creates every game and closes the service. */
async function createGames() {
  try {
    const paused = [];
    const finished = [];
    const planned = [];
    const records = [];
    for (const ruleset of catalog) {
      for (const path of pathsToEachPrompt(ruleset)) paused.push(await pausedGame(ruleset, path));
      finished.push(await finishedGame(ruleset));
      planned.push(await plannedGame(ruleset));
      records.push(...(await recordsCoveringEvents(ruleset)));
    }
    const aMinuteLater = { ...service, now: () => new Date(savedAt.getTime() + 60_000) };
    while (await compactOneGame(aMinuteLater));
    const { id, invite } = await send<Game>(host, 'POST', '/games', {
      ruleset: 'dungeon',
      seats: [{ kind: 'me' }, { kind: 'open' }],
    });
    const manifest = { savedAt, players, paused, finished, planned, lobby: { id, invite }, byPost: await gameByPost() };
    return { manifest, records };
  } finally {
    await app.close();
    await closeService(service);
  }
}

try {
  const { manifest, records } = await createGames();
  for (const name of readdirSync(EXAMPLES)) cpSync(join(EXAMPLES, name), join(draft, name.replace('.', '.pack.')));
  await backUp(location, createWriteStream(join(draft, 'database.backup')), version);
  writeFileSync(join(draft, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  rmSync(folder, { recursive: true, force: true });
  cpSync(draft, folder, { recursive: true });
  writeFileSync(`test/fixtures/records/${version}.json.gz`, gzipSync(JSON.stringify(records), { level: 9 }));
  console.log(`Saved games at ${manifest.paused.length} kinds of prompt in ${folder}.`);
} finally {
  await database?.drop();
  rmSync(scratch, { recursive: true, force: true });
}
