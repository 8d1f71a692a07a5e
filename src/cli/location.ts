/** Finds the database that the settings select, and describes it in messages without revealing a password. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { DatabaseLocation } from '../persistence/database.js';
import { reasonFor } from './reasons.js';
import { parseDatabaseUrl } from './setting-checks.js';
import type { Settings } from './settings.js';

export const locationIn = ({ DATABASE_URL: url, DATA_DIR: folder }: Settings): DatabaseLocation =>
  url ? { url } : { folder };

export function nameOfLocation(location: DatabaseLocation): string {
  if ('folder' in location) return `DATA_DIR (${resolve(location.folder)})`;
  const address = parseDatabaseUrl(location.url);
  return address
    ? `DATABASE_URL (${address.searchParams.get('host') ?? address.host}${address.pathname})`
    : 'DATABASE_URL';
}

/** For a command that would otherwise create an empty database when it is run in the wrong folder. */
export function existingLocationIn(settings: Settings): DatabaseLocation {
  const location = locationIn(settings);
  if ('folder' in location && !existsSync(join(location.folder, 'postgres')))
    throw new Error(`There is no database in ${nameOfLocation(location)}, and DATABASE_URL is not set.`);
  return location;
}

export function databaseFailure(verb: string, location: DatabaseLocation, error: Error): Error {
  return new Error(`Cannot ${verb} the database in ${nameOfLocation(location)}: ${reasonFor(error)}`);
}
