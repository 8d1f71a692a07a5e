/**
 * Holds 1,000 streams open on one built server, and times each move from the sending of its request to the arrival
 * of its last event on each stream. Usage: TEST_DATABASE_URL=postgresql://… npm run bench:streams -- [SECONDS]
 */
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { required } from '../scripts/support/required.js';
import type { ActionResult } from '../src/contract/events.js';
import type { Game } from '../src/contract/games.js';
import type { Credentials } from '../src/contract/players.js';
import { cycle } from './games.js';
import { type Headers, send } from './http.js';
import { currentRelease } from './releases.js';
import { machine, summary } from './report.js';
import { type Cluster, withServers } from './servers.js';

const SECONDS = Number(process.argv[2] ?? 40);
const STREAMS = 1000;
const WARM_UP = { games: 4, moves: 50 };

interface Case {
  name: string;
  games: number;
  movesPerSecond: number;
  /** Whether moves go to a different instance from the one that holds the streams. */
  elsewhere: boolean;
}

interface Table {
  seats: Headers[];
  game: Game;
  /** By event `seq`: when it arrived on each stream. */
  arrivals: Map<number, number[]>;
  /** When each move was sent, and the `seq` of its last event. */
  sent: { at: number; seq: number }[];
  /** The last queued move. */
  moving?: Promise<void>;
}

const CASES: Case[] = [
  { name: '250 games of 4 streams', games: 250, movesPerSecond: 50, elsewhere: false },
  { name: '250 games of 4 streams, moves on another instance', games: 250, movesPerSecond: 50, elsewhere: true },
  { name: '1 game of 1,000 streams', games: 1, movesPerSecond: 4, elsewhere: false },
];

async function newTable(url: string): Promise<Table> {
  const { token } = await send<Credentials>(`${url}/v1/players`, {}, { name: 'Bench' });
  const seats = ['ada', 'ben'].map((as) => ({ authorization: `Bearer ${token}`, 'turnkeep-as': as }));
  const request = {
    ruleset: 'escape',
    seats: [{ kind: 'me' }, { kind: 'me', as: 'ben' }],
    options: { middleTiles: 7 },
  };
  const game = await send<Game>(`${url}/v1/games`, cycle(seats, 0), request);
  return { seats, game, arrivals: new Map(), sent: [] };
}

/** Streams 0 and 1 are the two seats' game streams, stream 2 is a player stream, and the rest are spectators'. */
async function watch(url: string, table: Table, index: number): Promise<void> {
  const path = index === 2 ? '/v1/me/stream' : `/v1/games/${table.game.id}/stream`;
  const headers = index < 3 ? cycle(table.seats, index) : {};
  const [response] = (await once(get(url + path, { headers, agent: false }), 'response')) as [IncomingMessage];
  createInterface(response).on('line', (line) => {
    if (!line.startsWith('data: ')) return;
    const message: { seq: number; events?: { seq: number }[] } = JSON.parse(line.slice('data: '.length));
    for (const { seq } of message.events ?? [message]) {
      if (!table.arrivals.has(seq)) table.arrivals.set(seq, []);
      table.arrivals.get(seq)?.push(performance.now());
    }
  });
}

async function move(url: string, table: Table): Promise<void> {
  const path = `${url}/v1/games/${table.game.id}`;
  const [seat] = table.game.waitingOn;
  if (seat === undefined) return;
  const headers = cycle(table.seats, seat);
  const { legal } = table.game.you === seat ? table.game : await send<Game>(path, headers);
  const at = performance.now();
  const { game, events } = await send<ActionResult>(`${path}/actions`, headers, { action: legal[0]?.action });
  table.game = game;
  table.sent.push({ at, seq: required(events.at(-1), "a move's last event").seq });
}

async function measure({ name, games, movesPerSecond }: Case, { url, servers, megabytes }: Cluster): Promise<void> {
  const moveUrl = servers[1]?.url ?? url;
  for (let game = 0; game < WARM_UP.games; game++) {
    const table = await newTable(moveUrl);
    for (let made = 0; made < WARM_UP.moves; made++) await move(moveUrl, table);
  }
  const tables: Table[] = [];
  while (tables.length < games) tables.push(await newTable(url));
  const before = megabytes('now');
  for (let index = 0; index < STREAMS; index++) await watch(url, cycle(tables, index), Math.floor(index / games));
  await pause(2000);
  const opened = megabytes('now');

  // Moves are sent at a fixed rate, so that a slow server does not reduce its own load.
  const start = performance.now();
  for (let made = 0; made < SECONDS * movesPerSecond; made++) {
    await pause(Math.max(0, start + (made * 1000) / movesPerSecond - performance.now()));
    const table = cycle(tables, made);
    table.moving = Promise.resolve(table.moving).then(() => move(moveUrl, table));
  }
  await Promise.all(tables.map(({ moving }) => moving));
  await pause(1000);

  const moves = tables.flatMap(({ sent }) => sent).length;
  const delays = tables.flatMap(({ sent, arrivals }) =>
    sent.flatMap(({ at, seq }) => (arrivals.get(seq) ?? []).map((time) => time - at)),
  );
  console.log(`${name}: ${moves} moves, ${delays.length} of ${(moves * STREAMS) / games} arrivals`);
  console.log(`  Move to event: ${summary(delays, 'ms')}`);
  console.log(`  Memory: ${before} MB before, ${opened} MB with the streams open, ${megabytes('now')} MB at the end`);
}

const { serve } = await currentRelease();
for (const each of CASES) await withServers(serve, (cluster) => measure(each, cluster), each.elsewhere ? 2 : 1);
console.log(machine());
