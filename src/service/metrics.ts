/** An instance's Prometheus metrics. Every label value comes from a fixed set, and none names a game or a player. */
import { setTimeout as pause } from 'node:timers/promises';
import { Counter, Gauge, Registry } from 'prom-client';
import { catalog } from '../domain/catalog.js';
import { STAND_INS } from '../domain/engine/autoplay.js';
import type { LogEntry } from '../domain/match/model.js';
import { type Backlog, readBacklog } from '../persistence/backlog.js';
import type { Database } from '../persistence/database.js';

const SHED_REASONS = ['requests', 'pictures', 'connections'] as const;

export interface Metrics {
  registry: Registry;
  countActions(ruleset: string, moves: LogEntry[]): void;
  conflicts: Counter;
  damaged: Counter;
  repairedReads: Counter;
  shed: Counter<'reason'>;
  databaseUp: Gauge;
  /** Reads the figures that come from the database. If it is slow or unreachable, they are left out. */
  refresh(now: Date): Promise<void>;
}

const BACKLOG_WAIT_MS = 2000;
const BACKLOG_GAUGES: [keyof Backlog, name: string, help: string][] = [
  ['dueDeliveries', 'outbox_due_deliveries', 'Deliveries that are due and not yet sent.'],
  ['outboxLagSeconds', 'outbox_lag_seconds', 'How long the oldest ready delivery has waited for a sender.'],
  ['overdueGames', 'overdue_clocks', "Games whose deadline, reminder or bot's move is more than 5 seconds late."],
  ['overdueSeconds', 'overdue_clock_seconds', 'How late the most overdue game is.'],
];

export function createMetrics(database: Database): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `turnkeep_${name}`, help, registers: [registry] });

  const actions = new Counter({ ...named('actions_total', 'Actions stored.'), labelNames: ['ruleset', 'by'] });
  const shed = new Counter({ ...named('shed_requests_total', 'Requests shed for overload.'), labelNames: ['reason'] });
  const databaseUp = new Gauge(named('database_up', '0 while this instance cannot reach the database.'));
  const gauges = BACKLOG_GAUGES.map(([field, name, help]) => ({ field, gauge: new Gauge(named(name, help)) }));

  // Start each series at 0, or `rate` would miss its first increment.
  for (const { id } of catalog) for (const by of ['player', 'bot', ...STAND_INS]) actions.inc({ ruleset: id, by }, 0);
  for (const reason of SHED_REASONS) shed.inc({ reason }, 0);
  databaseUp.set(1);

  let reading: Promise<Backlog | undefined> | undefined;

  return {
    registry,
    conflicts: new Counter(named('write_conflicts_total', 'Writes that conflicted with another and were not stored.')),
    damaged: new Counter(named('damaged_game_requests_total', 'Requests that failed on a damaged game.')),
    repairedReads: new Counter(
      named('repaired_game_reads_total', 'Reads of a game in which damaged fields were replaced.'),
    ),
    shed,
    databaseUp,
    countActions(ruleset, moves) {
      // Whether standing orders or the player answered is secret, and anyone may read the metrics.
      for (const { by } of moves) if (by) actions.inc({ ruleset, by: by === 'orders' ? 'player' : by });
    },
    async refresh(now) {
      // Concurrent scrapes share one query, so they use only one connection.
      reading ??= readBacklog(database, now)
        .catch(() => undefined)
        .finally(() => {
          reading = undefined;
        });
      const backlog = await Promise.race([reading, pause(BACKLOG_WAIT_MS, undefined, { ref: false })]);
      for (const { field, gauge } of gauges) {
        if (backlog) gauge.set(backlog[field]);
        else gauge.remove({});
      }
    },
  };
}
