/**
 * The archive from which a new embedded database is unpacked. The build makes it, because PGlite's `initdb` takes
 * 700 MB of memory. The path is the same from `src` as from `dist`.
 */
import { fileURLToPath } from 'node:url';

export const EMPTY_CLUSTER = fileURLToPath(new URL('../../dist/empty-cluster.tar.br', import.meta.url));
