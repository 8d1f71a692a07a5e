/** Text in which the game's terms link to the glossary. */
import { createContext, type HTMLAttributes, type Ref } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { GlossaryEntry } from '../api/types.js';
import { useReference } from './context.js';

const IsGrouped = createContext(false);

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Moves the focus to the next or previous term in the group, starting from the first one in view. */
function stepThroughTerms(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  const { currentTarget: group, target } = event;
  if (!step || event.altKey || event.metaKey || !(group instanceof HTMLElement)) return;
  const terms = [...group.querySelectorAll<HTMLElement>('.term')].filter((term) => term.offsetParent !== null);
  const focused = terms.indexOf(target as HTMLElement);
  const top = Math.max(group.getBoundingClientRect().top, 0);
  const next = focused < 0 ? terms.find((term) => term.getBoundingClientRect().bottom > top) : terms[focused + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

type GroupProps = HTMLAttributes<HTMLDivElement> & { elementRef?: Ref<HTMLDivElement> };

/** A long text that is one tab stop. The left and right arrow keys move among its terms. */
export function TermGroup({ children, elementRef, ...attributes }: GroupProps) {
  return (
    // biome-ignore lint/a11y: the keys only move the focus among the buttons inside.
    <div ref={elementRef} tabIndex={0} onKeyDown={stepThroughTerms} {...attributes}>
      <IsGrouped.Provider value={true}>{children}</IsGrouped.Provider>
    </div>
  );
}

/** `except` is the entry that the text itself explains. */
export function Terms({ text, except }: { text: string; except?: GlossaryEntry }) {
  const reference = useReference();
  const tabIndex = useContext(IsGrouped) ? -1 : undefined;
  const parts = useMemo(() => reference?.splitTerms(text) ?? [{ text }], [reference, text]);
  return (
    <>
      {parts.map(({ text, entry }, index) =>
        entry && entry !== except ? (
          <button
            key={index}
            type="button"
            class="term"
            aria-haspopup="dialog"
            title={entry.text}
            tabIndex={tabIndex}
            onClick={() => reference?.showTerm(entry)}
          >
            {text}
          </button>
        ) : (
          text
        ),
      )}
    </>
  );
}
