/** The legal moves as buttons, grouped by their type. */
import type { LegalAction, PlanStep } from '../api/types.js';
import { capitalised } from '../format.js';
import { firstClick } from '../parts/clicks.js';
import { Icon } from '../parts/icon.js';

/** On a phone, more moves than this would crowd out the board, so each group collapses into one button. */
const MAX_COMPACT_MOVES = 3;
const MAX_SHORT_LABEL_LENGTH = 24;
/** On a wide screen, more would push the cards off screen, so groups whose moves are all on the board collapse. */
const MAX_WIDE_MOVES = 7;

export interface Choice {
  title: string;
  entries: LegalAction[];
}

function groupsOf(legal: LegalAction[]): Choice[] {
  const groups = new Map<string, Choice>();
  for (const entry of legal) {
    const [verb = ''] = entry.command.split(' ');
    const group = groups.get(entry.action.type) ?? { title: capitalised(verb), entries: [] };
    group.entries.push(entry);
    groups.set(entry.action.type, group);
  }
  return [...groups.values()];
}

/** An entry is a legal action or a goal. */
interface ButtonsProps<Entry> {
  entries: Entry[];
  isBusy: boolean;
  onMove(entry: Entry): void;
  onPoint(entry: Entry | undefined): void;
}

/** A label often names a move and then explains it. The name is shown in bold. */
function Label({ text }: { text: string }) {
  const cut = text.search(/[:.;] | \(/);
  if (cut < 0) return <span>{text}</span>;
  return (
    <span>
      {text.slice(0, cut)}
      <span class="aside">{text.slice(cut)}</span>
    </span>
  );
}

export function MoveButtons<Entry extends PlanStep>({ entries, isBusy, onMove, onPoint }: ButtonsProps<Entry>) {
  return (
    <>
      {entries.map((entry) => (
        <button
          type="button"
          class="move"
          key={entry.command}
          aria-disabled={isBusy}
          onClick={firstClick(() => onMove(entry))}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          onPointerEnter={() => onPoint(entry)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={() => onPoint(entry)}
          onBlur={() => onPoint(undefined)}
        >
          <Label text={entry.label} />
        </button>
      ))}
    </>
  );
}

interface MovesProps extends ButtonsProps<LegalAction> {
  isCompact: boolean;
  onChoose(choice: Choice): void;
}

export function Moves({ isCompact, onChoose, ...buttons }: MovesProps) {
  const groups = groupsOf(buttons.entries);

  function isCollapsed({ entries }: Choice): boolean {
    if (groups.length === 1) return false;
    if (!isCompact)
      return buttons.entries.length > MAX_WIDE_MOVES && entries.length > 1 && entries.every(({ spot }) => spot);
    const isShort = entries.length === 1 && entries.every(({ label }) => label.length <= MAX_SHORT_LABEL_LENGTH);
    return buttons.entries.length > MAX_COMPACT_MOVES && !isShort;
  }

  function renderGroup(group: Choice) {
    const key = group.entries[0]?.command;
    if (isCollapsed(group))
      return (
        <button
          type="button"
          class="fold"
          key={key}
          aria-haspopup="dialog"
          aria-disabled={buttons.isBusy}
          onClick={firstClick(() => !buttons.isBusy && onChoose(group))}
        >
          {group.title}
          {isCompact ? <Icon name="up" /> : <span class="aside">on the board, or from a list…</span>}
        </button>
      );
    if (isCompact || groups.length === 1 || group.entries.length === 1)
      return <MoveButtons key={key} {...buttons} entries={group.entries} />;
    return (
      <fieldset key={key}>
        <legend>{group.title}</legend>
        <div class="moves">
          <MoveButtons {...buttons} entries={group.entries} />
        </div>
      </fieldset>
    );
  }

  // Under headings, a lone move would seem to belong to the group above it, so lone moves go last.
  const isLone = ({ entries }: Choice) => Number(!isCompact && entries.length === 1);
  return <div class="moves">{groups.sort((one, other) => isLone(one) - isLone(other)).map(renderGroup)}</div>;
}
