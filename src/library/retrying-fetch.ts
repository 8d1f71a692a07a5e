/** A `fetch` that resends a request, with the same idempotency key, while the server is unreachable or busy. */
import pRetry from 'p-retry';

/** A retry that is about to be made. */
export interface Retry {
  /** 1 for a request's first retry. */
  number: number;
  /** The status of the attempt that failed. Undefined if it got no complete response. */
  status: number | undefined;
}

export interface RetryOptions {
  /** Default: 8. */
  maxRetries?: number;
  /** The delay before a retry, if the server sends no `Retry-After`. Default: from 0.25 up to 15 seconds. */
  delayMs?(retry: Retry): number;
  /** The time limit for each attempt, including reading its body. Default: 20 seconds. */
  timeoutMs?: number;
  /** Fail at once if the server has never responded, because the address is probably wrong. Default: true. */
  failFast?: boolean;
  /** Default: `manual`, so that a redirect is returned and not followed. */
  redirect?: Request['redirect'];
  /** Waits before a retry. It may resolve early. Default: a timer. */
  sleep?(ms: number, signal: AbortSignal): Promise<void>;
  /** Called before the delay of each retry. */
  onRetry?(retry: Retry): void;
  /** Called when a retry gets through. */
  onRecovery?(): void;
}

const DELAYS_MS = [250, 1000, 2000, 4000, 8000];
const MAX_DELAY_MS = 15_000;
const MAX_RETRY_AFTER_MS = 60_000;

const NETWORK_ERRORS: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'there is no such host',
  ECONNRESET: 'the connection was lost',
  UND_ERR_SOCKET: 'the connection was lost',
};

/** A proxy answers 502 or 504 while the server restarts. */
export const isRetryableStatus = (status: number): boolean => [429, 502, 503, 504].includes(status);

/** Carries a retryable response through p-retry, which retries only what is thrown. */
class BusyError extends Error {
  constructor(readonly response: Response) {
    super(`The server answered ${response.status}.`);
  }
}

function describeNetworkError({ cause, message }: Error): string {
  const inner = cause as { code?: string; message?: string } | undefined;
  return NETWORK_ERRORS[inner?.code ?? ''] ?? (inner?.message || message);
}

/** Uses no Node.js API, because the client also runs in browsers. Resolves early when `signal` aborts. */
function abortableSleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal.addEventListener('abort', wake);
  });
}

/** Lets the request's signal end an event stream. The reference to `request` keeps that signal from being collected. */
function abortableStream(request: Request, { body, status, headers }: Response): Response {
  const piped = body?.pipeThrough(new TransformStream({ flush: () => void request }), { signal: request.signal });
  return new Response(piped, { status, headers });
}

/** Also reads the body, unless it is an event stream, so that a response cut off halfway is a failed attempt. */
async function sendOnce(request: Request, { timeoutMs = 20_000, redirect = 'manual' }: RetryOptions) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new Error('it does not answer')), timeoutMs);
  const abort = () => controller.abort(request.signal.reason);
  request.signal.addEventListener('abort', abort);
  try {
    const response = await fetch(request.clone(), { signal: controller.signal, redirect });
    // A browser gives a redirect that it has not followed the status 0, with which no `Response` can be constructed.
    if (response.type === 'opaqueredirect') return response;
    const { status, headers } = response;
    if (headers.get('content-type')?.startsWith('text/event-stream')) return abortableStream(request, response);
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, { status, headers });
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener('abort', abort);
  }
}

function retryAfterMs(response: Response | undefined): number | undefined {
  const seconds = response?.headers.get('retry-after') ?? '';
  return /^\d+$/.test(seconds) ? Math.min(Number(seconds) * 1000, MAX_RETRY_AFTER_MS) : undefined;
}

const defaultDelayMs = ({ number }: Retry) => DELAYS_MS[number - 1] ?? MAX_DELAY_MS;

/** When the retries run out, it returns the last response, or throws if the last attempt got none. */
export function retryingFetch(server: string, options: RetryOptions = {}): (request: Request) => Promise<Response> {
  const { maxRetries = 8, failFast = true, delayMs = defaultDelayMs, sleep = abortableSleep } = options;
  let hasResponded = false;

  async function attempt(request: Request, attemptNumber: number): Promise<Response> {
    const response = await sendOnce(request, options).catch((error: Error) => {
      throw new Error(`Cannot reach ${server}: ${describeNetworkError(error)}.`);
    });
    hasResponded = true;
    if (isRetryableStatus(response.status)) throw new BusyError(response);
    if (attemptNumber > 1) options.onRecovery?.();
    return response;
  }

  async function waitToRetry(error: Error, number: number, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || (failFast && !hasResponded)) return false;
    const response = error instanceof BusyError ? error.response : undefined;
    const retry = { number, status: response?.status };
    options.onRetry?.(retry);
    await sleep(retryAfterMs(response) ?? delayMs(retry), signal);
    return true;
  }

  return (request) =>
    pRetry((attemptNumber) => attempt(request, attemptNumber), {
      retries: maxRetries,
      signal: request.signal,
      // p-retry's own backoff cannot follow `Retry-After`, so the delay is part of `shouldRetry`.
      minTimeout: 0,
      shouldRetry: ({ error, attemptNumber }) => waitToRetry(error, attemptNumber, request.signal),
    }).catch((error) => {
      request.signal.throwIfAborted();
      if (error instanceof BusyError) return error.response;
      throw error;
    });
}
