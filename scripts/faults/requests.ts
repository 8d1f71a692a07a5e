/** How a client sends: to either instance, again and again under one key, and with the faults that strike one request. */
import { randomUUID } from 'node:crypto';
import type { Chance } from '../../src/domain/engine/chance.js';
import { between, pause, type Run } from './run.js';

export const MISHAPS = ['lostCommit', 'droppedReply', 'hangUp'] as const;
export type Mishap = (typeof MISHAPS)[number];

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

const ANSWER_MS = 20_000;
const RETRY_MS = 200;
/** A request that has no answer after this long means that the service did not recover. */
const PATIENCE_MS = 90_000;

/** Gives nothing if the request should be sent again. */
async function attempt<Body>(
  run: Run,
  { path, token, body }: Request,
  key: string,
  timeoutMs: number,
): Promise<Reply<Body> | 'cut off' | undefined> {
  // Not seeded: how many attempts there are depends on timing, and they must not shift a table's other choices.
  const instance = run.instances[Math.floor(Math.random() * run.instances.length)];
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
    ...(body && token && { 'idempotency-key': key }),
  };
  const sending = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  let reply: Reply<Body> & { status: number };
  try {
    const response = await fetch(instance?.url + path, { ...sending, signal: AbortSignal.timeout(timeoutMs) });
    reply = { ok: response.ok, status: response.status, body: (await response.json()) as Body };
  } catch (error) {
    return (error as Error).name === 'TimeoutError' ? 'cut off' : undefined;
  }
  if (reply.status === 503) return undefined;
  if (reply.status >= 500) run.fail(new Error(`${path} gave ${reply.status}: ${JSON.stringify(reply.body)}`));
  return reply;
}

/** Sends once, and hangs up within moments. */
export async function sendInHaste<Body>(run: Run, request: Request, chance: Chance): Promise<Reply<Body> | undefined> {
  const reply = await attempt<Body>(run, request, randomUUID(), between(chance, 2, 12));
  if (reply === 'cut off') run.faults.givenUp += 1;
  return reply === 'cut off' ? undefined : reply;
}

function trapCommit(run: Run, key: string): () => void {
  const trap = {
    marker: key,
    isCommitted: async () => (await run.database.prisma.idempotencyKey.count({ where: { key } })) > 0,
    sprung: () => {
      run.faults.lostCommit += 1;
    },
  };
  run.proxy.traps.add(trap);
  return () => run.proxy.traps.delete(trap);
}

/** Sends until there is an answer. The mishap strikes the first attempt. */
export async function send<Body>(run: Run, request: Request, mishap?: Mishap): Promise<Reply<Body>> {
  const deadline = performance.now() + PATIENCE_MS;
  let key = randomUUID();
  for (let strike = mishap; performance.now() < deadline; strike = undefined) {
    run.stop.throwIfAborted();
    const disarm = strike === 'lostCommit' ? trapCommit(run, key) : undefined;
    const reply = await attempt<Body>(run, request, key, strike === 'hangUp' ? 5 : ANSWER_MS);
    disarm?.();

    if (reply === 'cut off' && strike === 'hangUp') run.faults.hangUp += 1;
    else if (reply === 'cut off') run.findings.push(`${request.path} gave no answer in ${ANSWER_MS / 1000} seconds.`);
    else if (!reply) await pause(run, RETRY_MS);
    else if (reply.ok && strike === 'droppedReply') run.faults.droppedReply += 1;
    else return reply;

    run.totals.retries += 1;
    if (run.changesKeys) key = randomUUID();
  }
  throw new Error(`${request.path} was still failing after ${PATIENCE_MS / 1000} seconds.`);
}

/** For a request that nothing should refuse. */
export async function obtain<Body>(run: Run, request: Request, mishap?: Mishap): Promise<Body> {
  const { ok, body } = await send<Body>(run, request, mishap);
  if (!ok) throw new Error(`${request.path} was refused: ${JSON.stringify(body)}`);
  return body;
}
