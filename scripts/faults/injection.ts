/** The faults that affect all clients at once: killed instances and database outages. */
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import { startInstance } from './processes.js';
import type { DatabaseProxy, Mode } from './proxy.js';
import { countFault, type Fault, type Run, randomInteger, sleep } from './run.js';

/** An unresponsive database is noticed in about four seconds. The rest is an allowance for a busy machine. */
const MAX_RESPONSE_MS = 10_000;
const MIN_ACTIONS_BETWEEN_FAULTS = 20;
/** The clients inject the other faults into their own requests. */
const INJECTED_HERE: Fault[] = ['kill', 'cut', 'refusal', 'silence'];

type Injection = (run: Run, chance: Chance) => Promise<void>;

async function statusOf(url: string): Promise<string> {
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(MAX_RESPONSE_MS) });
    await reply.arrayBuffer();
    return `${reply.status}${reply.headers.has('retry-after') ? ' with Retry-After' : ''}`;
  } catch {
    return 'no answer';
  }
}

async function expectStatuses(run: Run, when: string, expected: Record<string, string>): Promise<void> {
  const checks = run.instances.flatMap(({ url }) =>
    Object.entries(expected).map(async ([path, status]) => {
      const actual = await statusOf(url + path);
      if (actual !== status) run.findings.push(`${when}, ${path} gave ${actual} instead of ${status}.`);
    }),
  );
  await Promise.all(checks);
}

async function killAndRestart(run: Run, chance: Chance): Promise<void> {
  const index = randomInteger(chance, 0, run.instances.length - 1);
  await run.instances[index]?.kill();
  run.instances[index] = await startInstance(run);
  countFault(run, 'kill');
}

function cutConnections(proxy: DatabaseProxy): Injection {
  return async (run) => {
    if (proxy.cutAll() > 0) countFault(run, 'cut');
  };
}

function outage(proxy: DatabaseProxy, mode: Exclude<Mode, 'open'>): Injection {
  const unavailable = '503 with Retry-After';
  const expected = { '/healthz': '200', '/metrics': '200', '/readyz': unavailable, '/v1/games': unavailable };

  return async (run, chance) => {
    proxy.set(mode);
    await Promise.all([
      expectStatuses(run, `While the database was ${mode}`, expected),
      sleep(run, 100 * randomInteger(chance, 5, 20)),
    ]);
    proxy.set('open');

    const deadline = performance.now() + MAX_RESPONSE_MS;
    for (const { url } of run.instances) {
      while ((await statusOf(`${url}/v1/games`)) !== '200' && performance.now() < deadline) await sleep(run, 100);
    }
    await expectStatuses(run, 'After the outage', { '/readyz': '200' });
    countFault(run, mode === 'refusing' ? 'refusal' : 'silence');
  };
}

function injectionsFor({ server }: Run): Injection[] {
  if (!server) return [killAndRestart];
  const cut = cutConnections(server.proxy);
  return [killAndRestart, killAndRestart, cut, cut, outage(server.proxy, 'refusing'), outage(server.proxy, 'silent')];
}

/** Without this, a slow machine could spend the whole run restarting, and no fault would hit a move. */
async function waitForProgress(run: Run): Promise<void> {
  const target = run.totals.acknowledged + MIN_ACTIONS_BETWEEN_FAULTS;
  while (run.totals.acknowledged < target) await sleep(run, 20);
}

/** Injects faults in shuffled rounds until the time is up, and continues until every kind of fault has happened. */
export async function injectFaults(run: Run, seconds: number): Promise<void> {
  const chance = seededChance(run.seed, 'faults');
  const end = performance.now() + seconds * 1000;
  const missingFaults = () => [...run.faultCounts.keys()].filter((fault) => run.faultCounts.get(fault) === 0);
  const shouldInject = () => performance.now() < end || missingFaults().some((fault) => INJECTED_HERE.includes(fault));

  while (shouldInject()) {
    for (const inject of chance.shuffle(injectionsFor(run))) {
      await Promise.all([waitForProgress(run), sleep(run, 100 * randomInteger(chance, 3, 20))]);
      if (shouldInject()) await inject(run, chance);
      else break;
    }
  }
  do await waitForProgress(run);
  while (missingFaults().length > 0);
}
