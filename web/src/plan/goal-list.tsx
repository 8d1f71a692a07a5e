/** A dialog of all the goals on offer. Those that belong on the board are reached by the name of their spot. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Goal } from '../api/types.js';
import { Dialog } from '../parts/dialog.js';
import { Select } from '../parts/fields.js';
import { MoveButtons } from '../table/moves.js';

const byName = new Intl.Collator('en', { numeric: true }).compare;

function SpotPicker({ goals, onPick }: Pick<GoalListProps, 'goals' | 'onPick'>) {
  const spots = [...new Set(goals.flatMap(({ boardOnly, spot }) => (boardOnly && spot) || []))].sort(byName);
  const [selected, setSelected] = useState('');
  const spot = spots.includes(selected) ? selected : spots[0];
  if (spot === undefined) return null;
  return (
    <div class="joined">
      <Select label="Or a place" value={spot} choices={spots.map((name) => [name, name])} onChange={setSelected} />
      <button type="button" onClick={() => onPick(goals.filter((goal) => goal.spot === spot))}>
        Show the route
      </button>
    </div>
  );
}

interface GoalListProps {
  title: string;
  goals: Goal[];
  onChoose(goal: Goal): void;
  /** Gets the goals of a spot, as a click on the board would. */
  onPick(goals: Goal[]): void;
  onPoint(goal: Goal | undefined): void;
  onClose(): void;
  /** Shown above the goals. */
  children?: ComponentChildren;
}

export function GoalList({ title, goals, onChoose, onPick, onPoint, onClose, children }: GoalListProps) {
  const listed = goals.filter(({ boardOnly }) => !boardOnly);
  const groups = [...new Set(listed.map(({ group }) => group))];
  const closing =
    <Choice,>(act: (choice: Choice) => void) =>
    (choice: Choice) => {
      onClose();
      onPoint(undefined);
      act(choice);
    };

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="moves listed">
        {groups.map((name) => (
          <fieldset key={name}>
            <legend>{name}</legend>
            <div class="moves listed">
              <MoveButtons
                entries={listed.filter(({ group }) => group === name)}
                isBusy={false}
                onMove={closing(onChoose)}
                onPoint={onPoint}
              />
            </div>
          </fieldset>
        ))}
      </div>
      <SpotPicker goals={goals} onPick={closing(onPick)} />
    </Dialog>
  );
}
