/** Undo and agreed rewind. Each is a new entry in the log, which is never cut. */
import type { ActionResult } from '../../contract/events.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { UndoRequest } from '../../contract/requests.js';
import { rewound, undone } from '../../domain/engine/undo.js';
import { attendanceOf, noteOwnMove } from '../../domain/match/attendance.js';
import { announce, logPosition } from '../../domain/match/draft.js';
import { matchOf } from '../../domain/match/present.js';
import { currentPeople, requireRunning } from '../../domain/match/seats.js';
import { isSameWait, lastStepOf } from '../../domain/match/undoable.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { showChange, stateAt } from './history.js';
import { changeAsSeat } from './seated.js';

export async function undo(service: Service, caller: Caller, gameId: string, body: UndoRequest): Promise<ActionResult> {
  const intent = { operation: 'undo', gameId, body };
  const changed = await changeAsSeat(service, caller, intent, async ({ draft, rules, tenure }) => {
    const { game } = draft;
    requireRunning(game);
    if (body.version !== undefined && body.version !== game.version)
      throw new Problem('stale-prompt', `The game is now at version ${game.version}. Look at it again.`);

    const step = lastStepOf(game, tenure.seat, draft.now);
    if ('blocked' in step) throw new Problem('undo-blocked', step.blocked);
    game.undo?.steps.pop();

    const { version: toVersion, wait } = step;
    const played = undone(matchOf(game, rules), await stateAt(service, game, rules, toVersion), toVersion);
    logPosition(draft, rules, played, { type: 'game.undone', tenure: tenure.number, toVersion });
    // The old wait comes back, so an undo buys no time. Anyone else whom the game now awaits again starts afresh.
    const attendance = attendanceOf(game, tenure.seat);
    if (!isSameWait(attendance.wait, wait)) {
      attendance.wait = wait;
      draft.newWaits.add(tenure.seat);
    }
    noteOwnMove(game, tenure.seat);
  });
  return showChange(service, changed);
}

export async function rewind(
  service: Service,
  caller: Caller,
  gameId: string,
  toVersion: number,
): Promise<ActionResult> {
  const intent = { operation: 'rewind', gameId, body: { toVersion } };
  const changed = await changeAsSeat(service, caller, intent, async ({ draft, rules, tenure }) => {
    const { game } = draft;
    requireRunning(game);
    if (toVersion < 1 || toVersion >= game.version)
      throw invalid({
        pointer: '/version',
        detail: `must be at least 1 and below the present version, ${game.version}`,
      });

    const voter = attendanceOf(game, tenure.seat);
    if (voter.rewindTo !== toVersion) announce(draft, { type: 'game.rewind-asked', tenure: tenure.number, toVersion });
    voter.rewindTo = toVersion;
    if (currentPeople(game).some(({ seat }) => attendanceOf(game, seat).rewindTo !== toVersion)) return;

    const played = rewound(rules, matchOf(game, rules), game.seed, await stateAt(service, game, rules, toVersion));
    logPosition(draft, rules, played, { type: 'game.rewound', toVersion });
    Object.assign(game, { practice: true, undo: null });
    for (const attendance of game.attendance) attendance.wait = undefined;
  });
  return showChange(service, changed);
}
