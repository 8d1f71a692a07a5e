/** Arranges goals and plans around the ordinary moves. The editor and a goal's preview take the place of the moves. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Goal, Schemas } from '../api/types.js';
import { isMyTurn } from '../format.js';
import { Failure } from '../parts/fields.js';
import type { Task } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';
import { GoalPreview } from './goal-preview.js';
import { PlanEditor } from './plan-editor.js';
import { PlanPanel, StopNotice } from './plan-panel.js';
import type { Planning } from './planning.js';
import { TurnGoals } from './turn-goals.js';

interface PlannerProps {
  game: Game;
  commands: Commands;
  planning: Planning;
  /** The task that also runs ordinary moves, so that only one move is sent at a time. */
  task: Task;
  isCompact: boolean;
  onPoint(goal: Goal | undefined): void;
  /** The prompt and its moves. */
  children: ComponentChildren;
}

export function Planner({ game, commands, planning, task, isCompact, onPoint, children }: PlannerProps) {
  const [lastGoal, setLastGoal] = useState<Schemas['ActionResult']>();
  const { plan, draft, preview, playsGoals } = planning;
  const isBusy = task.isBusy || planning.isStale;
  const goalStop = lastGoal?.game.version === game.version ? lastGoal.stopped : undefined;

  function play(goal: Goal) {
    if (isBusy) return;
    planning.closePreview();
    task.run(() => commands.playGoal(goal).then(setLastGoal));
  }

  function renderBody() {
    if (preview)
      return (
        <GoalPreview
          {...preview}
          playsNow={playsGoals}
          isBusy={playsGoals && isBusy}
          onChoose={planning.choose}
          onConfirm={playsGoals ? play : planning.addStep}
          onCancel={planning.closePreview}
        />
      );
    if (plan && draft)
      return (
        <PlanEditor
          plan={plan}
          draft={draft}
          planning={planning}
          question={isMyTurn(game) ? game.prompt?.text : undefined}
          onPoint={onPoint}
        />
      );

    const hasPanel = plan && (plan.steps.length > 0 || (!isMyTurn(game) && plan.goals.length > 0));
    return (
      <>
        {children}
        {plan && playsGoals && (
          <TurnGoals {...{ plan, planning, isCompact, isBusy, onPoint }} key={game.prompt?.id} onPlay={play} />
        )}
        {hasPanel && <PlanPanel plan={plan} planning={planning} />}
      </>
    );
  }

  return (
    <>
      {plan?.stopped && !preview && <StopNotice title="Your plan stopped." stop={plan.stopped} />}
      {goalStop && !preview && <StopNotice title="Your goal stopped." stop={goalStop} />}
      {renderBody()}
      <Failure message={planning.failure && `Your plan could not be loaded. ${planning.failure}`} />
    </>
  );
}
