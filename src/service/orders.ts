/** A seat's secret standing orders. */
import type { Orders } from '../contract/games.js';
import { changeGame } from './change.js';
import { draftOf, settle } from './draft.js';
import { rulesOf } from './packs.js';
import { requireNotOver, requireTenure } from './seats.js';
import type { Service } from './service.js';
import { type Caller, signedIn, watched } from './visit.js';

export async function readOrders(service: Service, caller: Caller, gameId: string): Promise<Orders> {
  const visit = await signedIn(service, caller, gameId);
  return { reactions: requireTenure(watched(visit), visit.player).reactions };
}

/** The new orders also answer a question that is open now. */
export async function setOrders(service: Service, caller: Caller, gameId: string, orders: Orders): Promise<Orders> {
  await changeGame(service, caller, { operation: 'orders', gameId, body: orders }, async (visit) => {
    const draft = draftOf(watched(visit), service.now());
    const tenure = requireTenure(draft.game, visit.player);
    requireNotOver(draft.game);
    tenure.reactions = orders.reactions;
    draft.changedTenures.add(tenure);
    await settle(draft, await rulesOf(service.database, draft.game), service.botMovesAtOnce);
    return draft;
  });
  return orders;
}
