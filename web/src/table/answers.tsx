/** What the player can do now: the moves, goals and plan. The plan's editor or a shorter list can take their place. */

import type { Game, LegalAction } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { MoveButton } from '../moves/move-button.js';
import { Moves, Options } from '../moves/moves.js';
import { PlanEditor } from '../plan/plan-editor.js';
import { PlanPanel } from '../plan/plan-panel.js';
import { TurnGoals } from '../plan/turn-goals.js';
import type { Commands } from './commands.js';
import { Ending } from './ending.js';
import type { Play } from './play.js';

interface AnswersProps {
  game: Game;
  commands: Commands;
  play: Play;
  hint: LegalAction | undefined;
  isCompact: boolean;
}

export function Answers({ game, commands, play, hint, isCompact }: AnswersProps) {
  const { planning, selection, moves, goals } = play;
  const { plan, draft } = planning;
  const { isBusy } = play.task;

  if (selection.list) return <Options {...selection.list} {...{ selection, isBusy, isCompact }} />;
  if (plan && draft) {
    const question = isMyTurn(game) ? game.prompt?.text : undefined;
    return <PlanEditor {...{ plan, draft, planning, question, goals, selection }} />;
  }
  if (!play.isPresent) return null;
  if (game.status !== 'active') return <Ending game={game} commands={commands} />;

  const hasPlanPanel = plan && (plan.steps.length > 0 || (!isMyTurn(game) && plan.goals.length > 0));
  return (
    <>
      {hint && (
        <div class="tip row" role="status">
          The strong bot would play <MoveButton offer={hint} {...{ selection, isBusy }} />
        </div>
      )}
      {moves.length > 0 && (
        <Moves key={game.prompt?.id} offers={moves} {...{ selection, isBusy, isCompact }}>
          {plan && planning.goalUse === 'play' && goals.length > 0 && (
            <TurnGoals {...{ plan, planning, goals, selection, isCompact }} isBusy={isBusy || planning.isStale} />
          )}
        </Moves>
      )}
      {hasPlanPanel && <PlanPanel plan={plan} planning={planning} />}
    </>
  );
}
