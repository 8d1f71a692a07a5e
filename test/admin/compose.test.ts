/** The database password that compose.yaml gives the server reaches the driver unchanged. */
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { afterEach, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { settingsFrom } from '../../src/cli/settings.js';

const { services } = parse(readFileSync(new URL('../../compose.yaml', import.meta.url), 'utf8'));

function environmentOf(service, password) {
  const interpolate = (value) => String(value).replace(/\$\{POSTGRES_PASSWORD:-\w+\}/, () => password);
  return Object.fromEntries(Object.entries(service.environment).map(([name, value]) => [name, interpolate(value)]));
}

afterEach(() => vi.unstubAllEnvs());

it.each(['turnkeep', 'a/b@c#d', '50%2F?x=1 y'])('passes the password %s to both services', (password) => {
  const environment = environmentOf(services.turnkeep, password);
  const { POSTGRES_USER, POSTGRES_PASSWORD } = environmentOf(services.postgres, password);
  vi.stubEnv('PGPASSWORD', environment.PGPASSWORD);

  const client = new pg.Client({ connectionString: settingsFrom(environment).DATABASE_URL });

  expect([client.host, client.user, client.password]).toEqual(['postgres', POSTGRES_USER, POSTGRES_PASSWORD]);
});
