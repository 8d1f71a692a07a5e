/** A dialog of all the goals on offer. Those that belong on the board are reached by the name of their spot. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { MoveButton } from '../moves/move-button.js';
import { type GoalOffer, groupsOf } from '../moves/offers.js';
import type { Selection } from '../moves/selection.js';
import { currentPress } from '../parts/clicks.js';
import { Dialog } from '../parts/dialog.js';
import { Select } from '../parts/fields.js';

const byName = new Intl.Collator('en', { numeric: true }).compare;

function SpotPicker({ goals, onPick }: { goals: GoalOffer[]; onPick(spot: string): void }) {
  const spots = [...new Set(goals.flatMap(({ boardOnly, spot }) => (boardOnly && spot) || []))].sort(byName);
  const [selected, setSelected] = useState('');
  const spot = spots.includes(selected) ? selected : spots[0];
  if (spot === undefined) return null;
  return (
    <div class="joined">
      <Select label="Or a place" value={spot} choices={spots.map((name) => [name, name])} onChange={setSelected} />
      <button type="button" onClick={() => onPick(spot)}>
        Show the route
      </button>
    </div>
  );
}

interface GoalListProps {
  title: string;
  goals: GoalOffer[];
  selection: Selection;
  onClose(): void;
  /** Shown above the goals. */
  children?: ComponentChildren;
}

export function GoalList({ title, goals, selection, onClose, children }: GoalListProps) {
  const closing: Selection = {
    ...selection,
    pressOffer(goal, press) {
      onClose();
      selection.pressOffer(goal, press);
    },
  };
  function pick(spot: string) {
    onClose();
    selection.pickSpots([spot], currentPress());
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {groupsOf(goals.filter(({ boardOnly }) => !boardOnly)).map(({ title: heading, entries }) => (
        <fieldset class="goal-group" key={heading}>
          <legend>{heading}</legend>
          <div class="buttons listed">
            {entries.map((goal) => (
              <MoveButton key={goal.command} offer={goal} selection={closing} isBusy={false} />
            ))}
          </div>
        </fieldset>
      ))}
      <SpotPicker goals={goals} onPick={pick} />
    </Dialog>
  );
}
