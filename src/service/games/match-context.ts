/** What the server supplies to the pure match core: rules, the time, random ids, and a way to run long tasks. */
import { randomBytes } from 'node:crypto';
import type { Rules } from '../../domain/engine/kernel.js';
import type { MatchContext } from '../../domain/match/change.js';
import { requirePlayable } from '../../domain/match/integrity.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import type { Task } from '../../domain/match/task.js';
import type { Origin } from '../../domain/match/transitions/index.js';
import { newId } from '../ids.js';
import { nextTurn } from '../scheduler.js';
import type { Service } from '../service.js';
import { loadRules } from './rules.js';

export function matchContextFor({ now, botMovesAtOnce }: Service, rules: Rules): MatchContext {
  return { rules, now: now(), maxAutomaticMoves: botMovesAtOnce };
}

/** Throws if the game's pack or state is damaged. */
export async function loadMatchContext(service: Service, game: GameModel): Promise<MatchContext> {
  const rules = await loadRules(service.database, game);
  requirePlayable(game, rules);
  return matchContextFor(service, rules);
}

export function newOrigin(host: Player): Origin {
  return { host, id: newId(), invite: newId(), randomSeed: randomBytes(32).toString('hex') };
}

/** Each time that the task yields, it waits for the next turn of the account that hosts its game. */
export async function runTask<Result>(host: Player, task: Task<Result>): Promise<Result> {
  let step = task.next();
  while (!step.done) {
    await nextTurn(host.accountId);
    step = task.next();
  }
  return step.value;
}
