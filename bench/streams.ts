/**
 * Holds 1,000 streams open on one built server, and times each move from the sending of its request to the arrival
 * of its last event on each stream. Usage: TEST_DATABASE_URL=postgresql://… npm run bench:streams -- [SECONDS]
 */
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { machine, summary } from './report.js';
import { megabytesOf, send, TURNKEEP, withServers } from './servers.js';

const SECONDS = Number(process.argv[2] ?? 40);
const STREAMS = 1000;
const WARM_UP_MOVES = 200;

const CASES = [
  { name: '250 games of 4 streams', games: 250, movesPerSecond: 50, elsewhere: false },
  { name: '250 games of 4 streams, moves on another instance', games: 250, movesPerSecond: 50, elsewhere: true },
  { name: '1 game of 1,000 streams', games: 1, movesPerSecond: 4, elsewhere: false },
];

async function newTable(url) {
  const { token } = await send(`${url}/v1/players`, {}, { name: 'Bench' });
  const seats = ['ada', 'ben'].map((as) => ({ authorization: `Bearer ${token}`, 'turnkeep-as': as }));
  const request = {
    ruleset: 'escape',
    seats: [{ kind: 'me' }, { kind: 'me', as: 'ben' }],
    options: { middleTiles: 7 },
  };
  const game = await send(`${url}/v1/games`, seats[0], request);
  return { seats, game, arrivals: new Map(), sent: [] };
}

/** A table's streams are its two seats', one player's own, and for the rest spectators'. */
async function watch(url, table, index) {
  const path = index === 2 ? '/v1/me/stream' : `/v1/games/${table.game.id}/stream`;
  const headers = index < 3 ? table.seats[index % 2] : {};
  const [response] = await once(get(url + path, { headers, agent: false }), 'response');
  createInterface(response).on('line', (line) => {
    if (!line.startsWith('data: ')) return;
    const message = JSON.parse(line.slice('data: '.length));
    for (const { seq } of message.events ?? [message]) {
      if (!table.arrivals.has(seq)) table.arrivals.set(seq, []);
      table.arrivals.get(seq).push(performance.now());
    }
  });
}

async function move(url, table) {
  const path = `${url}/v1/games/${table.game.id}`;
  const [seat] = table.game.waitingOn;
  if (seat === undefined) return;
  const { legal } = table.game.you === seat ? table.game : await send(path, table.seats[seat]);
  const at = performance.now();
  const { game, events } = await send(`${path}/actions`, table.seats[seat], { action: legal[0].action });
  table.game = game;
  table.sent.push({ at, seq: events.at(-1).seq });
}

async function measure({ name, games, movesPerSecond }, [url, moveUrl = url]) {
  for (let made = 0, table = null; made < WARM_UP_MOVES; made++) {
    if (made % 50 === 0) table = await newTable(moveUrl);
    await move(moveUrl, table);
  }
  const tables = [];
  while (tables.length < games) tables.push(await newTable(url));
  const before = await megabytesOf(url);
  for (let index = 0; index < STREAMS; index++) await watch(url, tables[index % games], Math.floor(index / games));
  await pause(2000);
  const opened = await megabytesOf(url);

  // Moves leave on a fixed beat, so that a slow server cannot hide by slowing the load.
  const start = performance.now();
  for (let made = 0; made < SECONDS * movesPerSecond; made++) {
    await pause(Math.max(0, start + (made * 1000) / movesPerSecond - performance.now()));
    const table = tables[made % games];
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
  console.log(
    `  Memory: ${before} MB before, ${opened} MB with the streams open, ${await megabytesOf(url)} MB at the end`,
  );
}

for (const each of CASES) await withServers(TURNKEEP, ({ urls }) => measure(each, urls), each.elsewhere ? 2 : 1);
console.log(machine());
