/** The work on one leased hook: send its due deliveries, in order within each game, and store the results. */
import PQueue from 'p-queue';
import { isUnavailable } from '../../persistence/errors.js';
import { deleteHook } from '../../persistence/hooks.js';
import { type DueDelivery, type Lease, releaseLease } from '../../persistence/outbox.js';
import { type Attempted, storeResults } from '../../persistence/outbox-results.js';
import type { Service } from '../service.js';
import { loadContent } from './content.js';
import { FORMATS } from './formats/index.js';
import { combineHookResults, type Outcome, resultOfAttempt, resultOfUnsendable } from './outcome.js';
import { type GameLoader, type Message, selectMessage } from './selection.js';

const MAX_GAMES_AT_ONCE = 8;
/** No delivery starts later than this into a batch, so results are stored soon, and a deleted hook soon gets no more. */
const START_WITHIN_MS = 1000;

export interface Attempt extends Pick<Lease, 'accountId' | 'isMail'> {
  /** Resolves once the results are stored. Never rejects. */
  done: Promise<void>;
}

export interface LeasedWork {
  lease: Lease;
  /** Oldest first. */
  deliveries: DueDelivery[];
  loadGame: GameLoader;
  stop: AbortSignal;
}

type Sent = Attempted & { isHookGone?: boolean; renderingError?: unknown };

/** After a slow load, the rest of a batch could outlast the lease, and another sender would repeat all of it. */
function wouldOutlastLease(
  { now, hookTimeoutMs }: Service,
  { lease, deliveries }: LeasedWork,
  due: DueDelivery,
): boolean {
  return due !== deliveries[0] && now().getTime() + hookTimeoutMs > lease.expiresAt.getTime();
}

/** Returns nothing if the delivery was held, skipped or left for the next lease, or a shutdown cancelled it. */
async function send(
  service: Service,
  work: LeasedWork,
  due: DueDelivery,
  onLoaded: () => void,
): Promise<Sent | undefined> {
  const format = FORMATS[due.format];
  let message: Message | undefined;
  let outcome: Outcome;
  try {
    message = await selectMessage(service, due, format, work.loadGame);
    if (!message) return undefined;
    const content = await loadContent(service, due, message.items, format);
    onLoaded();
    if (wouldOutlastLease(service, work, due)) return undefined;
    outcome = await format.send(service, due, content, work.stop);
  } catch (error) {
    // An outage says nothing about this delivery. It is tried again when the lease expires.
    if (isUnavailable(error)) throw error;
    return { due, others: [], result: resultOfUnsendable(due, service.now()), renderingError: error };
  }
  if (work.stop.aborted && 'error' in outcome) return undefined;
  const isHookGone = Boolean('status' in outcome && outcome.isGone && format.isDeletedWhenGone);
  return { due, others: message.others, result: resultOfAttempt(due, outcome, service.now()), isHookGone };
}

/** For people, whether a delivery is sent depends on the stored results of the earlier ones, so a game has only its first. */
function byGame(deliveries: DueDelivery[]): DueDelivery[][] {
  const games = new Map<string | null, DueDelivery[]>();
  for (const due of deliveries) {
    const gameId = 'gameId' in due.notice ? due.notice.gameId : null;
    const earlier = games.get(gameId);
    if (!earlier) games.set(gameId, [due]);
    else if (!due.isForPeople) earlier.push(due);
  }
  return [...games.values()];
}

async function store({ database, log, now }: Service, lease: Lease, sent: Sent[]): Promise<void> {
  const { hookId } = lease;
  if (sent.length === 0) return releaseLease(database, lease, now());
  if (sent.some(({ isHookGone }) => isHookGone)) {
    await deleteHook(database, hookId);
    return log.info({ hookId }, 'A hook was deleted, because its address is gone');
  }

  const hook = combineHookResults(sent.map(({ result }) => result));
  const { isHookOff, storedIds } = await storeResults(database, lease, hook, sent);
  // A mail server's refusal quotes the address.
  if (hook.offBecause && isHookOff)
    log.info({ hookId, reason: hook.offBecause.split(':')[0] }, 'A hook was switched off');
  // If a delivery is gone, its game was deleted during the attempt, which is not a fault.
  for (const { due, renderingError: err } of sent)
    if (err && storedIds.includes(due.id)) log.error({ err, deliveryId: due.id }, 'A delivery could not be rendered');
}

/** After a failure it starts no more requests. What it has not sent stays due. */
async function attempt(service: Service, work: LeasedWork, onLoaded: () => void): Promise<void> {
  const sent: Sent[] = [];
  const outages: unknown[] = [];
  const startBy = performance.now() + START_WITHIN_MS;
  let hasFailed = false;

  async function sendInOrder(deliveries: DueDelivery[]): Promise<void> {
    for (const due of deliveries) {
      if (hasFailed || work.stop.aborted || performance.now() > startBy) return;
      const one = await send(service, work, due, onLoaded).catch((error) => void outages.push(error));
      if (one) sent.push(one);
      if (outages.length > 0 || (one && one.result.delivery.status !== 'delivered')) hasFailed = true;
    }
  }

  const games = byGame(work.deliveries).map((deliveries) => () => sendInOrder(deliveries));
  await new PQueue({ concurrency: MAX_GAMES_AT_ONCE }).addAll(games);
  if (outages.length > 0 && sent.length === 0) throw outages[0];
  await store(service, work.lease, sent);
}

/** Resolves when the first message has been loaded, so that the sender can limit how many hooks read the database at once. */
export function startAttempt(service: Service, work: LeasedWork): Promise<Attempt> {
  const { accountId, isMail, hookId } = work.lease;
  return new Promise((resolve) => {
    const started = () => resolve({ accountId, isMail, done });
    const done: Promise<void> = attempt(service, work, started)
      .catch((error) => service.log.warn({ err: error, hookId }, 'A delivery is postponed'))
      .finally(started);
  });
}
