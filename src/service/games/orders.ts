/** A seat's secret standing orders. */
import type { Orders } from '../../contract/games.js';
import type { OrdersChange } from '../../contract/requests.js';
import type { Tenure } from '../../domain/match/model.js';
import { requireNotOver, requireTenure } from '../../domain/match/seats.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeAsSeat } from './seated.js';

const ordersOf = ({ reactions, autopilot }: Tenure): Orders => ({ reactions, autopilot });

export async function readOrders(service: Service, caller: Caller, gameId: string): Promise<Orders> {
  const visit = await authenticate(service, caller, gameId);
  return ordersOf(requireTenure(requireVisibleGame(visit), visit.player));
}

/** The new orders also answer a question that is open now. */
export async function setOrders(service: Service, caller: Caller, gameId: string, body: OrdersChange): Promise<Orders> {
  const intent = { operation: 'orders', gameId, body };
  const { game, player } = await changeAsSeat(service, caller, intent, ({ draft, tenure }) => {
    requireNotOver(draft.game);
    draft.changedTenures.add(Object.assign(tenure, body));
  });
  return ordersOf(requireTenure(game, player));
}
