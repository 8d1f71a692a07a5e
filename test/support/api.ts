/** Serves the app in this process, on an empty database, for the tests of one file or block. */
import { afterAll, beforeAll } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { buildApp } from '../../src/routes/app.js';
import { closeService, openService } from '../../src/service/service.js';
import { clientOf } from './client.js';
import { emptyDatabase } from './database.js';

export function useApi({ rateLimit = 0, ...settings } = {}) {
  const api = { sql: async (text, values) => (await api.service.database.pool.query(text, values)).rows };

  beforeAll(async () => {
    api.database = await emptyDatabase();
    api.service = await openService({ location: api.database.location, log: createLog('silent'), ...settings });
    api.app = await buildApp(api.service, { rateLimit, trustProxy: false, publicUrl: null });
    api.url = await api.app.listen({ port: 0, host: '127.0.0.1' });
    api.nobody = clientOf(api.url);
  });

  afterAll(async () => {
    await api.app.close();
    await closeService(api.service);
    await api.database.drop();
  });

  /** A started game between two new players, in which `first` is asked and `second` is not. */
  api.duel = async (rest = {}) => {
    const players = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const { waitingOn, id } = await players[1].join(await players[0].create(['me', 'open'], { seed: 'duel', ...rest }));
    const [first, second] = waitingOn[0] === 0 ? players : players.toReversed();
    return { players, first, second, game: await first.see({ id }) };
  };
  return api;
}
