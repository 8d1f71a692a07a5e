/** The turn and the last event of each game in a list. */
import type { Latest } from '../../contract/games.js';
import { eventsFor } from '../../domain/match/events.js';
import { withoutUndone } from '../../domain/match/history.js';
import type { GameHeader } from '../../domain/match/model.js';
import { isUnavailable } from '../../persistence/errors.js';
import { type LastEntries, lastEntriesOf } from '../../persistence/log.js';
import type { Service } from '../service.js';
import { nextTurnToRead } from './history.js';
import { loadRules } from './rules.js';

/** Enough to reach back to the start of nearly every turn. */
const ENTRIES_READ = 40;

async function latestIn({ database }: Service, game: GameHeader, last?: LastEntries): Promise<Latest | undefined> {
  if (last?.isCompacted) await nextTurnToRead(game);
  const entries = last?.read() ?? [];
  const events = eventsFor(game, await loadRules(database, game), withoutUndone(entries.toReversed()), null);
  const shown = events.findLast(({ weight }) => weight !== 'minor') ?? events.at(-1);
  const turn = events.findLast(({ startsTurn }) => startsTurn)?.startsTurn ?? null;
  return shown && { turn, text: shown.text, at: shown.at };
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
