/** Serves the app in this process, on an empty database or a restored `backup`, for the tests of one file or block. */
import { afterAll, afterEach, beforeAll } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { restore } from '../../src/persistence/admin.js';
import { buildApp } from '../../src/routes/app.js';
import { compactOneGame } from '../../src/service/jobs/compaction.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { runSender } from '../../src/service/notifications/sender.js';
import { closeService, openService } from '../../src/service/open.js';
import { clientOf } from './client.js';
import { emptyDatabase } from './database.js';

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Runs the server's sender loop until nothing is due or in flight. */
export function sendDueDeliveries(service) {
  const stopper = new AbortController();
  return runSender(service, stopper.signal, { gatherMs: 0, onIdle: () => stopper.abort() });
}

/** An API with a frozen clock. `api.wait` advances it, and then runs the background work that is due. */
export function useApiWithClock({ startAt = Date.now(), ...settings } = {}) {
  let time = startAt;
  const api = useApi({ now: () => new Date(time), allowPrivateHooks: true, ...settings });
  api.inSeconds = (seconds) => new Date(time + seconds * 1000).toISOString();
  api.skip = (seconds) => {
    time += seconds * 1000;
  };
  api.wait = async (seconds) => {
    api.skip(seconds);
    while (await runOneDueGame(api.service));
    await sendDueDeliveries(api.service);
  };
  api.compact = async (afterSeconds = MINUTE) => {
    api.skip(afterSeconds);
    while (await compactOneGame(api.service));
  };
  // One test's clocks and hooks must not become due in the next.
  afterEach(() => api.sql('DELETE FROM hooks; UPDATE games SET due_at = NULL'));
  return api;
}

export function useApi({ rateLimit = 0, beforeListening, backup, http, ...settings } = {}) {
  const api = { sql: async (text, values) => (await api.service.database.pool.query(text, values)).rows };

  beforeAll(async () => {
    api.database = await emptyDatabase();
    if (backup) await restore(api.database.location, backup);
    api.service = await openService({ location: api.database.location, log: createLog('silent'), ...settings });
    api.app = await buildApp(api.service, { rateLimit, trustProxy: false, publicUrl: null, ...http });
    await beforeListening?.(api.app, api.service);
    api.url = await api.app.listen({ port: 0, host: '127.0.0.1' });
    api.service.publicUrl = api.url;
    api.nobody = clientOf(api.url);
  });

  afterAll(async () => {
    await api.app.close();
    await closeService(api.service);
    await api.database.drop();
  });

  /** A started game between two new players, which is waiting on `first`. */
  api.duel = async (rest = {}) => {
    const players = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const { waitingOn, id } = await players[1].join(await players[0].create(['me', 'open'], { seed: 'duel', ...rest }));
    const [first, second] = waitingOn[0] === 0 ? players : players.toReversed();
    return { players, first, second, game: await first.see({ id }) };
  };

  /** A started game with a new player in each seat. */
  api.table = async (seats, rest = {}) => {
    const players = [];
    for (const name of ['Ada', 'Ben', 'Cy', 'Di'].slice(0, seats)) players.push(await api.nobody.register(name));
    const lobby = await players[0].create(['me', ...Array(seats - 1).fill('open')], { seed: 'table', ...rest });
    for (const player of players.slice(1)) await player.join(lobby);
    return { players, game: await players[0].see(lobby) };
  };
  return api;
}
