/** The faults that strike everyone at once: killed instances, and a database that goes away. */
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import { startInstance } from './processes.js';
import type { Mode } from './proxy.js';
import { between, pause, type Run } from './run.js';

/** Silence is noticed in about four seconds. The rest is for a busy machine. */
const PROMPTLY_MS = 10_000;

async function statusOf(url: string): Promise<string> {
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(PROMPTLY_MS) });
    await reply.arrayBuffer();
    return `${reply.status}${reply.headers.has('retry-after') ? ' with Retry-After' : ''}`;
  } catch {
    return 'no answer';
  }
}

async function expectStatuses(run: Run, when: string, expected: Record<string, string>): Promise<void> {
  const checks = run.instances.flatMap(({ url }) =>
    Object.entries(expected).map(async ([path, status]) => {
      const given = await statusOf(url + path);
      if (given !== status) run.findings.push(`${when}, ${path} gave ${given} and not ${status}.`);
    }),
  );
  await Promise.all(checks);
}

async function outage(run: Run, chance: Chance, mode: Mode): Promise<void> {
  const away = '503 with Retry-After';
  run.proxy.set(mode);
  await Promise.all([
    expectStatuses(run, `While the database was ${mode}`, {
      '/healthz': '200',
      '/metrics': '200',
      '/readyz': away,
      '/v1/games': away,
    }),
    pause(run, 100 * between(chance, 5, 20)),
  ]);
  run.proxy.set('open');

  const deadline = performance.now() + PROMPTLY_MS;
  for (const { url } of run.instances) {
    while ((await statusOf(`${url}/v1/games`)) !== '200' && performance.now() < deadline) await pause(run, 100);
  }
  await expectStatuses(run, 'After the database was back', { '/readyz': '200' });
}

/** Each says whether it struck anything. */
const BLOWS = {
  async kill(run: Run, chance: Chance) {
    const index = between(chance, 0, run.instances.length - 1);
    await run.instances[index]?.kill();
    run.instances[index] = await startInstance(run);
    return true;
  },
  cut: async (run: Run) => run.proxy.cutAll() > 0,
  refusal: (run: Run, chance: Chance) => outage(run, chance, 'refusing').then(() => true),
  silence: (run: Run, chance: Chance) => outage(run, chance, 'silent').then(() => true),
};

/** Deals the blows in shuffled rounds until the time is up, and always finishes the first round. */
export async function storm(run: Run, seconds: number): Promise<void> {
  const chance = seededChance(run.seed, 'storm');
  const end = performance.now() + seconds * 1000;
  for (let round = 0; round === 0 || performance.now() < end; round++) {
    for (const blow of chance.shuffle(['kill', 'kill', 'cut', 'cut', 'refusal', 'silence'] as const)) {
      if (round > 0 && performance.now() >= end) return;
      await pause(run, 100 * between(chance, 3, 20));
      if (await BLOWS[blow](run, chance)) run.faults[blow] += 1;
    }
  }
}
