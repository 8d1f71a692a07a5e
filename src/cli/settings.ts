/** Settings, from the environment and from a `.env` file in the working folder. */
import envSchema from 'env-schema';
import { type Static, Type } from 'typebox';
import { checkerFor, fromText } from '../contract/validation.js';
import { oneWordOf } from '../domain/engine/schema.js';

function url(schemes: string, rule: string) {
  return Type.Optional(Type.String({ pattern: `^(${schemes})://.`, 'x-rule': rule }));
}

const Settings = Type.Object({
  PORT: Type.Integer({ minimum: 0, maximum: 65535 }),
  HOST: Type.String(),
  DATABASE_URL: url('postgres|postgresql', 'must start with postgresql://'),
  DATA_DIR: Type.String(),
  PUBLIC_URL: url('http|https', 'must start with http:// or https://'),
  LOG_LEVEL: oneWordOf(['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace']),
  TRUST_PROXY: Type.String(),
  RATE_LIMIT: Type.Integer({ minimum: 0 }),
  REGISTRATION_KEY: Type.Optional(Type.String()),
  WEBHOOK_ALLOW_PRIVATE: Type.Boolean(),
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

export function readSettings(): Settings {
  const names = Object.keys(Settings.properties);
  const schema = { type: 'object', properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) };
  // A variable that is set to nothing, as compose files often leave them, counts as not set.
  const given = Object.entries(envSchema<Record<string, string>>({ schema, dotenv: true })).filter(
    ([, value]) => value !== '',
  );

  const settings = { ...DEFAULTS, ...fromText(Settings, Object.fromEntries(given)) };
  const faults = checkerFor(Settings)(settings);
  if (faults.length > 0)
    throw new Error(faults.map(({ pointer, detail }) => `${pointer.slice(1)} ${detail}.`).join(' '));
  return settings;
}

/** The values of optional settings that `feature` cannot do without. */
export function required<const Names extends (keyof Settings)[]>(settings: Settings, feature: string, ...names: Names) {
  const missing = names.filter((name) => settings[name] === undefined);
  if (missing.length > 0) throw new Error(`${feature} needs ${missing.join(' and ')} to be set.`);
  return names.map((name) => settings[name]) as { [At in keyof Names]: NonNullable<Settings[Names[At]]> };
}

/** `PUBLIC_URL`, ready to have a path put after it. */
export const linkRootOf = ({ PUBLIC_URL }: Settings) => PUBLIC_URL?.replace(/\/+$/, '');
