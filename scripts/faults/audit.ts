/** After the faults: checks every game against what its clients recorded, and with `turnkeep verify`. */
import { createLog } from '../../src/cli/log.js';
import type { Event, EventList } from '../../src/contract/events.js';
import type { GameRecord } from '../../src/contract/record.js';
import { catalog } from '../../src/domain/catalog.js';
import type { Database } from '../../src/persistence/database.js';
import { loadGame } from '../../src/persistence/load.js';
import { wholeLog } from '../../src/persistence/log.js';
import { openDatabase } from '../../src/persistence/open.js';
import type { PlayedGame } from './clients.js';
import { discrepancies } from './discrepancies.js';
import { killAll, verifyRecord } from './processes.js';
import { sendOrThrow } from './requests.js';
import { dataFolderOf, FAULT_LABELS, type Run } from './run.js';

interface FetchedGame extends PlayedGame {
  eventsBySeat: Event[][];
  /** Whether it finished and passed `turnkeep verify`. */
  isVerified: boolean;
}

type Figure = [label: string, count: number];

async function fetchEvents(run: Run, gameId: string, token: string): Promise<Event[]> {
  const events: Event[] = [];
  for (let after: number | null = 0; after !== null; ) {
    const path: string = `/v1/games/${gameId}/events?after=${after}&limit=1000`;
    const page = await sendOrThrow<EventList>(run, { path, token });
    events.push(...page.events);
    after = page.next;
  }
  return events;
}

async function fetchAndVerify(run: Run, played: PlayedGame): Promise<FetchedGame> {
  const { game, tokens } = played;
  const eventsBySeat = await Promise.all(tokens.map((token) => fetchEvents(run, game.id, token)));
  const record = await sendOrThrow<GameRecord>(run, { path: `/v1/games/${game.id}/export`, token: tokens[0] });
  const failure = await verifyRecord(run, JSON.stringify(record), game.seedHash);
  if (failure) run.findings.push(`Game ${game.id}: It fails turnkeep verify: ${failure}`);
  return { ...played, eventsBySeat, isVerified: record.status === 'finished' && !failure };
}

/** Reads the database directly, because an export does not distinguish a person's actions from standing orders. */
async function compareWithStored(run: Run, database: Database, games: FetchedGame[]): Promise<void> {
  for (const { game, sent, eventsBySeat } of games) {
    const stored = await loadGame(database, game.id);
    if (!stored) throw new Error(`Game ${game.id} was acknowledged and is not stored.`);
    const actions = (await wholeLog(database, stored)).filter(({ by }) => by === 'player');
    run.findings.push(...discrepancies(sent, actions, eventsBySeat).map((finding) => `Game ${game.id}: ${finding}`));
  }
  const storedGames = await database.prisma.game.count();
  if (storedGames !== games.length)
    run.findings.push(`${games.length} games were acknowledged, and ${storedGames} are stored.`);
}

/** Adds to the run's findings, and returns the figures to report. */
export async function audit(run: Run, played: PlayedGame[]): Promise<Figure[]> {
  const games: FetchedGame[] = [];
  for (const game of played) games.push(await fetchAndVerify(run, game));

  // Only one process at a time can open the embedded database.
  await killAll();
  const location = run.server ? { url: run.server.url } : { folder: dataFolderOf(run) };
  const database = await openDatabase(location, createLog('silent'));
  await compareWithStored(run, database, games).finally(() => database.close());

  const finished = catalog.map(
    ({ id }): Figure => [
      `Games of ${id} finished and verified`,
      games.filter(({ game, isVerified }) => isVerified && game.ruleset === id).length,
    ],
  );
  for (const [label, count] of finished)
    if (count === 0) run.findings.push(`${label}: none, so the run proves too little. Try a longer one.`);

  return [
    ...[...run.faultCounts].map(([fault, count]): Figure => [FAULT_LABELS[fault], count]),
    ['Requests retried', run.totals.retries],
    ['Actions acknowledged', run.totals.acknowledged],
    ...finished,
    ['Lines logged by the instances', run.totals.logLines],
  ];
}
