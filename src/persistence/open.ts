/** Opens either kind of database, and migrates it. */
import type { Logger } from 'pino';
import type { Database, DatabaseLocation } from './database.js';
import { openServer } from './server.js';

export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  if ('url' in location) return openServer(location.url, log);
  // Imported on demand, so that an instance on a server does not load the embedded engine.
  return (await import('./embedded/open.js')).openEmbedded(location, log);
}
