/** Small values that all instances share. */
import type { Database } from './database.js';

interface ServerValues {
  /** The VAPID key pair, in base64url. Every push subscription is tied to it, so it never changes. */
  pushKeys: { publicKey: string; privateKey: string };
  /** Signs reply addresses, the codes in mails and picture links. A hook's own secret cannot, because its creator is shown it. */
  mailKey: string;
  /** The last message of the IMAP mailbox that has been dealt with. `mailbox` includes its UIDVALIDITY. */
  mailboxCursor: { mailbox: string; uid: number };
}

export type PushKeyPair = ServerValues['pushKeys'];

export async function findValue<Name extends keyof ServerValues>(
  { pool }: Database,
  name: Name,
): Promise<ServerValues[Name] | undefined> {
  const query = 'SELECT value FROM server_values WHERE name = $1';
  return (await pool.query<{ value: ServerValues[Name] }>(query, [name])).rows[0]?.value;
}

const INSERT = 'INSERT INTO server_values (name, value) VALUES ($1, $2) ON CONFLICT (name) DO';

export async function setValue<Name extends keyof ServerValues>(
  { pool }: Database,
  name: Name,
  value: ServerValues[Name],
): Promise<void> {
  await pool.query(`${INSERT} UPDATE SET value = excluded.value`, [name, JSON.stringify(value)]);
}

/** Returns the stored value, making it if there is none. Instances that start together all get the same one. */
export async function ensureValue<Name extends keyof ServerValues>(
  database: Database,
  name: Name,
  make: () => Promise<ServerValues[Name]>,
): Promise<ServerValues[Name]> {
  const stored = await findValue(database, name);
  if (stored !== undefined) return stored;
  const candidate = await make();
  await database.pool.query(`${INSERT} NOTHING`, [name, JSON.stringify(candidate)]);
  return (await findValue(database, name)) ?? candidate;
}
