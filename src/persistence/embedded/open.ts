/** Opens the embedded database in a folder. */
import type { Logger } from 'pino';
import { createClients } from '../clients.js';
import type { Database } from '../database.js';
import { migrate } from '../migrate.js';
import { startEmbedded } from './engine.js';

export async function openEmbedded(folder: string, log: Logger): Promise<Database> {
  const { config, stop } = await startEmbedded(folder);
  const clients = createClients(config, log);
  const { pool, prisma } = clients;

  async function close(): Promise<void> {
    await clients.close();
    await stop();
  }

  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { pool, prisma, shared: null, watch: () => {}, ping: async () => void (await pool.query('SELECT 1')), close };
}
