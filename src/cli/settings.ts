/** Settings, from the environment and from a `.env` file in the working folder. */
import envSchema from 'env-schema';
import { type Static, Type } from 'typebox';
import { checkerFor, coerceStrings } from '../contract/validation.js';
import { stringEnum } from '../domain/engine/schema.js';
import { reasonFor } from './reasons.js';
import { SETTING_CHECKS } from './setting-checks.js';

function url(schemes: string, rule: string) {
  return Type.Optional(Type.String({ pattern: `^(${schemes})://.`, 'x-rule': rule }));
}

const Settings = Type.Object({
  PORT: Type.Integer({ minimum: 0, maximum: 65535 }),
  HOST: Type.String(),
  DATABASE_URL: url('postgres|postgresql', 'must start with postgresql://'),
  DATA_DIR: Type.String(),
  PUBLIC_URL: url('http|https', 'must start with http:// or https://'),
  LOG_LEVEL: stringEnum(['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace']),
  TRUST_PROXY: Type.String(),
  RATE_LIMIT: Type.Integer({ minimum: 0 }),
  REGISTRATION_KEY: Type.Optional(Type.String()),
  WEBHOOK_ALLOW_PRIVATE: Type.Boolean(),
  SMTP_URL: url('smtp|smtps', 'must start with smtps:// or smtp://'),
  MAIL_FROM: Type.Optional(Type.String()),
  IMAP_URL: url('imap|imaps', 'must start with imaps:// or imap://'),
  DISCORD_APPLICATION_ID: Type.Optional(Type.String({ pattern: '^\\d+$', 'x-rule': 'must be digits only' })),
  DISCORD_PUBLIC_KEY: Type.Optional(
    Type.String({ pattern: '^[0-9a-fA-F]{64}$', 'x-rule': 'must be 64 hexadecimal digits' }),
  ),
  DISCORD_BOT_TOKEN: Type.Optional(
    Type.String({ pattern: '^\\S+$', 'x-rule': 'must be the token alone, with no spaces' }),
  ),
  DISCORD_API_URL: url('http|https', 'must start with http:// or https://'),
});
export type Settings = Static<typeof Settings>;

const DEFAULTS: Settings = {
  PORT: 3000,
  HOST: '127.0.0.1',
  DATA_DIR: './data',
  LOG_LEVEL: 'info',
  TRUST_PROXY: 'false',
  RATE_LIMIT: 600,
  WEBHOOK_ALLOW_PRIVATE: false,
};

const schemaErrors = checkerFor(Settings);

/** Throws a one-line error that names every invalid setting. */
export function settingsFrom(environment: Record<string, string>): Settings {
  // An empty value, which is common in compose files, counts as not set.
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const settings = { ...DEFAULTS, ...coerceStrings(Settings, Object.fromEntries(given)) };

  const errors = new Map(schemaErrors(settings).map(({ pointer, detail }) => [pointer.slice(1), detail]));
  for (const [name, text] of given) {
    const detail = errors.get(name) ?? SETTING_CHECKS[name as keyof Settings]?.(text);
    if (detail) errors.set(name, detail);
  }
  if (errors.size > 0) throw new Error([...errors].map(([name, detail]) => `${name} ${detail}.`).join(' '));
  return settings;
}

function readEnvironment(): Record<string, string> {
  const names = Object.keys(Settings.properties);
  const schema = { type: 'object', properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) };
  try {
    return envSchema({ schema, dotenv: true });
  } catch (error) {
    throw new Error(`Cannot read .env: ${reasonFor(error as Error)}`);
  }
}

export const readSettings = (): Settings => settingsFrom(readEnvironment());

/** Returns the values of optional settings that `feature` needs, or throws if any is missing. */
export function required<const Names extends (keyof Settings)[]>(settings: Settings, feature: string, ...names: Names) {
  const missing = names.filter((name) => settings[name] === undefined);
  if (missing.length > 0) throw new Error(`${feature} needs ${missing.join(' and ')} to be set.`);
  return names.map((name) => settings[name]) as { [At in keyof Names]: NonNullable<Settings[Names[At]]> };
}

/** `PUBLIC_URL` without a trailing slash. */
export const publicBaseUrl = ({ PUBLIC_URL }: Settings) => PUBLIC_URL?.replace(/\/+$/, '');

/** Throws if only some of the Discord bot's settings are given. */
export function isDiscordEnabled(settings: Settings): boolean {
  const names = ['DISCORD_APPLICATION_ID', 'DISCORD_PUBLIC_KEY', 'DISCORD_BOT_TOKEN'] as const;
  if (names.every((name) => settings[name] === undefined)) return false;
  required(settings, 'Discord', ...names);
  return true;
}
