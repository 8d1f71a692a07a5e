/** The editor for a plan. It takes the place of the moves, so the board stays in view and can be clicked. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Plan } from '../api/types.js';
import type { GoalOffer } from '../moves/offers.js';
import type { Selection } from '../moves/selection.js';
import { Dialog } from '../parts/dialog.js';
import { Checkbox, Failure, withCode } from '../parts/fields.js';
import { useFocusOnMount } from '../parts/focus.js';
import { useTask } from '../state/tasks.js';
import { chainOf, type Draft, type DraftStep, requestOf, withStep } from './draft.js';
import { DraftSteps } from './draft-steps.js';
import { GoalList } from './goal-list.js';
import { SecretNote } from './plan-panel.js';
import type { Planning } from './planning.js';

interface AlertsProps {
  alerts: Plan['alerts'];
  stopOn: string[];
  onChange(stopOn: string[]): void;
  onClose(): void;
}

function AlertsDialog({ alerts, stopOn, onChange, onClose }: AlertsProps) {
  return (
    <Dialog title="Stop the plan and ask me if" onClose={onClose}>
      {alerts.map(({ id, label }) => (
        <Checkbox
          key={id}
          label={label}
          value={stopOn.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...stopOn, id] : stopOn.filter((other) => other !== id))}
        />
      ))}
      <small>It always stops if a step cannot be played, or if there is a choice that only you can make.</small>
      <button type="button" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
        Done
      </button>
    </Dialog>
  );
}

interface EditorProps {
  plan: Plan;
  draft: Draft;
  planning: Planning;
  /** The question that the game is waiting for the player to answer, if any. */
  question: string | undefined;
  goals: GoalOffer[];
  selection: Selection;
}

export function PlanEditor({ plan, draft, planning, question, goals, selection }: EditorProps) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const addButton = useRef<HTMLButtonElement>(null);
  const task = useTask();
  const [dialog, setDialog] = useState<'goals' | 'alerts' | null>(null);
  const { setDraft } = planning;

  const startsNow = plan.goals.some(({ playable }) => playable);

  // Choosing a goal removes the dialog that had the focus.
  useLayoutEffect(() => {
    if (dialog === null && document.activeElement === document.body) addButton.current?.focus();
  }, [dialog]);

  function changeSteps(steps: DraftStep[]) {
    // A refusal names its step by number, so it stays only while the steps keep their places.
    if (draft.steps.some(({ key }, index) => key !== steps[index]?.key)) task.dismiss();
    setDraft({ ...draft, steps });
  }

  async function save() {
    const request = requestOf(draft);
    if (request.command === '' && plan.steps.length === 0) throw new Error('Add a goal or type a command first.');
    await (request.command === '' ? planning.drop() : planning.save(request));
    setDraft(null);
  }

  return (
    <section class="plan editor" aria-labelledby="plan-editor" aria-busy={task.isBusy}>
      <div class="row">
        <h2 id="plan-editor" ref={heading} tabIndex={-1}>
          Edit my plan
        </h2>
        <SecretNote />
      </div>
      <small>Pick a place on the board to add a goal there.</small>
      {draft.basedOn !== chainOf(plan.steps) && !task.isBusy && (
        <p class="tip" role="status">
          Your stored plan has been played or changed since you began. Check these steps before you save.
        </p>
      )}
      <DraftSteps
        draft={draft}
        refusal={task.failure}
        example={plan.goals[0]?.command}
        onChange={changeSteps}
        onLeave={() => addButton.current?.focus()}
      />
      <Failure message={task.failure && withCode(task.failure)} />
      <div class="plan-footer pinned">
        {question && (
          <p class="tip" role="status">
            {startsNow ? 'It is your move, so the plan starts at once.' : `The game is waiting for you. ${question}`}
          </p>
        )}
        <div class="plan-tools">
          <button type="button" ref={addButton} aria-haspopup="dialog" onClick={() => setDialog('goals')}>
            Add a goal
          </button>
          <button type="button" onClick={() => setDraft(withStep(draft, { command: '', label: '', isTyped: true }))}>
            Type a command
          </button>
          {plan.alerts.length > 0 && (
            <button type="button" aria-haspopup="dialog" onClick={() => setDialog('alerts')}>
              Stop if…
            </button>
          )}
        </div>
        <div class="pair">
          <button type="button" class="primary" aria-disabled={task.isBusy} onClick={() => task.run(save)}>
            {startsNow ? 'Start the plan now' : 'Save the plan'}
          </button>
          <button type="button" onClick={() => setDraft(null)}>
            Cancel
          </button>
        </div>
      </div>
      {dialog === 'goals' && (
        <GoalList title="Add a goal" goals={goals} selection={selection} onClose={() => setDialog(null)} />
      )}
      {dialog === 'alerts' && (
        <AlertsDialog
          alerts={plan.alerts}
          stopOn={draft.stopOn}
          onChange={(stopOn) => setDraft({ ...draft, stopOn })}
          onClose={() => setDialog(null)}
        />
      )}
    </section>
  );
}
