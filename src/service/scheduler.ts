/**
 * Shares the event loop between callers. Moves come first, and long or repeated work takes turns by caller. A process
 * has one event loop, so this state belongs to the module.
 */
import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';

/** After waiting this long, other work runs freely for `FREE_RUN_MS`. So a steady flow of moves, or one stuck move, cannot stop it. */
const MAX_YIELD_MS = 10;
const FREE_RUN_MS = 5;

const moves = new EventEmitter().setMaxListeners(0);
let movesInFlight = 0;
let runsFreelyUntil = 0;

/** Marks a move's read or write, during which the event loop should stay free for the database's answer. */
export async function withPriority<Result>(work: Promise<Result>): Promise<Result> {
  movesInFlight += 1;
  try {
    return await work;
  } finally {
    movesInFlight -= 1;
    if (movesInFlight === 0) moves.emit('idle');
  }
}

/**
 * Call it for each new connection. Node.js accepts one in each turn of the event loop, so if those turns were long, a move
 * on a new connection would wait until all the connections before it had been served.
 */
export function prioritizeAccepting(): void {
  void withPriority(setImmediate().then(() => setImmediate()));
}

function idleOrTimeout(timeoutMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, timeoutMs);
    moves.on('idle', done);
    function done(): void {
      clearTimeout(timer);
      moves.off('idle', done);
      resolve();
    }
  });
}

/** Resolves in a later turn of the event loop, once no move is in flight. */
export async function yieldToMoves(): Promise<void> {
  const deadline = performance.now() + MAX_YIELD_MS;
  await setImmediate();
  while (movesInFlight > 0 && performance.now() > runsFreelyUntil) {
    if (performance.now() >= deadline) {
      runsFreelyUntil = performance.now() + FREE_RUN_MS;
      return;
    }
    await idleOrTimeout(deadline - performance.now());
    // A move whose read has just ended starts its write first.
    await setImmediate();
  }
}

/** A queue for each caller, kept only while it has tasks. In front of a shared queue, it makes callers take turns. */
export class CallerQueues {
  readonly #queues = new Map<string, PQueue>();
  readonly #concurrency: number;
  #total = 0;

  constructor(concurrency: number) {
    this.#concurrency = concurrency;
  }

  /** The running and waiting tasks of all callers. */
  get total(): number {
    return this.#total;
  }

  countOf(caller: string): number {
    const queue = this.#queues.get(caller);
    return queue ? queue.pending + queue.size : 0;
  }

  /** `signal` rejects a task that has not started. */
  add<Result>(caller: string, task: () => Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const queue =
      this.#queues.get(caller) ??
      new PQueue({ concurrency: this.#concurrency }).on('idle', () => this.#queues.delete(caller));
    this.#queues.set(caller, queue);
    this.#total += 1;
    return queue
      .add(async () => task(), signal && { signal })
      .finally(() => {
        this.#total -= 1;
      });
  }
}

const callers = new CallerQueues(1);
const turns = new PQueue({ concurrency: 1 });

/** Resolves when the caller may do a few milliseconds of work. One caller gets a turn in each turn of the event loop. */
export const nextTurn = (caller: string): Promise<void> => callers.add(caller, () => turns.add(yieldToMoves));
