/** Gives the components below it a ruleset's glossary, and a pack's cards and guide. */
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useCustomPack, useRuleset } from '../api/rulesets.js';
import type { Game, GlossaryEntry } from '../api/types.js';
import { type Reference, ReferenceContext } from './context.js';
import { TermDialog } from './glossary.js';
import { termSplitter } from './term-splitter.js';

interface ProviderProps {
  game: Pick<Game, 'ruleset' | 'pack'> & Partial<Pick<Game, 'seats'>>;
  children: ComponentChildren;
}

export function ReferenceProvider({ game, children }: ProviderProps) {
  const ruleset = useRuleset(game.ruleset);
  const isCustom = ruleset !== undefined && game.pack !== ruleset.packId;
  const custom = useCustomPack(isCustom ? game.pack : undefined);
  const [term, showTerm] = useState<GlossaryEntry | null>(null);
  const names = game.seats?.map(({ name }) => name) ?? [];

  const reference = useMemo((): Reference | null => {
    if (!ruleset) return null;
    const { cards = [], guide = [] } = (isCustom ? custom : ruleset) ?? {};
    const customNote = custom ? `Played with a custom pack, ${custom.pack.name}. ${custom.pack.standIns}` : '';
    const packNote = isCustom ? customNote : ruleset.pack.standIns;
    const splitTerms = termSplitter(ruleset.glossary, names);
    return { ruleset, packId: game.pack, cards, guide, packNote, splitTerms, showTerm };
  }, [ruleset, game.pack, custom, JSON.stringify(names)]);

  return (
    <ReferenceContext.Provider value={reference}>
      {children}
      {term && <TermDialog entry={term} onClose={() => showTerm(null)} />}
    </ReferenceContext.Provider>
  );
}
