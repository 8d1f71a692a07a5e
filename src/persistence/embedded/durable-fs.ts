/**
 * PGlite's Node.js file system, extended to sync and to report disk errors. The stock one ignores `fsync`.
 * This patches Emscripten's NODEFS, which is not a public API, so `test/embedded` must pass after any PGlite upgrade.
 */
import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncDirectory } from '../fsync.js';

interface FileNode {
  mode: number;
  parent: FileNode;
}

interface Stream {
  /** The operating system's file descriptor. */
  nfd: number;
  node: FileNode;
}

/** The parts of Emscripten's module that are used here. */
interface EmscriptenFiles {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    realPath(node: FileNode): string;
    /** Runs an operation, and turns a Node.js error into an `errno` for PostgreSQL. */
    tryFSOperation<Result>(operation: () => Result): Result;
    stream_ops: {
      fsync?(stream: Stream): number;
      write(stream: Stream, buffer: Uint8Array, offset: number, length: number, position: number): number;
    };
  };
}

type DiskErrorListener = (error: NodeJS.ErrnoException) => void;

const WRITING_CALLS = ['write', 'fsync', 'ftruncate'];
const DISK_ERROR_CODES = ['ENOSPC', 'EDQUOT', 'EROFS'];

function isDiskError({ syscall = '', code = '' }: NodeJS.ErrnoException): boolean {
  return WRITING_CALLS.includes(syscall) || DISK_ERROR_CODES.includes(code);
}

function addFsync({ FS, NODEFS }: EmscriptenFiles): void {
  const hasDurableName = new WeakSet<FileNode>();

  function syncFile({ nfd, node }: Stream): void {
    fsyncSync(nfd);
    if (hasDurableName.has(node)) return;
    // PostgreSQL assumes that syncing a new table's file also syncs its directory entry. POSIX does not promise that.
    syncDirectory(NODEFS.realPath(node.parent));
    hasDurableName.add(node);
  }

  NODEFS.stream_ops.fsync = (stream) =>
    NODEFS.tryFSOperation(() => {
      if (FS.isDir(stream.node.mode)) syncDirectory(NODEFS.realPath(stream.node));
      else syncFile(stream);
      return 0;
    });
}

function reportDiskErrors({ NODEFS }: EmscriptenFiles, onDiskError: DiskErrorListener): void {
  const { tryFSOperation } = NODEFS;
  NODEFS.tryFSOperation = (operation) =>
    tryFSOperation(() => {
      try {
        return operation();
      } catch (error) {
        if (!isDiskError(error as NodeJS.ErrnoException)) throw error;
        onDiskError(error as NodeJS.ErrnoException);
        // PostgreSQL reports this code as "insufficient resources", which callers treat as temporary.
        throw Object.assign(new Error('The disk refused a write', { cause: error }), { code: 'ENOSPC' });
      }
    });

  // A write that fills the disk is cut short with no error. Writing the remainder gets the error.
  const { write } = NODEFS.stream_ops;
  NODEFS.stream_ops.write = (stream, buffer, offset, length, position) => {
    let written = 0;
    while (written < length) written += write(stream, buffer, offset + written, length - written, position + written);
    return written;
  };
}

export class DurableFS extends NodeFS {
  readonly #onDiskError: DiskErrorListener;

  constructor(cluster: string, onDiskError: DiskErrorListener) {
    super(cluster);
    this.#onDiskError = onDiskError;
  }

  /** PGlite calls this before it starts PostgreSQL, so crash recovery syncs too. */
  override async initialSyncFs(): Promise<void> {
    const module: object | undefined = this.pg?.Module;
    addFsync(module as EmscriptenFiles);
    reportDiskErrors(module as EmscriptenFiles, this.#onDiskError);
  }
}
