/** Asks the player to confirm a goal that was picked by its spot, while its route is drawn on the board. */

import { useId } from 'preact/hooks';
import type { Goal } from '../api/types.js';
import { firstClick } from '../parts/clicks.js';
import { useFocusOnMount } from '../parts/focus.js';

interface PreviewProps {
  candidates: Goal[];
  chosen: Goal;
  /** Whether confirming plays the goal. Otherwise it adds the goal to the plan. */
  playsNow: boolean;
  isBusy: boolean;
  onChoose(goal: Goal): void;
  onConfirm(goal: Goal): void;
  onCancel(): void;
}

export function GoalPreview({ candidates, chosen, playsNow, isBusy, onChoose, onConfirm, onCancel }: PreviewProps) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const id = useId();
  return (
    <section class="goal-preview" aria-labelledby={id} onKeyDown={({ key }) => key === 'Escape' && onCancel()}>
      <h2 id={id} ref={heading} tabIndex={-1} aria-live="polite">
        {candidates.length > 1 ? 'Which goal?' : chosen.label}
      </h2>
      {candidates.length > 1 && (
        <div role="radiogroup" aria-labelledby={id}>
          {candidates.map((goal) => (
            <label class="choice" key={goal.command}>
              <input type="radio" name={id} checked={goal === chosen} onChange={() => onChoose(goal)} />
              {goal.label}
            </label>
          ))}
        </div>
      )}
      {playsNow && <small>It makes this turn’s moves for you. A roll of the dice cannot be undone.</small>}
      <div class="pair pinned">
        <button type="button" class="primary" aria-disabled={isBusy} onClick={firstClick(() => onConfirm(chosen))}>
          {playsNow ? 'Play this goal' : 'Add to my plan'}
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
