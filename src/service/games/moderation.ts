/** An operator's changes to one game. Each uses the game's optimistic lock, so servers may keep running. */
import { Problem } from '../../contract/problem-error.js';
import type { Change } from '../../domain/match/change.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { messagesIn, type TalkMessage, withMessagesRemoved } from '../../domain/match/messages.js';
import { type GameModel, isOver } from '../../domain/match/model.js';
import { followersOf } from '../../domain/match/seats.js';
import type { Redaction } from '../../domain/match/table-events.js';
import * as match from '../../domain/match/transitions/index.js';
import { distinct } from '../../domain/shared/deck.js';
import { loadGame } from '../../persistence/load.js';
import { talkEntries } from '../../persistence/log.js';
import { deleteGame, saveRedacted } from '../../persistence/redaction.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { DISCONNECT } from '../signals.js';
import { saveChange } from './change.js';
import { unseatedFollowersOf } from './news.js';

/** Tries `write` on the game as it is now, until it succeeds or the game has been deleted. */
export async function writeToGame(
  { database }: Service,
  gameId: string,
  write: (game: GameModel) => Promise<boolean>,
): Promise<void> {
  await retryOnConflict(async () => {
    const game = await loadGame(database, gameId);
    return !game || (await write(game)) || undefined;
  });
}

function applyToGame(service: Service, gameId: string, transition: (game: GameModel) => Change): Promise<void> {
  return writeToGame(service, gameId, (game) => saveChange(service, transition(game), null));
}

export function moderateGame(service: Service, gameId: string, moderation: match.Moderation): Promise<void> {
  return applyToGame(service, gameId, (game) => match.moderate(game, service.now(), moderation));
}

/**
 * A deleted game has no log to tell of it, so the streams that carried it are ended and their clients look again.
 * False if a request wrote the game first.
 */
export async function deleteAndDisconnect({ database, signals }: Service, game: GameModel): Promise<boolean> {
  if (!(await deleteGame(database, game))) return false;
  const followers = [...followersOf(game.tenures), ...unseatedFollowersOf({ game, before: game })];
  for (const topic of distinct([game.id, ...followers])) signals.publish(DISCONNECT, [topic]);
  return true;
}

export function deleteGameForAll(service: Service, gameId: string): Promise<void> {
  return writeToGame(service, gameId, (game) => deleteAndDisconnect(service, game));
}

function announce(service: Service, gameId: string, cause: Redaction): Promise<void> {
  return applyToGame(service, gameId, (game) => match.announceRedaction(game, service.now(), cause));
}

/** A player may have thousands of old games. Nobody has those open, and an event in each would flood hooks. */
export async function announceIfCurrent(service: Service, game: GameModel, cause: Redaction): Promise<void> {
  if (!isOver(game) || service.now().getTime() - game.updatedAt.getTime() < DAY_MS)
    await announce(service, game.id, cause);
}

export async function listMessages({ database }: Service, game: GameModel): Promise<TalkMessage[]> {
  return messagesIn(game, await talkEntries(database, game));
}

/** Deliveries and receipts store only ranges of the log, so the log holds the only copy of the text. */
export async function removeMessage(service: Service, gameId: string, seq: number): Promise<void> {
  await writeToGame(service, gameId, async (game) => {
    const log = await talkEntries(service.database, game);
    const message = messagesIn(game, log).find((candidate) => candidate.seq === seq);
    if (!message) throw new Problem('not-found', `Event ${seq} is not a message.`);
    return saveRedacted(service.database, game, withMessagesRemoved(log, [message]));
  });
  await announce(service, gameId, 'message-removed');
}
