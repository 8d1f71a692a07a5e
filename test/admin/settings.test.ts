import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serverDatabase, serverUrl } from '../../scripts/support/scratch-database.js';
import { databaseFailure, existingLocationIn } from '../../src/cli/location.js';
import { createLog } from '../../src/cli/log.js';
import { isDiscordEnabled, settingsFrom } from '../../src/cli/settings.js';
import { beginMigrating } from '../../src/persistence/migrate.js';
import { openDatabase } from '../../src/persistence/open.js';
import { scratchFolder } from '../support/database.js';

const WRONG = {
  PORT: ['eighty', '-1', '65536', '80.5'],
  HOST: ['localhost:3000', 'http://localhost', '300.1.1.1', '3000', '[::1]', ' '],
  DATABASE_URL: [
    'mysql://ada:hunter2@db',
    'postgresql://ada:hunter2@db:port/games',
    'postgresql://ada:hunter2/x@db/games',
    'postgresql://ada:x@hunter2#y@db/games',
    'postgresql://ada:12?hunter2@db/games',
  ],
  PUBLIC_URL: ['example.org', 'https://a b', 'https://example.org/?x', 'https://ada:hunter2@example.org'],
  LOG_LEVEL: ['loud'],
  TRUST_PROXY: ['yes', '1', 'TRUE', '10.0.0.0/33', '10.0.0.1,', 'proxy.example.org'],
  RATE_LIMIT: ['-1', 'off', '1e3'],
  REGISTRATION_KEY: ['hunter2 '],
  WEBHOOK_ALLOW_PRIVATE: ['yes'],
  DISCORD_APPLICATION_ID: ['abc'],
  DISCORD_PUBLIC_KEY: ['hunter2'],
  DISCORD_BOT_TOKEN: ['Bot hunter2'],
  DISCORD_API_URL: ['discord.com', 'https://:'],
};

const RIGHT = {
  HOST: ['::', '0.0.0.0', 'my-host.local'],
  DATABASE_URL: ['postgres://ada:a%2Fb@c@db:5432/games?user=a@b', 'postgresql://ada@/games?host=/run/postgresql'],
  PUBLIC_URL: ['https://example.org/games/'],
  TRUST_PROXY: ['true', 'loopback, 10.0.0.0/8,::1'],
};

it.each(Object.entries(WRONG))('a wrong %s gets one line that names it and repeats no secret', (name, values) => {
  for (const value of values)
    expect(() => settingsFrom({ [name]: value }), value).toThrow(new RegExp(`^${name} must (?!.*hunter2).*\\.$`));
});

it('takes unusual settings that are right', () => {
  for (const [name, values] of Object.entries(RIGHT))
    for (const value of values) expect(settingsFrom({ [name]: value })[name]).toBe(value);
});

it("names all that is missing from half of Discord's settings", () => {
  expect(isDiscordEnabled(settingsFrom({ DISCORD_BOT_TOKEN: '' }))).toBe(false);
  expect(() => isDiscordEnabled(settingsFrom({ DISCORD_APPLICATION_ID: '1' }))).toThrow(
    'Discord needs DISCORD_PUBLIC_KEY and DISCORD_BOT_TOKEN to be set.',
  );
});

const failureOf = (location) =>
  openDatabase(location, createLog('silent')).catch((error) => databaseFailure('open', location, error).message);

it('says what is wrong with a DATA_DIR', async () => {
  const folder = scratchFolder();
  expect(() => existingLocationIn({ DATA_DIR: folder })).toThrow(`There is no database in DATA_DIR (${folder})`);

  mkdirSync(join(folder, 'postgres'), { recursive: true });
  writeFileSync(join(folder, 'file'), '');
  expect(await failureOf({ folder: join(folder, 'file') })).toMatch(/: A file stands where a folder is needed\.$/);
  // Twice, since a failure must not keep the lock.
  for (const _ of [1, 2]) expect(await failureOf({ folder })).toMatch(/is there, but is not a database/);
});

it.runIf(serverUrl)('names a database that is not there, and leaves out its password', async () => {
  const { location, drop, name } = await serverDatabase();
  onTestFinished(drop);
  const url = Object.assign(new URL(`${location.url}_not`), { password: new URL(serverUrl).password || 'hunter2' });

  expect(await failureOf({ url: url.href })).toBe(
    `Cannot open the database in DATABASE_URL (${url.host}/${name}_not): database "${name}_not" does not exist.`,
  );
});

it.each([
  [{ major: 14, encoding: 'UTF8' }, 'It is PostgreSQL 14, and Turnkeep needs 15 or later.'],
  [{ major: 17, encoding: 'LATIN1' }, 'Its encoding is LATIN1.'],
])('refuses a server that says it is %j', (row, message) =>
  expect(beginMigrating({ query: async () => ({ rows: [row] }) })).rejects.toThrow(message),
);
