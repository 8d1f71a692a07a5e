/** Tells a damaged game from a fault in Turnkeep. The thorough checks run only after a request has failed. */
import type { Event } from '../../contract/events.js';
import { Problem } from '../../contract/problem-error.js';
import { positionOf, promptsOf, type Rules } from '../../domain/engine/kernel.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import type { State } from '../../domain/engine/ruleset.js';
import { stateFormat } from '../../domain/engine/upgrade.js';
import type { GameModel } from '../../domain/match/model.js';
import { matchOf } from '../../domain/match/present.js';
import { seatsOf } from '../../domain/match/seats.js';
import { isUnavailable } from '../../persistence/errors.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { eventsBetween, gameAt } from './history.js';
import { loadRules } from './rules.js';

const STILL_LEAVE = 'Other games are not affected, and you can still leave this one.';
const DETAILS = {
  newer: 'This game was stored by a newer Turnkeep, and will work again once this server is upgraded.',
  pack: 'This game is damaged: its pack is missing or has been altered.',
  state: 'This game is damaged: its stored position cannot be read.',
  log: 'This game is damaged: part of its history cannot be read.',
};
export type Damage = keyof typeof DETAILS;

export const damaged = (damage: Damage) => new Problem('internal', `${DETAILS[damage]} ${STILL_LEAVE}`);

/** Catches the damage that would throw nothing, and so leave a game that waits on nobody. Cheap enough for every request. */
export function requirePlayable(game: GameModel, { ruleset }: Rules): void {
  const { id, status, state } = game;
  if (status !== 'active' && status !== 'finished') return;
  if (state !== null && game.stateFormat !== stateFormat(ruleset)) return;
  const { world, stack, outcome } = (state ?? {}) as Partial<State>;
  const hasKnownFrames = Array.isArray(stack) && stack.every((frame) => Object.hasOwn(ruleset.frames, frame?.kind));
  const fitsStatus = status === 'finished' ? outcome : stack?.length && !outcome;
  if (!world || !hasKnownFrames || !fitsStatus) throw new Error(`The state of game ${id} has the wrong shape`);
}

/** For a hook or a player's stream, which carry other games too and so must get past this one. */
export async function eventsOrNone(...asked: Parameters<typeof eventsBetween>): Promise<Event[]> {
  const [{ log }, game] = asked;
  return eventsBetween(...asked).catch((error) => {
    if (isUnavailable(error)) throw error;
    log.error({ err: error, gameId: game.id }, "A game's events could not be told");
    return [];
  });
}

async function holds(check: () => boolean | Promise<boolean>): Promise<boolean> {
  try {
    return await check();
  } catch (error) {
    if (isUnavailable(error)) throw error;
    return false;
  }
}

function isSoundState(game: GameModel, rules: Rules): boolean {
  requirePlayable(game, rules);
  if (game.state === null) return true;
  const { state } = matchOf(game, rules);
  const position = positionOf(rules, state);
  promptsOf(rules, state);
  for (const seat of seatsOf(game)) rules.ruleset.view(position, seat);
  return rules.ruleset.violations(position).length === 0;
}

async function isSoundLog(service: Service, game: GameModel, rules: Rules): Promise<boolean> {
  if (game.state !== null) await gameAt(service, game, rules, 1);
  await eventsBetween(service, game, null, { afterSeq: 0, lastSeq: game.lastSeq });
  return true;
}

/** What is wrong with a game that the caller may watch, if anything is. */
export async function damageIn(service: Service, caller: Caller, gameId: string): Promise<Damage | undefined> {
  const game = requireVisibleGame(await loadRequestContext(service, caller, gameId));
  const rules = await loadRules(service.database, game).catch((error) => {
    if (isUnavailable(error)) throw error;
  });
  if (!rules) return 'pack';
  if (game.stateFormat > stateFormat(rules.ruleset)) return 'newer';
  if (packIdOf(game.ruleset, rules.pack) !== game.packId) return 'pack';
  if (!(await holds(() => isSoundState(game, rules)))) return 'state';
  return (await holds(() => isSoundLog(service, game, rules))) ? undefined : 'log';
}
