import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serverDatabase, serverUrl } from '../../scripts/support/scratch-database.js';
import { databaseFailure, existingLocationIn } from '../../src/cli/location.js';
import { createLog } from '../../src/cli/log.js';
import { mailerFrom } from '../../src/cli/mailer.js';
import { isDiscordEnabled, settingsFrom } from '../../src/cli/settings.js';
import { parseServerUrl } from '../../src/mail/server-url.js';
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
  SMTP_URL: [
    'smtp.example.org',
    'imaps://a:hunter2@b',
    'smtps://ada:hunter2/x@host',
    'smtp://ada:12?hunter2@host',
    'smtp://a:hunter2%@b',
  ],
  MAIL_FROM: ['games', 'a@example.org, b@example.org', `${'x'.repeat(29)}@example.org`],
  IMAP_URL: ['imaps://host', 'imaps://ada:12/hunter2@host', 'imaps://ada:12#hunter2@host'],
  DISCORD_APPLICATION_ID: ['abc'],
  DISCORD_PUBLIC_KEY: ['hunter2'],
  DISCORD_BOT_TOKEN: ['Bot hunter2'],
  DISCORD_API_URL: ['discord.com', 'https://:'],
};

const RIGHT = {
  HOST: ['::', '0.0.0.0', 'my-host.local'],
  DATABASE_URL: ['postgres://ada:a%2Fb@c@db:5432/games?user=a@b', 'postgresql://ada@/games?host=/run/postgresql'],
  PUBLIC_URL: ['https://example.org/games/'],
  SMTP_URL: [
    'smtp://127.0.0.1:2525',
    'smtps://games@example.org:abcd efgh@smtp.example.org',
    'smtp://relay:25?tls=none',
  ],
  MAIL_FROM: ['games@example.org', '"Friday, Games" <Games@example.org>'],
  IMAP_URL: ['imaps://games%40example.org:a%2Fb@imap.example.org/Games/Replies'],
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

it('names what is missing from half of the mail settings', () => {
  expect(mailerFrom(settingsFrom({ SMTP_URL: '' }))).toBeNull();
  expect(() => mailerFrom(settingsFrom({ SMTP_URL: 'smtp://host' }))).toThrow('Email needs MAIL_FROM to be set.');
  expect(() => mailerFrom(settingsFrom({ IMAP_URL: 'imaps://a:b@host' }))).toThrow('needs SMTP_URL and MAIL_FROM');
});

it.each([
  ['smtps://a@b.org:c d@host', { port: 465, tls: 'implicit', login: { user: 'a@b.org', pass: 'c d' } }],
  ['smtp://a:b@host', { port: 587, tls: 'required' }],
  ['imap://a:b@host?tls=none', { port: 143, tls: 'none' }],
  ['smtp://[::1]:25', { host: '::1', port: 25, tls: 'none', login: undefined }],
])('%s never sends a password in the clear unless it is told to', (url, server) => {
  expect(parseServerUrl(url)).toMatchObject(server);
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
