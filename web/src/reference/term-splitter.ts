/** Finds a glossary's terms in a text. */

interface Term {
  term: string;
  forms?: string[];
}

export interface TextPart<Entry> {
  text: string;
  entry?: Entry;
}

export type TermSplitter<Entry = Term & { text: string }> = (text: string) => TextPart<Entry>[];

const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/**
 * Matches whole words in any case, the longest phrase first, and each term only once in a text.
 * Nothing is matched inside one of `names`, so that a player called Ward is not explained.
 */
export function termSplitter<Entry extends Term>(glossary: Entry[], names: string[] = []): TermSplitter<Entry> {
  const entries = new Map(
    glossary.flatMap((entry) => [entry.term, ...(entry.forms ?? [])].map((form) => [form.toLowerCase(), entry])),
  );
  const phrases = [...entries.keys(), ...names].filter(Boolean).sort((one, other) => other.length - one.length);
  if (phrases.length === 0) return (text) => [{ text }];
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${phrases.map(escapeRegExp).join('|')})(?![\\p{L}\\p{N}])`, 'iu');

  return (whole) => {
    const found = new Set<Entry>();
    // Splitting on a pattern with one group puts the matches at the odd indexes.
    return whole.split(pattern).map((text, index) => {
      const entry = index % 2 === 1 && !names.includes(text) ? entries.get(text.toLowerCase()) : undefined;
      if (!entry || found.has(entry)) return { text };
      found.add(entry);
      return { text, entry };
    });
  };
}
