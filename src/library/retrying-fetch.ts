/** Sends a request again, idempotency key and all, until a server that is away or busy answers it. */

interface Patience {
  /** The pause before each repeat, unless the server names its own. */
  pausesMs: number[];
  timeoutMs: number;
}

const PATIENCE: Patience = { pausesMs: [250, 1000, 2000, 4000, 8000, 15_000, 15_000, 15_000], timeoutMs: 20_000 };
const LONGEST_RETRY_AFTER_MS = 60_000;
/** 502 and 504 are what a proxy says while the server restarts. */
const BUSY = [429, 502, 503, 504];

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'there is no such host',
  ECONNRESET: 'the connection was lost',
  UND_ERR_SOCKET: 'the connection was lost',
};

function reasonFor({ cause, message }: Error): string {
  const inner = cause as NodeJS.ErrnoException | undefined;
  return REASONS[inner?.code ?? ''] ?? (inner?.message || message);
}

/** Not Node's own, so that the client also runs in a browser. It ends early if the request is called off. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}

/** A stream has no end to wait for. Holding its request keeps the request's signal from being collected. */
function endedBy(request: Request, { body, status, headers }: Response): Response {
  const piped = body?.pipeThrough(new TransformStream({ flush: () => void request }), { signal: request.signal });
  return new Response(piped, { status, headers });
}

/** Reads the body too, unless it is a stream, so that a connection lost halfway through the reply counts as lost. */
async function attempt(request: Request, timeoutMs: number): Promise<Response | Error> {
  const ender = new AbortController();
  const timer = setTimeout(() => ender.abort(new Error('it does not answer')), timeoutMs);
  const end = () => ender.abort(request.signal.reason);
  request.signal.addEventListener('abort', end);
  try {
    request.signal.throwIfAborted();
    const response = await fetch(request.clone(), { signal: ender.signal, redirect: 'manual' });
    if (response.headers.get('content-type')?.startsWith('text/event-stream')) return endedBy(request, response);
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, { status: response.status, headers: response.headers });
  } catch (error) {
    return error as Error;
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener('abort', end);
  }
}

function retryAfterMs(outcome: Response | Error): number | undefined {
  const seconds = outcome instanceof Response ? (outcome.headers.get('retry-after') ?? '') : '';
  return /^\d+$/.test(seconds) ? Math.min(Number(seconds) * 1000, LONGEST_RETRY_AFTER_MS) : undefined;
}

export function retryingFetch(server: string, notify: (text: string) => void, { pausesMs, timeoutMs } = PATIENCE) {
  /** An address that has never answered is more likely wrong than away, so it is not waited for. */
  let hasAnswered = false;

  return async (request: Request): Promise<Response> => {
    for (let repeats = 0; ; repeats++) {
      const outcome = await attempt(request, timeoutMs);
      request.signal.throwIfAborted();
      const pauseMs = pausesMs[repeats];
      const isLost = outcome instanceof Error;

      if (isLost && (!hasAnswered || pauseMs === undefined))
        throw new Error(`Cannot reach ${server}: ${reasonFor(outcome)}.`);
      hasAnswered = true;
      if (!isLost && (!BUSY.includes(outcome.status) || pauseMs === undefined)) {
        if (repeats > 0 && !BUSY.includes(outcome.status)) notify('The server is back.');
        return outcome;
      }

      if (repeats === 0) notify(`${isLost ? 'The connection is lost' : 'The server is busy'}. Trying again...`);
      await pause(retryAfterMs(outcome) ?? pauseMs ?? 0, request.signal);
    }
  };
}
