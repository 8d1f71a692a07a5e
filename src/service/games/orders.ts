/** A seat's secret standing orders. */
import type { Orders } from '../../contract/games.js';
import type { OrdersChange } from '../../contract/requests.js';
import { ordersOf, requireTenure } from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeAsSeat } from './change.js';
import { runTask } from './match-context.js';

export async function readOrders(service: Service, caller: Caller, gameId: string): Promise<Orders> {
  const request = await authenticate(service, caller, gameId);
  return ordersOf(requireTenure(requireVisibleGame(request), request.player));
}

export async function setOrders(service: Service, caller: Caller, gameId: string, body: OrdersChange): Promise<Orders> {
  const saved = await changeAsSeat(service, caller, { operation: 'orders', gameId, body }, (game, context, seat) =>
    runTask(game.host, match.setOrders(game, context, seat, body)),
  );
  return ordersOf(requireTenure(saved.game, saved.player));
}
