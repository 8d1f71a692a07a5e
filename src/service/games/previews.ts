/** The scene for a picture that shows a move before it is made. The move is matched, and never played. */
import { invalid, Problem } from '../../contract/problem-error.js';
import { describeStep, plannerFor, readGoal } from '../../domain/engine/plan-steps.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import { splitChain } from '../../domain/engine/words.js';
import { plannablePrompt } from '../../domain/match/plans.js';
import { presentGame } from '../../domain/match/present.js';
import { requireRunning, requireTenure, requireVersion } from '../../domain/match/seats.js';
import { illegalAction, requireChoice, type Situation, situationOf } from '../../domain/match/situation.js';
import type { Preview, Scene } from '../../render/picture.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { sceneOf } from './boards.js';
import { loadMatchContext } from './match-context.js';

/** Legal actions are matched before goals, as in a move. A goal can be previewed whenever it could be planned. */
function previewOf(situation: Situation, seat: Seat, command: string): Preview {
  try {
    return { action: requireChoice(situation, seat, command).action };
  } catch (error) {
    if (!(error instanceof Problem) || error.body.code === 'ambiguous-command') throw error;
    const planner = plannerFor(situation.rules, situation.snapshot.state, seat, situation.nameOf);
    const step = readGoal(planner, command);
    if (!step) throw error;
    if ('goal' in step) return describeStep(planner, step);
    const isAsked = error.body.code === 'illegal-action' && plannablePrompt(situation, seat);
    throw isAsked ? illegalAction(situation, seat, step.refused) : error;
  }
}

export async function readPreviewScene(
  service: Service,
  caller: Caller,
  gameId: string,
  { preview, version }: { preview: string; version?: number | undefined },
): Promise<Scene> {
  const [command, ...others] = splitChain(preview);
  if (command === undefined || others.length > 0)
    throw invalid({ pointer: 'preview', detail: 'must be exactly one command or goal' });

  const request = await authenticate(service, caller, gameId);
  const stored = requireVisibleGame(request);
  const { seat } = requireTenure(stored, request.player);
  requireRunning(stored);
  requireVersion(stored, version);
  const { rules, now } = await loadMatchContext(service, stored);
  const shown = previewOf(situationOf(stored, rules), seat, command);
  const game = presentGame(stored, rules, request.player, now);
  return { ...(await sceneOf(service, { game, stored, rules })), preview: shown };
}
