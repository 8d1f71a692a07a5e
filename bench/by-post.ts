/** What play by post adds to a move: a clock, hooks, and a visit's reads, plan and picture. */
import { setTimeout as pause } from 'node:timers/promises';
import { required } from '../scripts/support/required.js';
import type { ActionResult } from '../src/contract/events.js';
import type { Game } from '../src/contract/games.js';
import type { Plan } from '../src/contract/plans.js';
import { cycle, endlessTable, type Player, RULESETS, register, scriptsOf, startGame, twoPlayers } from './games.js';
import { fetchBytes, send } from './http.js';
import { TABLES } from './load.js';
import { withReceiver } from './receiver.js';
import type { Release } from './releases.js';
import { checkFor, print } from './report.js';
import { type Cluster, withServers } from './servers.js';

const CLOCK = { clock: { seconds: 3 * 86_400 } };
const ACTIONS = { warmUp: 3000, counted: 2000 };
const STEADY_PER_SECOND = 150;
const VISITS = { games: 8, warmUp: 24, counted: 120 };
const BACKLOG = { messages: 2000, games: 20, replyMs: 50, maxSeconds: 30 };

const addHook = (url: string, { headers }: Player, address: string) =>
  send(`${url}/v1/me/hooks`, headers, { url: address });

async function countPending({ sql }: Cluster): Promise<number> {
  return Number((await sql('SELECT count(*) FROM deliveries WHERE due_at IS NOT NULL'))[0]?.count);
}

/** The server's CPU time for `work` and for the deliveries that it queues. */
async function cpuMsOf(cluster: Cluster, work: () => Promise<unknown>): Promise<number> {
  const before = cluster.cpuMs();
  await work();
  while ((await countPending(cluster)) > 0) await pause(100);
  return cluster.cpuMs() - before;
}

/** At a steady rate, and then as fast as the server answers. Without a hook's address, the games have no clock either. */
function cpuPerAction({ serve, engine }: Release, hookAddress?: string) {
  const scripts = RULESETS.map((id) => scriptsOf(engine, id, TABLES));
  return withServers(serve, async (cluster) => {
    const tables: Awaited<ReturnType<typeof endlessTable>>[] = [];
    for (let number = 0; number < TABLES; number++) {
      const table = await endlessTable(cluster.url, cycle(scripts, number), number, hookAddress ? CLOCK : {});
      if (hookAddress) for (const player of table.players) await addHook(cluster.url, player, hookAddress);
      tables.push(table);
    }

    async function measure(count: number, perSecond = Number.POSITIVE_INFINITY): Promise<number> {
      const start = performance.now();
      const playAt = async (table: (typeof tables)[number], first: number) => {
        for (let action = first; action < count; action += TABLES) {
          const early = start + (1000 * action) / perSecond - performance.now();
          if (early > 0) await pause(early);
          await table.prepare();
          await table.step();
        }
      };
      return (await cpuMsOf(cluster, () => Promise.all(tables.map(playAt)))) / count;
    }
    await measure(ACTIONS.warmUp);
    return { steady: await measure(ACTIONS.counted, STEADY_PER_SECOND), busy: await measure(ACTIONS.counted) };
  });
}

export async function hooks(releases: Release[]): Promise<void> {
  console.log('Server CPU for an action, without and with a clock and a default hook for each seat');
  for (const release of releases) {
    const plain = await cpuPerAction(release);
    const byPost = await withReceiver(0, ({ url }) => cpuPerAction(release, url));
    const paces = { steady: `${STEADY_PER_SECOND} a second`, busy: 'full speed' };
    for (const pace of ['steady', 'busy'] as const) {
      const what = `at ${paces[pace]}, ${byPost[pace].toFixed(2)} ms over ${plain[pace].toFixed(2)} ms`;
      checkFor(release, what, byPost[pace] / plain[pace], 'under', 2.5, 1.5);
    }
  }
}

/** Reads what a player reads, and answers until the game waits on someone else. Returns the game as it is left. */
async function visit(url: string, { headers: own }: Player, id: string, usesPlans: boolean): Promise<Game> {
  const path = `${url}/v1/games/${id}`;
  const headers = { ...own, 'accept-encoding': 'gzip' };
  await fetchBytes(`${url}/v1/me/games?waiting=true`, headers);
  await fetchBytes(`${path}/recap`, headers);
  await fetchBytes(`${path}/board.png`, headers);
  let game = await send<Game>(path, headers);
  const { you } = game;

  const suggested = usesPlans && (await send<Plan>(`${path}/plan`, headers)).suggested;
  if (suggested) {
    await send(`${path}/plan`, headers, { command: suggested }, 'PUT');
    game = await send<Game>(path, headers);
  }
  while (game.waitingOn.some((seat) => seat === you)) {
    const { action } = cycle(game.legal, game.version);
    ({ game } = await send<ActionResult>(`${path}/actions`, headers, { action }));
  }
  return game;
}

function measureVisits({ serve, engine, isCurrent }: Release, ruleset: string, hookAddress: string) {
  const scripts = scriptsOf(engine, ruleset, VISITS.games);
  return withServers(serve, async (cluster) => {
    const { url } = cluster;
    const players = await twoPlayers(url);
    for (const player of players) await addHook(url, player, hookAddress);
    const games: Game[] = [];
    let versions = 0;

    async function makeVisits(count: number): Promise<void> {
      for (let made = 0; made < count; made++) {
        let game = games.length === VISITS.games ? games.shift() : undefined;
        if (game?.status !== 'active') {
          const { id } = await startGame(url, players, cycle(scripts, made), { ...CLOCK, seed: `visit-${versions}` });
          game = await send<Game>(`${url}/v1/games/${id}`, cycle(players, 0).headers);
        }
        const after = await visit(url, cycle(players, required(game.waitingOn[0], 'a seat')), game.id, isCurrent);
        versions += after.version - game.version;
        games.push(after);
      }
    }
    await makeVisits(VISITS.warmUp);
    const versionsBefore = versions;
    const cpuMs = await cpuMsOf(cluster, () => makeVisits(VISITS.counted));
    return { cpuMs: cpuMs / VISITS.counted, moves: (versions - versionsBefore) / VISITS.counted };
  });
}

/** Release 0.1.0 has no plans. */
export async function visits(releases: Release[]): Promise<void> {
  console.log('A visit by post: the inbox, the recap, a PNG, the game, a plan and the moves, with a clock and hooks');
  for (const release of releases)
    for (const id of RULESETS) {
      const { cpuMs, moves } = await withReceiver(0, ({ url }) => measureVisits(release, id, url));
      print(release, `${id}: ${cpuMs.toFixed(0)} ms of server CPU for a visit of ${moves.toFixed(1)} moves`);
    }
}

export async function backlog(releases: Release[]): Promise<void> {
  const { messages, games, replyMs, maxSeconds } = BACKLOG;
  console.log(`One hook with ${messages} messages queued from ${games} games, whose endpoint takes ${replyMs} ms`);
  for (const release of releases)
    await withReceiver(replyMs, (receiver) =>
      withServers(release.serve, async (cluster) => {
        const { url, sql } = cluster;
        const chatBot = await register(url);
        const players = ['ada', 'ben'].map((as) => ({
          ...chatBot,
          headers: { ...chatBot.headers, 'turnkeep-as': as },
        }));
        await addHook(url, chatBot, receiver.url);
        await sql("UPDATE hooks SET free_at = now() + interval '1 day'");
        const started = [];
        for (const script of scriptsOf(release.engine, 'escape', games))
          started.push(await startGame(url, players, script));
        while ((await countPending(cluster)) < messages) for (const { steps } of started) await steps.shift()?.();

        const start = performance.now();
        const seconds = () => (performance.now() - start) / 1000;
        await sql('UPDATE hooks SET free_at = now()');
        while (receiver.received.length < messages && seconds() < maxSeconds) await pause(50);
        const { length } = receiver.received;
        checkFor(
          release,
          `${length} in ${seconds().toFixed(0)} s; messages a second`,
          length / seconds(),
          'at least',
          50,
        );
        checkFor(release, 'messages out of order within their game', receiver.countOutOfOrder(), 'under', 1);
      }),
    );
}
