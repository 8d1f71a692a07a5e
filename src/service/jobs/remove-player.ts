/**
 * Removing a player. It is locked out at once, and then taken out of its games in batches. Each step uses the game's
 * optimistic lock, so any number of processes may work on one removal, and a server finishes one that was cut off.
 */
import {
  anonymized,
  messagesRemovedOf,
  remainingPlayers,
  stillSeated,
  withNewHost,
} from '../../domain/match/anonymize.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import * as match from '../../domain/match/transitions/index.js';
import { loadGame } from '../../persistence/load.js';
import { talkEntries } from '../../persistence/log.js';
import { saveRedacted } from '../../persistence/redaction.js';
import {
  claimRemoval,
  countHooksOf,
  countRemainingSubPlayers,
  deletePlayers,
  findPlayerSummary,
  gameIdsOf,
  lockOut,
  type PlayerSummary,
  releaseRemoval,
} from '../../persistence/removal.js';
import { saveChange } from '../games/change.js';
import { runDueWork } from '../games/due.js';
import { announceIfCurrent, deleteAndDisconnect, writeToGame } from '../games/moderation.js';
import { findRules } from '../games/rules.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { DISCONNECT, readerTopic } from '../signals.js';

const BATCH = { games: 20, players: 200 };
const RETRY_AFTER_MS = 30_000;

export interface RemovalPlan {
  player: PlayerSummary;
  subPlayers: number;
  hooks: number;
  /** Games with nobody else in them; open games that they will leave; games that only lose their name. */
  games: Record<'deleted' | 'left' | 'unnamed', number>;
}

export async function planRemoval({ database }: Service, id: string): Promise<RemovalPlan | undefined> {
  const player = await findPlayerSummary(database, id);
  if (!player) return undefined;

  const games = { deleted: 0, left: 0, unnamed: 0 };
  for (const gameId of await gameIdsOf(database, id)) {
    const game = await loadGame(database, gameId);
    if (!game) continue;
    if (remainingPlayers(game, id).length === 0) games.deleted += 1;
    else games[stillSeated(game, id) ? 'left' : 'unnamed'] += 1;
  }
  const subPlayers = await countRemainingSubPlayers(database, id);
  return { player, subPlayers, hooks: await countHooksOf(database, id), games };
}

/** What they wrote as host is removed in the same write, because afterwards it would count as the new host's. */
async function handOver({ database }: Service, game: GameModel, host: Player, id: string): Promise<void> {
  await saveRedacted(database, withNewHost(game, host), messagesRemovedOf(game, await talkEntries(database, game), id));
}

/** The bot that takes the seat moves in a second write, so that a damaged game can still be left. */
async function leave(service: Service, game: GameModel, player: Player): Promise<void> {
  const change = match.leave(game, service.now(), player);
  if (!(await saveChange(service, change, null)) || change.game.status !== 'active') return;
  await runDueWork(service, game.id).catch((error) =>
    service.log.error({ err: error, gameId: game.id }, 'A game was left but could not be continued'),
  );
}

async function anonymize(service: Service, game: GameModel, id: string): Promise<boolean> {
  const { database } = service;
  // A missing pack must not stop a removal.
  const rules = await findRules(database, game.ruleset, game.packId);
  const entries = messagesRemovedOf(game, await talkEntries(database, game), id);
  if (!(await saveRedacted(database, anonymized(game, rules, id), entries))) return false;
  await announceIfCurrent(service, game, 'player-removed');
  return true;
}

/** Takes the next step for this game. Returns true once nothing of the player is left in it. */
async function removeFromGame(service: Service, game: GameModel, id: string): Promise<boolean> {
  const [nextHost] = remainingPlayers(game, id);
  const seated = stillSeated(game, id);

  if (!nextHost) return deleteAndDisconnect(service, game);
  if (nextHost.id !== game.host.id) await handOver(service, game, nextHost, id);
  else if (seated) await leave(service, game, seated);
  else return anonymize(service, game, id);
  return false;
}

export async function startRemoval({ database, signals, now }: Service, id: string): Promise<void> {
  await lockOut(database, id, now());
  signals.publish(DISCONNECT, [readerTopic(id)]);
}

/** Does one batch. Returns undefined if a request in flight has put the player back into a game. */
export async function continueRemoval(service: Service, id: string): Promise<'done' | 'more' | undefined> {
  const { database } = service;
  const batch = await gameIdsOf(database, id, BATCH.games);
  // A game that fails does not hold up the others.
  const errors: unknown[] = [];
  for (const gameId of batch)
    await writeToGame(service, gameId, (game) => removeFromGame(service, game, id)).catch((error) =>
      errors.push(error),
    );
  if (errors.length > 0) throw errors[0];

  const remaining = await gameIdsOf(database, id, BATCH.games);
  if (remaining.length > 0) return remaining.every((gameId) => batch.includes(gameId)) ? undefined : 'more';
  const isGone = await deletePlayers(database, id, BATCH.players);
  if (isGone === undefined) return undefined;
  return isGone ? 'done' : 'more';
}

/** Returns once the player is gone. */
export async function removePlayer(service: Service, id: string): Promise<void> {
  await startRemoval(service, id);
  while ((await retryOnConflict(() => continueRemoval(service, id))) === 'more');
}

/** The background job. Returns whether there was an unfinished removal. One that fails is retried later. */
export async function continueOneRemoval(service: Service): Promise<boolean> {
  const { database, now, log } = service;
  const playerId = await claimRemoval(database, now(), new Date(now().getTime() + RETRY_AFTER_MS));
  if (playerId === undefined) return false;
  try {
    if ((await continueRemoval(service, playerId)) === 'more') await releaseRemoval(database, playerId, now());
  } catch (error) {
    log.error({ err: error, playerId }, 'A removal could not be continued');
  }
  return true;
}
