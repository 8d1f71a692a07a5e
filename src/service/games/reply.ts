/** The replies to requests that change a game. */
import type { ActionResult } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import type { Change } from '../../domain/match/change.js';
import { eventsFor } from '../../domain/match/events.js';
import type { GameModel, LogEntry, Player } from '../../domain/match/model.js';
import { presentGame } from '../../domain/match/present.js';
import type { Service } from '../service.js';
import { eventsBetween } from './history.js';
import { loadRules } from './rules.js';

/** What is stored with an idempotency key: the range of events that the request made, and the rest of its reply. */
export type Receipt = { afterSeq: number; lastSeq: number } & Change['replayData'];

export interface SavedChange {
  player: Player;
  game: GameModel;
  receipt: Receipt;
  /** Null for a retried request, whose entries have to be read from the log. */
  entries: LogEntry[] | null;
}

export async function showGame(
  service: Service,
  { game, player }: Pick<SavedChange, 'game' | 'player'>,
): Promise<Game> {
  return presentGame(game, await loadRules(service.database, game), player, service.now());
}

/** The game as it stands, and the events that the change made. */
export async function showChange(service: Service, saved: SavedChange): Promise<ActionResult> {
  const { game, player, receipt, entries } = saved;
  const rules = await loadRules(service.database, game);
  const shown = presentGame(game, rules, player, service.now());
  const events = entries
    ? eventsFor(game, rules, entries, shown.you)
    : await eventsBetween(service, game, player, receipt);
  return { game: shown, events, ...(receipt.stopped && { stopped: receipt.stopped }) };
}
