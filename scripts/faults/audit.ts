/** After the faults: checks every game against its clients' notes, and with `turnkeep verify`. */
import type { Event, EventList } from '../../src/contract/events.js';
import type { GameRecord } from '../../src/contract/record.js';
import { catalog } from '../../src/domain/catalog.js';
import { loadGame } from '../../src/persistence/load.js';
import { wholeLog } from '../../src/persistence/log.js';
import type { Played } from './clients.js';
import { discrepancies } from './discrepancies.js';
import { faultInRecord } from './processes.js';
import { obtain } from './requests.js';
import { FAULTS, type Fault, type Run } from './run.js';

async function storyFor(run: Run, gameId: string, token: string): Promise<Event[]> {
  const events: Event[] = [];
  for (let after: number | null = 0; after !== null; ) {
    const page: EventList = await obtain(run, { path: `/v1/games/${gameId}/events?after=${after}&limit=1000`, token });
    events.push(...page.events);
    after = page.next;
  }
  return events;
}

/** Says whether the game is finished and verified. */
async function auditGame(run: Run, { game: { id, seedHash }, tokens, sent }: Played): Promise<boolean> {
  const game = await loadGame(run.database, id);
  if (!game) throw new Error(`Game ${id} was acknowledged and is not stored.`);
  // The log is read directly, since an export does not tell a person's action from one of standing orders.
  const stored = (await wholeLog(run.database, game)).filter(({ by }) => by === 'player');
  const stories = await Promise.all(tokens.map((token) => storyFor(run, id, token)));
  const findings = discrepancies(sent, stored, stories);

  const record = await obtain<GameRecord>(run, { path: `/v1/games/${id}/export`, token: tokens[0] });
  const fault = await faultInRecord(run, JSON.stringify(record), seedHash);
  if (fault) findings.push(`It fails turnkeep verify: ${fault}`);
  run.findings.push(...findings.map((finding) => `Game ${id}: ${finding}`));
  return record.status === 'finished' && !fault;
}

/** Adds to the run's findings, and gives the figures to report. */
export async function audit(run: Run, games: Played[]): Promise<Record<string, number>> {
  const verified: Played[] = [];
  for (const played of games) if (await auditGame(run, played)) verified.push(played);

  const storedGames = await run.database.prisma.game.count();
  if (storedGames !== games.length)
    run.findings.push(`${games.length} games were acknowledged, and ${storedGames} are stored.`);

  const finished = catalog.map(({ id }): [string, number] => [
    `Games of ${id} finished and verified`,
    verified.filter(({ game }) => game.ruleset === id).length,
  ]);
  const faults = Object.entries(FAULTS).map(([fault, label]): [string, number] => [label, run.faults[fault as Fault]]);
  for (const [label, count] of [...faults, ...finished])
    if (count === 0) run.findings.push(`${label}: none, so the run proves too little. Try a longer one.`);

  const sent = games.flatMap((played) => played.sent);
  return {
    ...Object.fromEntries(faults),
    'Requests sent again': run.totals.retries,
    'Actions acknowledged': sent.filter(({ fate }) => fate === 'acknowledged').length,
    ...Object.fromEntries(finished),
    'Lines logged by the instances': run.totals.logLines,
  };
}
