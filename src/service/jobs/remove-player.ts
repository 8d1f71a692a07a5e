/** Removing a player for an operator. Each step is a guarded write, so servers may keep running, and it can be rerun. */

import { Problem } from '../../contract/problem-error.js';
import { findRuleset } from '../../domain/catalog.js';
import { sha256 } from '../../domain/engine/chance.js';
import { resultOf } from '../../domain/match/draft.js';
import { isTableEvent } from '../../domain/match/events.js';
import type { GameModel, LogEntry, Player } from '../../domain/match/model.js';
import { matchOf } from '../../domain/match/present.js';
import { currentPeople } from '../../domain/match/seats.js';
import { loadGame } from '../../persistence/load.js';
import { wholeLog } from '../../persistence/log.js';
import {
  countHooksOf,
  deleteFamily,
  deleteGame,
  type Found,
  familyOf,
  gameIdsOf,
  lockOut,
  saveHost,
  saveUnnamed,
} from '../../persistence/removal.js';
import { loadRules } from '../games/rules.js';
import { leaveGame } from '../games/seating.js';
import { newId } from '../ids.js';
import { tokenFrom } from '../players/accounts.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';

const REMOVED_NAME = 'Removed player';
const REMOVED_TALK = '(removed)';

export interface RemovalPlan {
  player: Found;
  subPlayers: number;
  hooks: number;
  /** Games with nobody else in them; open games that they will leave; games that only lose their name. */
  games: Record<'deleted' | 'left' | 'unnamed', number>;
}

/** The player who is removed, or one of its sub-players. */
const goes = (player: Player | null, id: string): player is Player => player?.id === id || player?.accountId === id;

/** Who else has a stake in the game: its host, those seated, and those who have played, in that order. */
function othersIn(game: GameModel, id: string): Player[] {
  const tenures = [...currentPeople(game), ...game.tenures.filter(({ toVersion }) => toVersion)];
  const people = [game.host, ...tenures.flatMap(({ player }) => player ?? [])];
  return people.filter(({ id: other, accountId }) => other !== id && accountId !== id);
}

function stillSeated(game: GameModel, id: string): Player | undefined {
  if (game.status !== 'lobby' && game.status !== 'active') return undefined;
  return currentPeople(game)
    .map(({ player }) => player)
    .find((player) => goes(player, id));
}

export async function planRemoval({ database }: Service, id: string): Promise<RemovalPlan | undefined> {
  const family = await familyOf(database, id);
  const player = family.find((member) => member.id === id);
  if (!player) return undefined;

  const games = { deleted: 0, left: 0, unnamed: 0 };
  for (const gameId of await gameIdsOf(database, id)) {
    const game = await loadGame(database, gameId);
    if (!game) continue;
    if (othersIn(game, id).length === 0) games.deleted += 1;
    else games[stillSeated(game, id) ? 'left' : 'unnamed'] += 1;
  }
  return { player, subPlayers: family.length - 1, hooks: await countHooksOf(database, id), games };
}

/** The host wrote the game's name, so that goes too. Its tag and its origin are for the host's account alone. */
function handOver({ database }: Service, game: GameModel, heir: Player): Promise<boolean> {
  const name = findRuleset(game.ruleset)?.name ?? game.ruleset;
  const forgotten = heir.accountId !== game.host.accountId && { ref: null, forkOf: null };
  return saveHost(database, { ...game, host: heir, name, ...forgotten });
}

/** The summary is the one stored sentence with names in it. A game that the rules cannot open gets a plain one. */
async function resultAnew({ database }: Service, game: GameModel): Promise<GameModel['result']> {
  if (!game.result) return null;
  try {
    const rules = await loadRules(database, game);
    const { outcome } = matchOf(game, rules).state;
    if (outcome) return resultOf(game, rules, outcome);
  } catch {}
  return { ...game.result, summary: 'The game is over.' };
}

/** A message keeps its place in the log, so that no event's number changes. */
function silence(move: LogEntry, tenures: number[]): boolean {
  // A damaged entry must not stop a removal.
  const events = Array.isArray(move.events) ? move.events.filter((event) => typeof event?.type === 'string') : [];
  const talk = events.filter(
    (event) => isTableEvent(event) && event.type === 'game.message' && tenures.includes(event.tenure),
  );
  for (const event of talk) Object.assign(event, { text: REMOVED_TALK });
  return talk.length > 0;
}

async function unname(service: Service, game: GameModel, id: string): Promise<boolean> {
  const theirs = game.tenures.filter(({ player }) => goes(player, id));
  for (const tenure of theirs) Object.assign(tenure, { player: null, name: REMOVED_NAME });
  const numbers = theirs.map(({ number }) => number);
  const silenced = (await wholeLog(service.database, game)).filter((move) => silence(move, numbers));
  return saveUnnamed(service.database, { ...game, result: await resultAnew(service, game) }, silenced);
}

/** Shuts the player out with a token that nobody else knows. */
async function takeOver({ database }: Service, playerId: string): Promise<string> {
  const token = tokenFrom(newId(), newId());
  await lockOut(database, playerId, sha256(token));
  return token;
}

async function leaveFor(service: Service, player: Player, gameId: string): Promise<void> {
  const caller = { token: await takeOver(service, player.id), as: null, idempotencyKey: null };
  await leaveGame(service, caller, gameId).catch((error) => {
    if (!(error instanceof Problem && error.body.code === 'game-over')) throw error;
  });
}

/** Does the next thing that the game needs. Gives true once nothing of the player is left in it. */
async function stepOutOf(service: Service, gameId: string, id: string): Promise<true | undefined> {
  const game = await loadGame(service.database, gameId);
  if (!game) return true;
  const [heir] = othersIn(game, id);
  const seated = stillSeated(game, id);

  if (!heir) return (await deleteGame(service.database, game)) || undefined;
  if (heir.id !== game.host.id) await handOver(service, game, heir);
  else if (seated) await leaveFor(service, seated, gameId);
  else return (await unname(service, game, id)) || undefined;
  return undefined;
}

export async function removePlayer(service: Service, id: string): Promise<void> {
  await takeOver(service, id);
  await retryOnConflict(async () => {
    for (const gameId of await gameIdsOf(service.database, id))
      await retryOnConflict(() => stepOutOf(service, gameId, id));
    return (await deleteFamily(service.database, id)) || undefined;
  });
}
