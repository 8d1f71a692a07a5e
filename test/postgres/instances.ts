/** Databases, connections and Turnkeep instances that last for one test. */
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { onServer, serverDatabase } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { buildApp } from '../../src/routes/app.js';
import { closeService, openService } from '../../src/service/open.js';
import { clientOf } from '../support/client.js';

/** With `options`, the database is created with those options of CREATE DATABASE. */
export async function newDatabase(options) {
  const { name, location, drop } = await serverDatabase();
  onTestFinished(drop);
  if (options) {
    await drop();
    await onServer(`CREATE DATABASE ${name} ${options}`);
  }
  return { name, url: location.url };
}

/** Returns a function that runs SQL on a connection of its own. */
export async function connectTo(url) {
  const client = new pg.Client({ connectionString: url }).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return async (text, values) => (await client.query(text, values)).rows;
}

export function withParameters(url, parameters) {
  const changed = new URL(url);
  for (const [name, value] of Object.entries(parameters)) changed.searchParams.set(name, value);
  return changed.href;
}

export async function startInstance(url, settings = {}) {
  const messages = [];
  const log = createLog('info', { write: (line) => messages.push(JSON.parse(line).msg) });
  const service = await openService({ location: { url }, log, allowPrivateHooks: true, ...settings });
  const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
  const address = await app.listen({ port: 0, host: '127.0.0.1' });
  let stopping = null;
  function stop() {
    stopping ??= app.close().then(() => closeService(service));
    return stopping;
  }
  onTestFinished(stop);
  return { service, messages, stop, url: address, nobody: clientOf(address) };
}

/** Registers a player and makes one move, which uses both Prisma and raw SQL. */
export async function playOneMove({ nobody }) {
  const ada = await nobody.register('Ada');
  const { game } = await ada.act(await ada.create(['me']), 'roll brute');
  return { ada, game };
}

/** Writes more often than the pool has connections, because a prepared statement may skip its settings after its first run on one. */
export async function rerunPreparedStatements(player, game) {
  for (let count = 0; count < 12; count++) await player.do(game, 'messages', { text: 'Hello' });
}
