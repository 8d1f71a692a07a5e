/** The embedded database: PGlite in a folder, served on a private socket so that `pg` treats it as any server. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { tryLock } from 'fs-native-extensions';
import type { PoolConfig } from 'pg';

/** Two processes would corrupt one folder silently. The system drops this lock when its process ends, however it ends. */
function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = openSync(join(folder, 'lock'), 'a');
  if (tryLock(lock)) return () => closeSync(lock);
  closeSync(lock);
  throw new Error(
    'The folder is in use by another Turnkeep process. Stop that one first: only a PostgreSQL server can be shared.',
  );
}

/** Made under another name and then renamed, so that a first start that is killed leaves no half-made database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, cluster);
}

async function openCluster(cluster: string): Promise<PGlite> {
  if (!existsSync(cluster)) await createCluster(cluster);
  // PGlite would make a new, empty database among whatever is there.
  if (!existsSync(join(cluster, 'PG_VERSION')))
    throw new Error(`${cluster} is there, but is not a database. Move it away, or choose another DATA_DIR.`);
  accessSync(cluster, constants.R_OK | constants.W_OK);
  return PGlite.create(cluster).catch((cause) => {
    const advice = 'Open it with the release that made it, or restore a backup into a new DATA_DIR.';
    throw new Error(`It is damaged, or from another major version of PostgreSQL. ${advice}`, { cause });
  });
}

/** A socket that dials `path` whatever address `pg` asks for. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(path);
  return socket;
}

export async function startEmbedded(location: string): Promise<{ config: PoolConfig; stop(): Promise<void> }> {
  const folder = resolve(location);
  const unlock = lockFolder(folder);
  const engine = await openCluster(join(folder, 'postgres')).catch((error) => {
    unlock();
    throw error;
  });

  // Not in the data folder, because a socket's path may be only about 100 bytes long.
  const socketFolder = mkdtempSync(join(tmpdir(), 'turnkeep-'));
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\${basename(socketFolder)}` : join(socketFolder, 'db');
  // After an error the pool reconnects before its old connection has closed.
  const server = new PGLiteSocketServer({ db: engine, path, maxConnections: 16 });
  await server.start();

  return {
    // All connections share one backend, so only one may be in use at a time.
    config: {
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      stream: () => socketTo(path),
    },
    async stop() {
      await server.stop();
      await engine.close();
      rmSync(socketFolder, { recursive: true, force: true });
      unlock();
    },
  };
}
