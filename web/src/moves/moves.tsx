/** The legal moves as buttons under their headings, and the shorter list that a place or a folded group opens. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { currentPress } from '../parts/clicks.js';
import { Icon } from '../parts/icon.js';
import { MoveButton } from './move-button.js';
import { groupsOf, isGoal, type Offer, optionsOf } from './offers.js';
import type { Selection } from './selection.js';

/** More buttons than this would crowd out the board or the story, so the largest groups fold into one button each. */
const MAX_BUTTONS = { compact: 7, wide: 10 };
const MAX_COLUMNS = 4;

interface MovesProps {
  offers: Offer[];
  selection: Selection;
  isBusy: boolean;
  isCompact: boolean;
  /** Further buttons, which follow the groups. */
  children?: ComponentChildren;
}

type Group = { title: string; entries: Offer[] };

function groupsToFold(groups: Group[], maxButtons: number): Group[] {
  if (groups.length === 1) return [];
  const folded: Group[] = [];
  let count = groups.reduce((sum, { entries }) => sum + entries.length, 0);
  for (const group of groups.toSorted((one, other) => other.entries.length - one.entries.length)) {
    if (count <= maxButtons || group.entries.length === 1) break;
    folded.push(group);
    count -= group.entries.length - 1;
  }
  return folded;
}

/** On a phone the buttons are tiles, in no more than two rows where possible. */
function columnsFor(count: number): number {
  if (count <= 3) return count;
  return Math.min(Math.ceil(count / 2), MAX_COLUMNS);
}

/** A choice among cards, such as loot, shows the text of each. */
const isChoiceOfCards = (options: Offer[]) => options.every(({ cards, spot }) => cards && spot === undefined);

export function Moves({ offers, selection, isBusy, isCompact, children }: MovesProps) {
  const groups = groupsOf(optionsOf(offers));
  const folded = groupsToFold(groups, MAX_BUTTONS[isCompact ? 'compact' : 'wide']);

  const buttonCount = groups.reduce((sum, group) => sum + (folded.includes(group) ? 1 : group.entries.length), 0);

  function renderFold({ title, entries }: Group) {
    const inGroup = offers.filter(({ group }) => group === title);
    return (
      <button
        type="button"
        class="fold"
        key={title}
        aria-disabled={isBusy}
        onClick={() => isBusy || selection.openList(title, inGroup, currentPress())}
      >
        {title} <span class="count">{entries.length}</span>
      </button>
    );
  }

  function renderGroup({ title, entries }: Group) {
    const hasDetail = !isCompact && groups.length <= 2 && isChoiceOfCards(entries);
    return (
      <fieldset key={title}>
        <legend>{title}</legend>
        <div class="buttons">
          {entries.map((offer) => (
            <MoveButton key={offer.command} offer={selection.asTurned(offer)} {...{ selection, isBusy, hasDetail }} />
          ))}
        </div>
      </fieldset>
    );
  }

  return (
    <div class="moves" data-columns={columnsFor(buttonCount + (children ? 1 : 0))}>
      {groups.map((group) => (folded.includes(group) ? renderFold(group) : renderGroup(group)))}
      {children}
    </div>
  );
}

interface OptionsProps extends Omit<MovesProps, 'children'> {
  title: string;
}

export function Options({ title, offers, selection, isBusy, isCompact }: OptionsProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const options = optionsOf(offers);
  const hasDetail = !isCompact && isChoiceOfCards(options);
  const hasLongNames = options.some(isGoal);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [options[0]?.command]);
  return (
    <section class="options" aria-label={title}>
      <button type="button" class="plain" aria-label="Back to all moves" onClick={selection.cancel}>
        <Icon name="back" />
      </button>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <div class="buttons" data-columns={Math.min(options.length, hasLongNames || options.length === 4 ? 2 : 3)}>
        {options.map((offer) => (
          <MoveButton key={offer.command} offer={selection.asTurned(offer)} {...{ selection, isBusy, hasDetail }} />
        ))}
      </div>
    </section>
  );
}
