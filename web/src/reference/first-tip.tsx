/** A short tip, shown the first time that a player meets each kind of prompt. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../api/types.js';
import { Icon } from '../parts/icon.js';
import { readTips, showsTips } from '../state/preferences.js';
import { useStore } from '../state/store.js';
import { useReference } from './context.js';
import { Terms } from './terms.js';

/** The question that each tip was first shown with. A tip has been read once that question has gone. */
const shownWith = new Map<string, string>();

const markRead = (key: string) => readTips.set([...new Set([...readTips.get(), key])]);

export function FirstTip({ game: { id, ruleset, prompt } }: { game: Game }) {
  const tip = useReference()?.ruleset.tips.find(({ kind }) => kind === prompt?.kind);
  const note = useRef<HTMLDivElement>(null);
  const key = `${ruleset}:${prompt?.kind}`;
  const question = `${id}:${prompt?.id}`;
  const isUnread = !useStore(readTips).includes(key);
  const isShown = useStore(showsTips) && isUnread && tip !== undefined;

  useLayoutEffect(() => {
    for (const [shown, asked] of shownWith) {
      if (asked === question) continue;
      shownWith.delete(shown);
      markRead(shown);
    }
    // A tip that the layout hides has not been shown.
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) shownWith.set(key, question);
    });
    if (note.current) observer.observe(note.current);
    return () => observer.disconnect();
  }, [question, isShown]);

  if (!isShown) return null;
  return (
    <div class="notice first-tip" role="note" aria-label="Tip" ref={note}>
      <p class="grow">
        <strong>Tip:</strong> <Terms text={tip.text} />
      </p>
      <button type="button" class="plain" aria-label="Dismiss the tip" onClick={() => markRead(key)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
