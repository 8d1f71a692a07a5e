/** The How to play sheet: the guide, the glossary and the cards, with the game's credit. */
import { useRef, useState } from 'preact/hooks';
import type { Ruleset } from '../api/types.js';
import { CardList } from '../reference/card-list.js';
import { useReference } from '../reference/context.js';
import { Glossary } from '../reference/glossary.js';
import { Guide } from '../reference/guide.js';
import { ReferenceProvider } from '../reference/reference.js';

const PARTS = [
  ['guide', 'Guide'],
  ['glossary', 'Glossary'],
  ['cards', 'Card list'],
] as const;

interface Props {
  ruleset: Ruleset;
  /** The id of the pack in play, if there is a game. */
  packId?: string | undefined;
}

function Credit() {
  const reference = useReference();
  return (
    <small>
      {reference?.ruleset.credit} {reference?.packNote}
    </small>
  );
}

export function Rules({ ruleset, packId = ruleset.packId }: Props) {
  const [shown, setShown] = useState<(typeof PARTS)[number][0]>('guide');
  const sheet = useRef<HTMLDivElement>(null);

  function show(part: typeof shown) {
    setShown(part);
    sheet.current?.closest('dialog')?.scrollTo(0, 0);
  }

  return (
    <ReferenceProvider game={{ ruleset: ruleset.id, pack: packId }}>
      <div class="stack how-to-play" ref={sheet}>
        <nav class="switcher" aria-label="Parts of How to play">
          {PARTS.map(([part, name]) => (
            <button key={part} type="button" aria-pressed={part === shown} onClick={() => show(part)}>
              {name}
            </button>
          ))}
        </nav>
        {shown === 'guide' && <Guide />}
        {shown === 'glossary' && <Glossary />}
        {shown === 'cards' && <CardList />}
        <Credit />
      </div>
    </ReferenceProvider>
  );
}

export function CollapsibleRules(props: Props) {
  return (
    <details class="card">
      <summary>How to play</summary>
      <Rules {...props} />
    </details>
  );
}
