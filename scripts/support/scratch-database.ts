/** The PostgreSQL server in TEST_DATABASE_URL. Tests make databases of their own on it, and drop them. */
import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const serverUrl = process.env.TEST_DATABASE_URL;

export async function onServer(sql) {
  const client = new pg.Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function serverDatabase() {
  const name = `turnkeep_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return {
    name,
    location: { url },
    env: { DATABASE_URL: url },
    drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
