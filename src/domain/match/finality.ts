/** Whether a move could be undone, worked out before it is made. */
import { answersAtOnce, type Driver } from '../engine/autoplay.js';
import { seededChance } from '../engine/chance.js';
import { act, cachedPrompts, type Rules } from '../engine/kernel.js';
import type { Seat, Types } from '../engine/ruleset.js';
import type { Snapshot } from '../engine/snapshot.js';
import { barrierIn } from '../engine/undo.js';

export interface DrivenPosition {
  rules: Rules;
  snapshot: Snapshot;
  /** Who decides for each seat. Default: a person who is asked everything. */
  driverOf?: (seat: Seat) => Driver;
}

/**
 * True if the move meets a barrier, or if a bot or the seat's own standing orders would move next. Other people's orders
 * and plans are secret, so they are not counted. `known` is the ruleset's answer, if it has one.
 */
export function isFinal(
  { rules, snapshot, driverOf }: DrivenPosition,
  seat: Seat,
  action: Types['action'],
  known?: boolean,
): boolean {
  if (known || (known === false && driverOf?.(seat).forcedMoves !== 'auto')) return known;

  // The game's own seed is not used, so the trial cannot show a coming roll.
  const chance = seededChance('trial', 'final');
  const step = act(rules, snapshot.state, seat, action, chance);
  if ('refused' in step) throw new Error(`${rules.ruleset.id} refused an action that it offers`);
  const played = { snapshot: { ...snapshot, state: step.state }, events: step.events, drawn: chance.drawn };
  if (barrierIn(rules, snapshot.state, seat, played)) return true;
  if (!driverOf) return false;
  return cachedPrompts(rules, step.state).some((prompt) => {
    const driver = driverOf(prompt.seat);
    return (driver.bot !== null || prompt.seat === seat) && answersAtOnce(prompt, driver);
  });
}
