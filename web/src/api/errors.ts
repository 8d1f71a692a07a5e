/** Sends a request until it is answered, and turns a refusal into words. */
import { storeOf } from '../state/store.js';
import type { Schemas } from './types.js';

const PATIENCE_MS = 30_000;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 8000;
/** The server, or a proxy in front of it, expects to do better shortly. */
const PASSING = [429, 502, 503, 504];

export const LOST = 'Connection lost. Trying again…';

/** Why requests are not getting through, if they are not. */
export const trouble = storeOf<string | null>(null);

export class Refusal extends Error {
  readonly faults: Schemas['Fault'][];

  constructor(
    readonly status: number,
    problem: unknown,
  ) {
    // A proxy's error is not one of the API's problems.
    const { detail, errors = [] } = (problem ?? {}) as Partial<Schemas['Problem']>;
    super(detail ?? `The server answered with error ${status}.`);
    this.faults = errors;
  }
}

export const wordsFor = (error: unknown): string =>
  error instanceof Refusal ? error.message : 'The server could not be reached. Try again.';

export const isFinal = (error: unknown): boolean => error instanceof Refusal && !PASSING.includes(error.status);

interface Reply<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

export function dataOf<Data>({ data, error, response }: Reply<Data>): Data {
  if (!response.ok) throw new Refusal(response.status, error);
  return data as Data;
}

/** Ends early at any sign that trying again is worth it. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const ender = new AbortController();
    const timer = setTimeout(wake, milliseconds);
    function wake() {
      clearTimeout(timer);
      ender.abort();
      resolve();
    }
    addEventListener('online', wake, { signal: ender.signal });
    document.addEventListener('visibilitychange', wake, { signal: ender.signal });
  });
}

export const backOff = (failures: number): number => Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);

/** For a request that does no harm if it is repeated. */
export async function ask<Data>(send: (signal: AbortSignal) => Promise<Reply<Data>>, end?: AbortSignal): Promise<Data> {
  for (let failures = 0; ; failures++) {
    if (end?.aborted) throw end.reason;
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
    const reply = await send(attempt.signal).catch(() => null);
    clearTimeout(timer);

    if (reply && !PASSING.includes(reply.response.status)) {
      trouble.set(null);
      return dataOf(reply);
    }
    trouble.set(reply?.response.status === 429 ? 'Too many requests. Carrying on shortly…' : LOST);
    await pause(Number(reply?.response.headers.get('retry-after')) * 1000 || backOff(failures));
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

type Keyed = { headers: { 'Idempotency-Key': string }; signal: AbortSignal };

/** For a POST. Every attempt has the same key, so it takes effect once however many replies are lost. */
export function once<Data>(send: (keyed: Keyed) => Promise<Reply<Data>>): Promise<Data> {
  const headers = { 'Idempotency-Key': newKey() };
  return ask((signal) => send({ headers, signal }));
}
