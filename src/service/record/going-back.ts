/** Undo and agreed rewind. Each is a new entry in the log, which is never cut. */
import type { ActionResult } from '../../contract/events.js';
import type { UndoRequest } from '../../contract/requests.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import { type Barrier, rewound, undone } from '../../domain/engine/take-back.js';
import type { StoredGame, Undoable } from '../../persistence/records.js';
import { attendanceOf, noteOwnMove } from '../absence/attendance.js';
import { announce, record } from '../draft.js';
import { showChange, stateAt } from '../history.js';
import { matchOf } from '../present.js';
import { invalid, Problem } from '../problem.js';
import { changeAsSeat } from '../seated.js';
import { currentPeople, requireRunning } from '../seats.js';
import type { Service } from '../service.js';
import type { Caller } from '../visit.js';

const BARRIERS: Record<Barrier, string> = {
  chance: 'Your last move rolled dice or shuffled cards.',
  reveal: 'Your last move drew or showed a hidden card.',
  answer: 'Your last move gave another seat a chance to answer.',
};

function takeLastStep({ undo }: StoredGame, seat: Seat): Undoable['steps'][number] {
  const own = undo?.seat === seat ? undo : null;
  const step = own?.steps.pop();
  if (step) return step;
  const reason = own?.barrier ? BARRIERS[own.barrier] : 'The last move in the game is not yours to take back.';
  throw new Problem('undo-blocked', `${reason} A rewind can go further back, if everyone agrees.`);
}

/** The waits come back with their old starts, so that an undo buys no time. One that never ended stays as it is. */
function restoreWaits(game: StoredGame, waits: Undoable['steps'][number]['waits']): void {
  for (const [seat, wait] of waits.entries()) {
    const attendance = attendanceOf(game, seat);
    if (attendance.wait?.since !== wait?.since || attendance.wait?.go !== wait?.go) attendance.wait = wait ?? undefined;
  }
}

export async function undo(service: Service, caller: Caller, gameId: string, body: UndoRequest): Promise<ActionResult> {
  const intent = { operation: 'undo', gameId, body };
  const changed = await changeAsSeat(service, caller, intent, async ({ draft, rules, tenure }) => {
    const { game } = draft;
    requireRunning(game);
    if (body.version !== undefined && body.version !== game.version)
      throw new Problem('stale-prompt', `The game is now at version ${game.version}. Look at it again.`);

    const { version: toVersion, waits } = takeLastStep(game, tenure.seat);
    const played = undone(matchOf(game, rules), await stateAt(service, game, rules, toVersion), toVersion);
    record(draft, rules, played, { type: 'game.undone', tenure: tenure.number, toVersion });
    restoreWaits(game, waits);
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
    record(draft, rules, played, { type: 'game.rewound', toVersion });
    Object.assign(game, { practice: true, undo: null });
    for (const attendance of game.attendance) attendance.wait = undefined;
  });
  return showChange(service, changed);
}
