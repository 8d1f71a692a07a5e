/** The goals on the player's own turn, as buttons that play the whole turn. They follow the ordinary moves. */

import { useState } from 'preact/hooks';
import type { Plan } from '../api/types.js';
import { MoveButton } from '../moves/move-button.js';
import type { GoalOffer } from '../moves/offers.js';
import type { Selection } from '../moves/selection.js';
import { Icon } from '../parts/icon.js';
import { GoalList } from './goal-list.js';
import type { Planning } from './planning.js';

/** The other goals are in a dialog, so that they crowd out neither the moves nor the story. On a phone all of them are. */
const MAX_BUTTONS = 2;

/** The goals that the suggested plan uses come first. Its steps may add a duration to their commands. */
function bestFirst(goals: GoalOffer[], { suggestedSteps }: Plan): GoalOffer[] {
  const listed = goals.filter(({ boardOnly }) => !boardOnly);
  const suggested = suggestedSteps.flatMap((step) =>
    listed.filter(({ command }) => step.command === command || step.command.startsWith(`${command} for `)),
  );
  return [...new Set([...suggested, ...listed])];
}

interface TurnGoalsProps {
  plan: Plan;
  planning: Planning;
  goals: GoalOffer[];
  selection: Selection;
  isCompact: boolean;
  isBusy: boolean;
}

export function TurnGoals({ plan, planning, goals, selection, isCompact, isBusy }: TurnGoalsProps) {
  const [isListOpen, setListOpen] = useState(false);
  const best = bestFirst(goals, plan);
  const planAhead = (
    <button type="button" onClick={() => planning.edit(plan.steps.length > 0 ? plan.steps : plan.suggestedSteps)}>
      Plan several turns
    </button>
  );
  const opener = (
    <button type="button" class="all-goals" aria-haspopup="dialog" onClick={() => setListOpen(true)}>
      {isCompact ? 'Whole turn' : 'All goals'} <Icon name="up" />
    </button>
  );

  return (
    <>
      {isCompact ? (
        opener
      ) : (
        <fieldset class="turn-goals">
          <legend>Or play the whole turn</legend>
          <div class="buttons">
            {best.slice(0, MAX_BUTTONS).map((offer) => (
              <MoveButton key={offer.command} {...{ offer, selection, isBusy }} />
            ))}
            {opener}
            {planAhead}
          </div>
        </fieldset>
      )}
      {isListOpen && (
        <GoalList
          title="Play the whole turn"
          goals={[...new Set([...best, ...goals])]}
          selection={selection}
          onClose={() => setListOpen(false)}
        >
          <small>
            A goal makes this turn’s moves for you. You can undo them one at a time, but not past a roll, a reveal or
            another seat’s move.
          </small>
          {isCompact && planAhead}
        </GoalList>
      )}
    </>
  );
}
