/** PGlite, configured to sync, and made to stop when PostgreSQL crashes. */
import { PGlite } from '@electric-sql/pglite';
import { DurableFS } from './durable-fs.js';

/** The exit status with which PGlite signals an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

const SETTINGS = {
  // The default of 128 MB is all allocated at once. The operating system caches the files too.
  shared_buffers: '32MB',
  // The default, fdatasync, does nothing in Emscripten.
  wal_sync_method: 'fsync',
  // These limit how many old WAL files a checkpoint keeps for reuse.
  min_wal_size: '32MB',
  max_wal_size: '48MB',
};

export interface PostgresOptions {
  sync: boolean;
  /** The disk refused a write. PostgreSQL then fails the statement or crashes. */
  onDiskError(error: NodeJS.ErrnoException): void;
  /** PostgreSQL has crashed, and will not answer again. */
  onCrash(error: Error): void;
}

function startParams(sync: boolean): string[] {
  const settings = Object.entries({ ...SETTINGS, fsync: sync ? 'on' : 'off' });
  return [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    ...settings.flatMap(([name, value]) => ['-c', `${name}=${value}`]),
  ];
}

/**
 * After a PANIC or FATAL error, stock PGlite swallows the exception and calls the dead backend again, in a loop that
 * never yields. This class leaves that loop, and never runs the backend again.
 */
export class Postgres extends PGlite {
  #hasCrashed = false;
  readonly #onCrash: PostgresOptions['onCrash'];
  readonly #serverLog: { lastError?: string };

  private constructor(cluster: string, { sync, onDiskError, onCrash }: PostgresOptions) {
    const serverLog: { lastError?: string } = {};
    super({
      fs: new DurableFS(cluster, onDiskError),
      startParams: startParams(sync),
      onStderr(line) {
        serverLog.lastError = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? serverLog.lastError;
        return false;
      },
    });
    this.#onCrash = onCrash;
    this.#serverLog = serverLog;
  }

  static async start(cluster: string, options: PostgresOptions): Promise<Postgres> {
    const postgres = new Postgres(cluster, options);
    await postgres.waitReady;
    postgres.#leaveMainLoopOnCrash();
    return postgres;
  }

  #leaveMainLoopOnCrash(): void {
    const module = this.Module;
    const runOnce = module._PostgresMainLoopOnce;
    module._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        if ((error as { status?: number }).status !== SQL_ERROR_STATUS) {
          const rethrow = () => {
            throw error;
          };
          // PGlite calls the first in its `catch` block, and the second in its `finally` block.
          module.stackRestore = rethrow;
          module._PostgresSendReadyForQueryIfNecessary = rethrow;
        }
        throw error;
      }
    };
  }

  override execProtocolRawSync(message: Uint8Array): ReturnType<PGlite['execProtocolRawSync']> {
    if (this.#hasCrashed) return new Uint8Array(0);
    try {
      return super.execProtocolRawSync(message);
    } catch (cause) {
      this.#hasCrashed = true;
      this.#onCrash(new Error(this.#serverLog.lastError ?? String(cause), { cause }));
      return new Uint8Array(0);
    }
  }

  override isInTransaction(): boolean {
    return !this.#hasCrashed && super.isInTransaction();
  }

  /** After a crash this only closes the files: a shutdown checkpoint would write memory that cannot be trusted. */
  override async close(): Promise<void> {
    await (this.#hasCrashed ? this.fs?.closeFs() : super.close());
  }
}
