/** The turn and the last event of each game in a list. */
import type { Latest } from '../../contract/games.js';
import { eventsFor } from '../../domain/match/events.js';
import { withoutUndone } from '../../domain/match/history.js';
import type { GameHeader, LoggedEvents } from '../../domain/match/model.js';
import { isUnavailable } from '../../persistence/errors.js';
import { lastEntriesOf } from '../../persistence/log.js';
import type { Service } from '../service.js';
import { loadRules } from './rules.js';

/** Enough to reach back to the start of nearly every turn. */
const ENTRIES_READ = 40;

async function latestIn(
  { database }: Service,
  game: GameHeader,
  readEntries?: () => LoggedEvents[],
): Promise<Latest | undefined> {
  const entries = readEntries?.() ?? [];
  const events = eventsFor(game, await loadRules(database, game), withoutUndone(entries.toReversed()), null);
  const last = events.findLast(({ weight }) => weight !== 'minor') ?? events.at(-1);
  const turn = events.findLast(({ startsTurn }) => startsTurn)?.startsTurn ?? null;
  return last && { turn, text: last.text, at: last.at };
}

/** In the order of `games`. A damaged game has none, and does not fail the list. */
export async function latestOf(service: Service, games: GameHeader[]): Promise<(Latest | undefined)[]> {
  const entries = await lastEntriesOf(service.database, games, ENTRIES_READ);
  const latest: (Latest | undefined)[] = [];
  for (const game of games) {
    const found = await latestIn(service, game, entries.get(game.id)).catch((error) => {
      if (isUnavailable(error)) throw error;
      return undefined;
    });
    latest.push(found);
  }
  return latest;
}
