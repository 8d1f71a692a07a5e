/** Inspects a PostgreSQL server once, at start, to decide how to use it. */
import pg from 'pg';
import { sha256 } from '../domain/engine/chance.js';
import { CLIENT_DEFAULTS } from './clients.js';
import { parseConnectionUrl } from './connection-url.js';
import { closeGracefully } from './pool.js';
import { chooseSchema, type SchemaChoice } from './schema.js';
import type { TransactionSettings } from './transaction-settings.js';

export interface ServerProfile extends Omit<SchemaChoice, 'defaultSchema'> {
  config: pg.ClientConfig;
  settings: TransactionSettings;
  /** Whether a pooler shares each server connection between clients, which rules out LISTEN. */
  isTransactionPooled: boolean;
}

const INSPECTION_TIMEOUT_MS = 20_000;

/** The `application_name` and NOTIFY channel of the instances that use a schema. Both are database-wide names. */
export function installationName(schema: string): string {
  return schema === 'public' ? 'turnkeep' : `turnkeep_${sha256(schema).slice(0, 12)}`;
}

function newClient(config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client({ ...config, query_timeout: INSPECTION_TIMEOUT_MS });
  } catch (cause) {
    const { path, code } = cause as NodeJS.ErrnoException;
    if (!path) throw cause;
    throw new Error(`Its certificate or key file ${path} cannot be read (${code}).`);
  }
}

async function withClient<Result>(config: pg.ClientConfig, work: (client: pg.Client) => Promise<Result>) {
  // A lost connection also fails the query in progress, which is where it is reported.
  const client = newClient(config).on('error', () => {});
  try {
    await client.connect();
    return await work(client);
  } finally {
    closeGracefully(client);
  }
}

async function backendPid(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
}

/** In transaction mode, a client either changes server process between statements or shares one with another client. */
async function detectTransactionPooling(client: pg.Client, config: pg.ClientConfig): Promise<boolean> {
  const pid = await backendPid(client);
  // PostgreSQL announces its real process id on connecting. A pooler makes one up.
  if ('processID' in client && client.processID === pid) return false;
  if ((await backendPid(client)) !== pid) return true;
  return withClient(config, async (other) => (await backendPid(other)) === pid || (await backendPid(client)) !== pid);
}

/** `off` could lose an acknowledged move. Every other level waits for the disk, and is the operator's choice. */
async function durableCommitLevel(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ level: string }>(
    "SELECT reset_val AS level FROM pg_settings WHERE name = 'synchronous_commit' AND reset_val <> 'off'",
  );
  return rows[0]?.level ?? 'on';
}

export function inspectServer(url: string): Promise<ServerProfile> {
  const { connectionString, schema: requested } = parseConnectionUrl(url);
  const config = { ...CLIENT_DEFAULTS, connectionString, application_name: 'turnkeep-start' };

  return withClient(config, async (client) => {
    const { schema, ignoredSchema, defaultSchema } = await chooseSchema(client, requested);
    const isTransactionPooled = await detectTransactionPooling(client, config);
    const sessionFindsSchema = !isTransactionPooled && schema === defaultSchema;
    return {
      schema,
      ignoredSchema,
      config: { ...config, application_name: installationName(schema) },
      settings: { schema, synchronousCommit: await durableCommitLevel(client), lockTimeoutMs: 0, sessionFindsSchema },
      isTransactionPooled,
    };
  });
}
