/** Applies `prisma/migrations` at start and records them as `prisma migrate` does, so that its CLI is not needed. */
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import pg, { type ClientBase, type Pool } from 'pg';
import { sha256 } from '../domain/engine/chance.js';

export interface Migration {
  name: string;
  sql: string;
}

const MIGRATIONS = new URL('../../prisma/migrations/', import.meta.url);
/** Each schema has its own lock. That of `public` is the one that `prisma migrate` takes. */
const LOCK_SCHEMA = `
  SELECT pg_advisory_xact_lock(CASE name WHEN 'public' THEN 72707369 ELSE hashtextextended(name, 0) END)
  FROM coalesce(current_schema()::text, (parse_ident(current_setting('search_path'), false))[1]) name`;
const MIN_POSTGRESQL_VERSION = 15;
const INSUFFICIENT_PRIVILEGE = '42501';

export const MIGRATIONS_TABLE = '_prisma_migrations';

const CREATE_MIGRATIONS_TABLE = `
  CREATE TABLE IF NOT EXISTS ${MIGRATIONS_TABLE} (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

/** This release's migrations, oldest first. */
export function releaseMigrations(): Migration[] {
  return readdirSync(MIGRATIONS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(new URL(`${name}/migration.sql`, MIGRATIONS), 'utf8') }));
}

/** The `known` migrations that have been applied. Throws if an unknown one has been. */
export async function appliedMigrations(client: ClientBase, known: Migration[]): Promise<Migration[]> {
  if ((await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [MIGRATIONS_TABLE])).rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    `SELECT migration_name AS name FROM ${MIGRATIONS_TABLE} WHERE finished_at IS NOT NULL`,
  );
  const applied = rows.map((row) => row.name);
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) throw new Error(`It has the migration ${unknown}, from a newer Turnkeep or another program.`);
  return known.filter(({ name }) => applied.includes(name));
}

export async function applyPending(client: ClientBase, known: Migration[]): Promise<void> {
  const applied = await appliedMigrations(client, known);
  for (const { name, sql } of known.filter((candidate) => !applied.includes(candidate))) {
    await client.query(CREATE_MIGRATIONS_TABLE);
    await client.query(sql);
    await client.query(
      `INSERT INTO ${MIGRATIONS_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), sha256(sql), name],
    );
  }
}

async function requireSupportedServer(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding",
  );
  for (const { major, encoding } of rows) {
    if (major < MIN_POSTGRESQL_VERSION)
      throw new Error(`It is PostgreSQL ${major}, and Turnkeep needs ${MIN_POSTGRESQL_VERSION} or later.`);
    if (encoding !== 'UTF8') throw new Error(`Its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
}

/**
 * On a server, the search path is the name of the chosen schema alone. This reads `pg_namespace` because
 * `current_schema()` may not yet know of a schema that another instance has just created.
 */
const UNUSABLE_SCHEMA = `
  SELECT name, EXISTS (SELECT FROM pg_namespace WHERE nspname = name) AS exists
  FROM unnest(parse_ident(current_setting('search_path'), false)) name WHERE current_schema() IS NULL`;

async function createSchemaIfMissing(client: ClientBase): Promise<void> {
  const [schema] = (await client.query<{ name: string; exists: boolean }>(UNUSABLE_SCHEMA)).rows;
  if (!schema) return;
  const name = pg.escapeIdentifier(schema.name);
  if (schema.exists) throw new Error(`This user may not use the schema ${name}. Make it the schema's owner.`);
  await client.query(`CREATE SCHEMA ${name}`).catch((error) => {
    if (error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new Error(
      `The schema ${name} does not exist, and this user may not create it. Create it with this user as its owner.`,
    );
  });
}

/** Starts a transaction that holds the schema's migration lock and has no timeouts. */
export async function beginMigrating(client: ClientBase): Promise<void> {
  await requireSupportedServer(client);
  await client.query('BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
  await client.query(LOCK_SCHEMA);
  await createSchemaIfMissing(client);
}

/** If two instances start together, the second waits for the first's transaction and then finds nothing to do. */
export async function migrate(pool: Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await beginMigrating(client);
    await applyPending(client, releaseMigrations());
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    // Closing the connection rolls the transaction back.
    client.release(true);
    throw error;
  }
}
