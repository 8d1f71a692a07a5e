/** The frame of every change that a seat's holder asks for. */
import type { Rules } from '../../domain/engine/kernel.js';
import { attend, attendanceOf } from '../../domain/match/attendance.js';
import { settle } from '../../domain/match/automatic-moves.js';
import { type Draft, draftOf } from '../../domain/match/draft.js';
import type { Tenure } from '../../domain/match/model.js';
import { requireTenure } from '../../domain/match/seats.js';
import type { Intent } from '../players/idempotency.js';
import { type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { type Changed, changeGame } from './change.js';
import { requirePlayable } from './damage.js';
import { loadRules } from './rules.js';

export interface Seated {
  draft: Draft;
  rules: Rules;
  tenure: Tenure;
  /** How many times running the holder had timed out. */
  timeouts: number;
}

/** Marks the holder as present, makes the change, and lets the game run on until a person is needed. */
export function changeAsSeat(
  service: Service,
  caller: Caller,
  intent: Intent,
  change: (seated: Seated) => Promise<void> | void,
): Promise<Changed> {
  return changeGame(service, caller, intent, async (visit) => {
    const draft = draftOf(requireVisibleGame(visit), service.now());
    const tenure = requireTenure(draft.game, visit.player);
    const rules = await loadRules(service.database, draft.game);
    requirePlayable(draft.game, rules);
    const { timeouts = 0 } = attendanceOf(draft.game, tenure.seat);
    attend(draft, tenure.seat);
    await change({ draft, rules, tenure, timeouts });
    await settle(draft, rules, service.botMovesAtOnce);
    return draft;
  });
}
