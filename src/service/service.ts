/** What every use case is given. No game lives here: only the database, the clock and packs that never change. */
import type { Logger } from 'pino';
import { type Database, type DatabaseLocation, openDatabase, ping } from '../persistence/database.js';
import { insertPacks } from '../persistence/packs.js';
import { builtInPacks } from './packs.js';

export interface Service {
  database: Database;
  log: Logger;
  now(): Date;
  registrationKey: string | null;
  /** The most automatic moves in a row. Background work makes the rest. */
  botMovesAtOnce: number;
}

export interface ServiceSettings extends Partial<Pick<Service, 'now' | 'registrationKey' | 'botMovesAtOnce'>> {
  location: DatabaseLocation;
  log: Logger;
}

export async function openService({ location, log, ...settings }: ServiceSettings): Promise<Service> {
  const database = await openDatabase(location, (error) =>
    log.warn({ err: error }, 'An idle database connection was lost'),
  );
  await insertPacks(database, builtInPacks);
  return { database, log, now: () => new Date(), registrationKey: null, botMovesAtOnce: 2000, ...settings };
}

export const checkReady = (service: Service): Promise<void> => ping(service.database);
export const closeService = (service: Service): Promise<void> => service.database.close();
