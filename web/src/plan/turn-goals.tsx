/** The goals on the player's own turn, as buttons that play the whole turn. They follow the ordinary moves. */

import { useState } from 'preact/hooks';
import type { Goal, Plan } from '../api/types.js';
import { firstClick } from '../parts/clicks.js';
import { Icon } from '../parts/icon.js';
import { MoveButtons } from '../table/moves.js';
import { GoalList } from './goal-list.js';
import type { Planning } from './planning.js';

/** The other goals are in a dialog, so that they crowd out neither the board nor the cards. */
const MAX_BUTTONS = { compact: 1, wide: 3 };

/** The goals that the suggested plan uses come first. Its steps may add a duration to their commands. */
function bestFirst(goals: Goal[], { suggestedSteps }: Plan): Goal[] {
  const listed = goals.filter(({ boardOnly }) => !boardOnly);
  const suggested = suggestedSteps.flatMap((step) =>
    listed.filter(({ command }) => step.command === command || step.command.startsWith(`${command} for `)),
  );
  return [...new Set([...suggested, ...listed])];
}

interface TurnGoalsProps {
  plan: Plan;
  planning: Planning;
  isCompact: boolean;
  isBusy: boolean;
  onPlay(goal: Goal): void;
  onPoint(goal: Goal | undefined): void;
}

export function TurnGoals({ plan, planning, isCompact, isBusy, onPlay, onPoint }: TurnGoalsProps) {
  const [isListOpen, setListOpen] = useState(false);
  const { goals } = planning;
  if (goals.length === 0) return null;
  const shown = bestFirst(goals, plan).slice(0, MAX_BUTTONS[isCompact ? 'compact' : 'wide']);
  const planAhead = (
    <button type="button" onClick={() => planning.edit(plan.steps.length > 0 ? plan.steps : plan.suggestedSteps)}>
      Plan several turns
    </button>
  );

  return (
    <>
      <fieldset class="turn-goals">
        <legend>Or play the whole turn</legend>
        <div class="goal-buttons">
          <MoveButtons entries={shown} isBusy={isBusy} onMove={onPlay} onPoint={onPoint} />
          <button type="button" aria-haspopup="dialog" onClick={firstClick(() => setListOpen(true))}>
            All goals <Icon name="up" />
          </button>
          {!isCompact && planAhead}
        </div>
      </fieldset>
      {isListOpen && (
        <GoalList
          title="Play the whole turn"
          goals={goals}
          onChoose={onPlay}
          onPick={planning.pick}
          onPoint={onPoint}
          onClose={() => setListOpen(false)}
        >
          <small>A goal is played at once. A roll of the dice cannot be undone.</small>
          {isCompact && planAhead}
        </GoalList>
      )}
    </>
  );
}
