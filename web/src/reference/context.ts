/** What can be looked up about a game, shared with every component below a provider. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CardText, GlossaryEntry, Ruleset } from '../api/types.js';
import type { TermSplitter } from './term-splitter.js';

export interface Reference {
  ruleset: Ruleset;
  packId: string;
  /** Empty until a custom pack has loaded, as is `guide`. */
  cards: CardText[];
  guide: Ruleset['guide'];
  /** Names a custom pack, and says which of the pack's contents are stand-ins. */
  packNote: string;
  splitTerms: TermSplitter;
  showTerm(entry: GlossaryEntry): void;
}

export const ReferenceContext = createContext<Reference | null>(null);

/** Null outside a provider, and until the ruleset has loaded. */
export const useReference = (): Reference | null => useContext(ReferenceContext);
