/** Applies `prisma/migrations` at start and records them as `prisma migrate` does, so that its CLI is not needed. */
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Pool, PoolClient } from 'pg';
import { sha256 } from '../domain/engine/chance.js';

const MIGRATIONS = new URL('../../prisma/migrations/', import.meta.url);
/** The number that `prisma migrate` locks too. */
const ADVISORY_LOCK = 72707369;

const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

async function applyPending(client: PoolClient): Promise<void> {
  const known = readdirSync(MIGRATIONS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
  await client.query(CREATE_LEDGER);
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const applied = rows.map((row) => row.name);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new Error(`The database has the migration ${unknown}, from a newer Turnkeep or another program.`);

  for (const name of known.filter((candidate) => !applied.includes(candidate))) {
    const sql = readFileSync(new URL(`${name}/migration.sql`, MIGRATIONS), 'utf8');
    await client.query(sql);
    await client.query(
      'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), sha256(sql), name],
    );
  }
}

/** One transaction under one lock: of two instances that start together, the second waits and finds nothing to do. */
export async function migrate(pool: Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
    await applyPending(client);
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    // Closing the connection rolls the transaction back.
    client.release(true);
    throw error;
  }
}
