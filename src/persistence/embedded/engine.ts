/** The embedded database: PGlite in a folder, served on a private socket so that `pg` treats it like any server. */
import { rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { resolve } from 'node:path';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import type { PoolConfig } from 'pg';
import type { EmbeddedLocation } from '../database.js';
import { lockFolder, openCluster } from './folder.js';
import { privateSocket } from './private-socket.js';

export interface Engine {
  config: PoolConfig;
  /** The latest write that the disk refused, until the disk is seen to work again. */
  diskError: NodeJS.ErrnoException | undefined;
  /** Resolves if PostgreSQL crashes. Every statement fails from then on. */
  crashed: Promise<void>;
  /** After a crash, rejects with the cause once everything is closed. */
  stop(): Promise<void>;
}

/** Makes the sockets through which `pg` reaches `path`, whatever address it asks for. */
function socketsTo(path: string) {
  const open = new Set<Socket>();
  let refusal: Error | undefined;

  function create(): Socket {
    const socket = new Socket();
    const connect = socket.connect.bind(socket);
    socket.connect = () => (refusal ? socket.destroy(refusal) : connect(path));
    open.add(socket);
    return socket.once('close', () => open.delete(socket));
  }

  function refuseAll(): void {
    refusal = Object.assign(new Error('The embedded database has crashed'), { code: 'ECONNREFUSED' });
    for (const socket of open) socket.destroy(refusal);
  }
  return { create, refuseAll };
}

export async function startEmbedded({ folder: given, sync = true }: EmbeddedLocation): Promise<Engine> {
  const folder = resolve(given);
  const unlock = lockFolder(folder);
  const { folder: socketFolder, path } = privateSocket('turnkeep-', 'db');
  const sockets = socketsTo(path);
  let crashCause: Error | undefined;
  let announceCrash = () => {};

  const engine: Engine = {
    // All connections share one backend, so only one may be in use at a time.
    config: {
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      stream: sockets.create,
    },
    diskError: undefined,
    crashed: new Promise((resolve) => {
      announceCrash = resolve;
    }),
    async stop() {
      await server.stop();
      await postgres.close().finally(release);
      if (crashCause) throw crashCause;
    },
  };

  function release(): void {
    rmSync(socketFolder, { recursive: true, force: true });
    unlock();
  }

  function onDiskError(error: NodeJS.ErrnoException): void {
    engine.diskError = error;
  }

  function onCrash(error: Error): void {
    crashCause = engine.diskError ?? error;
    sockets.refuseAll();
    announceCrash();
  }

  const postgres = await openCluster(folder, { sync, onDiskError, onCrash }).catch((error) => {
    release();
    throw engine.diskError ?? error;
  });
  // After an error the pool reconnects before its old connection has closed.
  const server = new PGLiteSocketServer({ db: postgres, path, maxConnections: 16 });
  await server.start();
  return engine;
}
