/** A seat's secret plan. */
import type { NewPlan, Plan } from '../../contract/plans.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { presentPlan } from '../../domain/match/present-plan.js';
import { requireTenure } from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeAsSeat } from './change.js';
import { runTask } from './match-context.js';
import { loadRules } from './rules.js';

async function showPlan({ database }: Service, game: GameModel, player: Player): Promise<Plan> {
  const { seat } = requireTenure(game, player);
  return presentPlan(game, await loadRules(database, game), seat);
}

export async function readPlan(service: Service, caller: Caller, gameId: string): Promise<Plan> {
  const request = await authenticate(service, caller, gameId);
  return showPlan(service, requireVisibleGame(request), request.player);
}

export async function setPlan(service: Service, caller: Caller, gameId: string, body: NewPlan): Promise<Plan> {
  const saved = await changeAsSeat(service, caller, { operation: 'plan', gameId, body }, (game, context, seat) =>
    runTask(game.host, match.setPlan(game, context, seat, body)),
  );
  return showPlan(service, saved.game, saved.player);
}

export async function dropPlan(service: Service, caller: Caller, gameId: string): Promise<void> {
  await changeAsSeat(service, caller, { operation: 'drop-plan', gameId, body: {} }, async (game, { now }, seat) =>
    match.dropPlan(game, now, seat),
  );
}
