/** The party wins or loses as one (D31, D32). */
import { finish } from '../../engine/next.js';
import type { EventOf } from '../events.js';
import type { Next, RuleContext } from '../types.js';

export function endGame({ world, stack }: RuleContext, ending: EventOf<'dungeon.finished'>['ending']): Next {
  // A snack can end the game before it has been burned.
  world.burnPile.push(...stack.flatMap((frame) => (frame.kind === 'discard' ? [frame.card] : [])));
  world.turn = null;
  const winners = ending === 'won' ? world.party.map(({ seat }) => seat) : [];
  return finish(winners, { type: 'dungeon.finished', ending, boss: world.boss.id, round: world.round });
}
