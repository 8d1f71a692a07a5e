/** Chooses a short label for each offer: within the limit, and unlike every other in its list. */
import { MAX_SHORT_LENGTH, type OfferNotes } from '../engine/explainer.js';

/** An offer's notes, with several wordings of its short label, best first. */
export type DraftNotes = Omit<OfferNotes, 'short'> & { shorts: string[] };

function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept.trimEnd()}…`;
}

/** Shortens `name` as much as it takes to keep the words on both sides of it. */
export const fitted = (before: string, name: string, after = ''): string =>
  `${before}${clipped(name, MAX_SHORT_LENGTH - before.length - after.length)}${after}`;

function numbered(label: string, taken: Set<string>): string {
  let unique = fitted('', label);
  for (let number = 2; taken.has(unique); number++) unique = fitted('', label, ` (${number})`);
  taken.add(unique);
  return unique;
}

/** A wording that another offer also has tells neither apart. If none is its own, one is numbered. */
export function withShortLabels(drafts: DraftNotes[]): OfferNotes[] {
  const uses = new Map<string, number>();
  for (const { shorts } of drafts)
    shorts.forEach((wording, index) => {
      if (shorts.indexOf(wording) === index) uses.set(wording, (uses.get(wording) ?? 0) + 1);
    });
  const taken = new Set<string>();
  // The fields are listed because a spread is slow on Node.js 20. A new field of `OfferNotes` must be added here.
  return drafts.map(({ shorts, group, detail, cards, warning, final }) => {
    const fitting = shorts.filter((wording) => wording.length <= MAX_SHORT_LENGTH);
    const best = fitting.find((wording) => uses.get(wording) === 1) ?? fitting[0] ?? shorts.at(-1) ?? '';
    return { short: numbered(best, taken), group, detail, cards, warning, final };
  });
}
