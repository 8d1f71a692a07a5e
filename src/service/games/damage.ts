/** Distinguishes a damaged game from a bug. These checks run only after a request has failed. */
import type { Event } from '../../contract/events.js';
import { Problem } from '../../contract/problem-error.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import { stateFormat } from '../../domain/engine/upgrade.js';
import { gameAt } from '../../domain/match/history.js';
import { isValidState } from '../../domain/match/integrity.js';
import type { GameModel } from '../../domain/match/model.js';
import { isUnavailable } from '../../persistence/errors.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { eventsBetween, loadHistory } from './history.js';
import { loadRules } from './rules.js';

const REASSURANCE = 'Other games are not affected, and you can still leave this one.';
const DETAILS = {
  newer: 'This game was stored by a newer Turnkeep, and will work again once this server is upgraded.',
  pack: 'This game is damaged: its pack is missing or has been altered.',
  state: 'This game is damaged: its stored position cannot be read.',
  log: 'This game is damaged: part of its history cannot be read.',
};
export type Damage = keyof typeof DETAILS;

export const damaged = (damage: Damage) => new Problem('internal', `${DETAILS[damage]} ${REASSURANCE}`);

/** For hooks and players' streams, where one damaged game must not block the others. */
export async function eventsOrNone(...args: Parameters<typeof eventsBetween>): Promise<Event[]> {
  const [{ log }, game] = args;
  return eventsBetween(...args).catch((error) => {
    if (isUnavailable(error)) throw error;
    log.error({ err: error, gameId: game.id }, "A game's events could not be rendered");
    return [];
  });
}

async function passes(check: () => boolean | Promise<boolean>): Promise<boolean> {
  try {
    return await check();
  } catch (error) {
    if (isUnavailable(error)) throw error;
    return false;
  }
}

async function isValidLog(service: Service, game: GameModel, rules: Rules): Promise<boolean> {
  if (game.state !== null) gameAt(game, rules, await loadHistory(service, game, 1), 1);
  await eventsBetween(service, game, null, { afterSeq: 0, lastSeq: game.lastSeq });
  return true;
}

/** What is wrong with a game that the caller may watch, if anything is. */
export async function findDamage(service: Service, caller: Caller, gameId: string): Promise<Damage | undefined> {
  const game = requireVisibleGame(await loadRequestContext(service, caller, gameId));
  const rules = await loadRules(service.database, game).catch((error) => {
    if (isUnavailable(error)) throw error;
  });
  if (!rules) return 'pack';
  if (game.stateFormat > stateFormat(rules.ruleset)) return 'newer';
  if (packIdOf(game.ruleset, rules.pack) !== game.packId) return 'pack';
  if (!(await passes(() => isValidState(game, rules)))) return 'state';
  return (await passes(() => isValidLog(service, game, rules))) ? undefined : 'log';
}
