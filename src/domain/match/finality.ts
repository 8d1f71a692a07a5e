/** Whether a move could be undone, worked out before it is made. */
import { answersAtOnce, type Driver } from '../engine/autoplay.js';
import { fastChance } from '../engine/chance.js';
import { act, awaitedPrompts, promptsOf, type Rules } from '../engine/kernel.js';
import type { Seat, Types } from '../engine/ruleset.js';
import type { Snapshot } from '../engine/snapshot.js';
import { letsOtherReact, reveals } from '../engine/undo.js';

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
  const playsForcedMoves = driverOf?.(seat).forcedMoves === 'auto';
  if (known || (known === false && !playsForcedMoves)) return known;

  // The game's own seed is not used, so the trial cannot show a coming roll.
  const chance = fastChance(0);
  const step = act(rules, snapshot.state, seat, action, chance, false);
  if ('refused' in step) throw new Error(`${rules.ruleset.id} refused an action that it offers`);
  if (chance.wasUsed() || reveals(rules, snapshot.state, step.state)) return true;

  const prompts = (playsForcedMoves ? promptsOf : awaitedPrompts)(rules, step.state);
  return prompts.some((prompt) => {
    if (letsOtherReact(prompt, seat)) return true;
    const driver = driverOf?.(prompt.seat);
    return driver !== undefined && (driver.bot !== null || prompt.seat === seat) && answersAtOnce(prompt, driver);
  });
}
