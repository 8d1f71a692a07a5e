/** Pools of worker threads, for work that would block the event loop or that needs every core. */
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

const IDLE_MS = 60_000;
/** On Linux, such threads have a lower priority than the main one. */
export const LOW_PRIORITY = { niceIncrement: 10 };

/** One core is left to the requests. */
export const spareCores = () => Math.max(1, availableParallelism() - 1);

const fromSource = import.meta.url.endsWith('.ts');

/** A thread does not inherit the loader by which development and tests run the source. */
const LOAD_TYPESCRIPT = `data:text/javascript,import { register } from '${new URL('../../node_modules/tsx/dist/esm/api/index.mjs', import.meta.url)}'; register();`;

/**
 * `worker` is the path, from `src` and with no extension, of a module whose default export does one task. Threads start
 * when first needed.
 */
export function threadPool<Task, Result>(
  worker: string,
  threads: number,
  options: ConstructorParameters<typeof Piscina>[0] = {},
): Piscina<Task, Result> {
  return new Piscina({
    filename: new URL(`../${worker}.${fromSource ? 'ts' : 'js'}`, import.meta.url).href,
    ...(fromSource && { execArgv: ['--import', LOAD_TYPESCRIPT] }),
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    ...options,
  });
}
