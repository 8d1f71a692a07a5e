/** The PostgreSQL server in TEST_DATABASE_URL. Tests and scripts create scratch databases on it, and drop them. */
import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const serverUrl = process.env.TEST_DATABASE_URL;

export async function onServer(sql: string, server = serverUrl): Promise<void> {
  const client = new pg.Client({ connectionString: server, connectionTimeoutMillis: 10_000 });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function serverDatabase(server = serverUrl) {
  if (!server) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server that allows creating a scratch database.');
  const name = `turnkeep_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`, server);
  const url = Object.assign(new URL(server), { pathname: name }).href;
  return {
    name,
    location: { url },
    env: { DATABASE_URL: url },
    drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`, server),
  };
}
