/** The glossary, and the dialog that explains one of its terms. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../src/domain/shared/phrases.js';
import type { GlossaryEntry } from '../api/types.js';
import { Dialog } from '../parts/dialog.js';
import { useReference } from './context.js';
import { TermGroup, Terms } from './terms.js';

export function Glossary() {
  const entries = useReference()?.ruleset.glossary.toSorted((one, other) => one.term.localeCompare(other.term));
  return (
    <TermGroup role="group" aria-label="Glossary">
      <dl class="glossary">
        {entries?.map((entry) => (
          <div key={entry.term}>
            <dt>{capitalised(entry.term)}</dt>
            <dd>
              <Terms text={entry.text} except={entry} />
            </dd>
          </div>
        ))}
      </dl>
    </TermGroup>
  );
}

export function TermDialog({ entry, onClose }: { entry: GlossaryEntry; onClose(): void }) {
  const [showsAll, setShowsAll] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => setShowsAll(false), [entry]);
  // The button that was pressed has gone, so the focus moves to the text that replaced it.
  useLayoutEffect(() => body.current?.focus({ preventScroll: true }), [entry, showsAll]);

  return (
    <Dialog title={showsAll ? 'Glossary' : capitalised(entry.term)} onClose={onClose}>
      <div class="stack definition" ref={body} tabIndex={-1}>
        {showsAll ? (
          <Glossary />
        ) : (
          <>
            <p key={entry.term}>
              <Terms text={entry.text} except={entry} />
            </p>
            <button type="button" class="plain" onClick={() => setShowsAll(true)}>
              The whole glossary
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
