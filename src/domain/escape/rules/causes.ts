/** How events name their causes. */
import type { Seat } from '../../engine/ruleset.js';
import { innermost } from '../../shared/stack.js';
import type { EventOf } from '../events.js';
import type { Position, RuleContext } from '../types.js';

/**
 * The card whose effect is being resolved. An effect runs in its card's frame, or in one frame just above it, such as a
 * wound or a boost's step. A landing that follows is not the card's doing, so it must not call this.
 */
export function causingCard({ stack }: Position): { byCard?: string } {
  const frame = stack.slice(-2).findLast(({ kind }) => kind === 'card');
  return frame?.kind === 'card' ? { byCard: frame.card } : {};
}

export type LoggedEffect = EventOf<'escape.effect-applied'>['effect'];

/** Logs an effect of the card being resolved, when no other event shows it at once. */
export function logApplied(context: RuleContext, boggart: string, effect: LoggedEffect, amount = 1): void {
  if (!context.inForce.logsEffectApplied) return;
  const { card } = innermost(context.stack, 'card');
  context.emit({ type: 'escape.effect-applied', boggart, byCard: card, effect, amount });
}

/** The player behind an event of the Ooze's own round, if it has one. */
export function oozePlayer({ world }: Position): { oozeSeat?: Seat } {
  return world.ooze.seat === null ? {} : { oozeSeat: world.ooze.seat };
}
