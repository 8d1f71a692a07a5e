/** How a client sends a request: to any instance, with retries under one key, and with faults injected into it. */
import { randomUUID } from 'node:crypto';
import type { Chance } from '../../src/domain/engine/chance.js';
import { countFault, type Run, randomInteger, sleep } from './run.js';

export const REQUEST_FAULTS = ['lostCommit', 'droppedReply', 'aborted'] as const;
export type RequestFault = (typeof REQUEST_FAULTS)[number];

export interface Request {
  path: string;
  token?: string;
  /** With a body it is a POST. */
  body?: object;
}

export interface Reply<Body> {
  ok: boolean;
  body: Body;
}

const TIMEOUT_MS = 20_000;
const ABORT_AFTER_MS = 5;
const RETRY_DELAY_MS = 200;
/** A request that still fails after this long means that the service did not recover. */
const MAX_RETRY_MS = 90_000;

async function attempt<Body>(
  run: Run,
  { path, token, body }: Request,
  key: string,
  timeoutMs: number,
): Promise<Reply<Body> | 'timed out' | 'unavailable'> {
  // Not seeded: the number of attempts depends on timing, and must not shift a table's other random choices.
  const instance = run.instances[Math.floor(Math.random() * run.instances.length)];
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
    ...(body && token && { 'idempotency-key': key }),
  };
  const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  let reply: Reply<Body> & { status: number };
  try {
    const response = await fetch(instance?.url + path, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    reply = { ok: response.ok, status: response.status, body: (await response.json()) as Body };
  } catch (error) {
    return (error as Error).name === 'TimeoutError' ? 'timed out' : 'unavailable';
  }
  if (reply.status === 503) return 'unavailable';
  if (reply.status >= 500) run.fail(new Error(`${path} gave ${reply.status}: ${JSON.stringify(reply.body)}`));
  return reply;
}

/** Sends once, and aborts after a few milliseconds. Returns the reply only if it came sooner. */
export async function sendAndAbandon<Body>(
  run: Run,
  request: Request,
  chance: Chance,
): Promise<Reply<Body> | undefined> {
  const reply = await attempt<Body>(run, request, randomUUID(), randomInteger(chance, 2, 12));
  if (reply === 'timed out') countFault(run, 'abandoned');
  return typeof reply === 'string' ? undefined : reply;
}

/** Makes the proxy drop the database's answer to the commit that stores `key`. Returns a function that cancels this. */
function loseCommitOf(run: Run, key: string): (() => void) | undefined {
  if (!run.server) return undefined;
  const { database, proxy } = run.server;
  const trap = {
    marker: key,
    isCommitted: async () => (await database.prisma.idempotencyKey.count({ where: { key } })) > 0,
    sprung: () => countFault(run, 'lostCommit'),
  };
  proxy.traps.add(trap);
  return () => proxy.traps.delete(trap);
}

/** Retries until there is an answer. `firstFault` is injected into the first attempt. */
export async function send<Body>(run: Run, request: Request, firstFault?: RequestFault): Promise<Reply<Body>> {
  const deadline = performance.now() + MAX_RETRY_MS;
  let key = randomUUID();
  for (let fault = firstFault; performance.now() < deadline; fault = undefined) {
    run.stop.throwIfAborted();
    const cancelFault = fault === 'lostCommit' ? loseCommitOf(run, key) : undefined;
    const reply = await attempt<Body>(run, request, key, fault === 'aborted' ? ABORT_AFTER_MS : TIMEOUT_MS);
    cancelFault?.();

    if (reply === 'timed out' && fault === 'aborted') countFault(run, fault);
    else if (reply === 'timed out')
      run.findings.push(`${request.path} gave no answer in ${TIMEOUT_MS / 1000} seconds.`);
    else if (reply === 'unavailable') await sleep(run, RETRY_DELAY_MS);
    else if (reply.ok && fault === 'droppedReply') countFault(run, fault);
    else return reply;

    run.totals.retries += 1;
    if (run.changesKeys) key = randomUUID();
  }
  throw new Error(`${request.path} was still failing after ${MAX_RETRY_MS / 1000} seconds.`);
}

/** Like `send`, but throws if the request is refused. */
export async function sendOrThrow<Body>(run: Run, request: Request, firstFault?: RequestFault): Promise<Body> {
  const { ok, body } = await send<Body>(run, request, firstFault);
  if (!ok) throw new Error(`${request.path} was refused: ${JSON.stringify(body)}`);
  return body;
}
