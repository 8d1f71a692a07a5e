/** A boggart's death, by any cause (E18, E30, E35). */
import type { EventOf } from '../events.js';
import type { Boggart } from '../state.js';
import type { RuleContext } from '../types.js';
import { goodsAt } from './figures.js';
import { setGoods } from './goods.js';

const FATES = { wounds: 'killed', fall: 'killed', swallowed: 'swallowed', time: 'lost' } as const;

type Death = EventOf<'escape.died'>;

export function kill(
  context: RuleContext,
  boggart: Boggart,
  cause: Death['cause'],
  by: Pick<Death, 'attacker' | 'byCard' | 'oozeSeat'> = {},
): void {
  const { world } = context;
  const { id, square, goods } = boggart;
  if (cause === 'swallowed') world.goodsEaten += goods;
  else setGoods(world, square, goodsAt(world, square) + goods);
  Object.assign(boggart, { status: FATES[cause], health: 0, shields: 0, goods: 0 });
  context.emit({ type: 'escape.died', figure: id, cause, square, goods, ...by });
}
