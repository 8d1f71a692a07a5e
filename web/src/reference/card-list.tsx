/** Every card of the pack, with a search box. */
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../../src/domain/shared/phrases.js';
import type { CardText } from '../api/types.js';
import { Select, TextField } from '../parts/fields.js';
import { Card } from './card.js';
import { useReference } from './context.js';
import { TermGroup } from './terms.js';

/** The cards that have every word, starting with those that have them all in their name. */
function search(cards: CardText[], query: string): CardText[] {
  const words = query.toLowerCase().split(/\s+/);
  const hasWords = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  return cards
    .filter(({ name, kind, text }) => hasWords(`${name} ${kind} ${text}`))
    .sort((one, other) => Number(hasWords(other.name)) - Number(hasWords(one.name)));
}

export function CardList() {
  const cards = useReference()?.cards ?? [];
  const [query, setQuery] = useState('');
  const [kind, setKind] = useState('');
  const kinds = [...new Set(cards.map((card) => card.kind))].map((name) => [name, capitalised(name)] as const);
  const found = search(cards, query).filter((card) => kind === '' || card.kind === kind);

  return (
    <>
      <div class="pair">
        <TextField label="Search the cards" type="search" autocomplete="off" value={query} onChange={setQuery} />
        <Select label="Kind" value={kind} choices={[['', 'All'], ...kinds]} onChange={setKind} />
      </div>
      <p class="muted" role="status">
        {found.length > 0 ? counted(found.length, 'card') : 'No card matches.'}
      </p>
      <TermGroup role="group" aria-label="Cards found">
        <ul class="card-list">
          {found.map(({ id }) => (
            <li key={id}>
              <Card id={id} />
            </li>
          ))}
        </ul>
      </TermGroup>
    </>
  );
}
