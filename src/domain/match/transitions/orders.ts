/** Changing a seat's standing orders. */
import type { OrdersChange } from '../../../contract/requests.js';
import type { Seat } from '../../engine/ruleset.js';
import { draftForSeat } from '../attendance.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf } from '../draft.js';
import type { GameModel } from '../model.js';
import { requireHolder, requireNotOver } from '../seats.js';
import type { Task } from '../task.js';

/** The new orders also answer a prompt that is open now. */
export function* setOrders(game: GameModel, context: MatchContext, seat: Seat, orders: OrdersChange): Task<Change> {
  requireNotOver(game);
  const draft = draftForSeat(game, context.now, seat);
  draft.changedTenures.add(Object.assign(requireHolder(draft.game, seat), orders));
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
