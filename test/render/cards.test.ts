/** The small pictures of cards. */
import { describe, expect, it } from 'vitest';
import { catalog } from '../../src/domain/catalog.js';
import { cardSvg } from '../../src/render/picture.js';
import { boxOf, tagsOf } from './reading.js';

function artOf(rules, id: string): string {
  const entry = rules.ruleset.cardList(rules.pack).find((card) => card.id === id);
  return cardSvg(rules, entry).split('</desc>')[1];
}

describe.each(catalog)('the cards of $id', (ruleset) => {
  const rules = { ruleset, pack: ruleset.pack };
  const entries = ruleset.cardList(ruleset.pack);

  it('are square, titled, and have no text to read', () => {
    for (const entry of entries) {
      const tags = tagsOf(cardSvg(rules, entry));
      const { width, height } = boxOf(tags[0].attributes.viewBox);

      expect([width, tags[1].text]).toEqual([height, entry.name]);
      expect(tags.filter(({ name }) => name === 'text')).toEqual([]);
    }
  });

  it('differ wherever they are figures or tiles', () => {
    const unique = entries.filter(({ kind }) => /tile|boggart|ooze|monster|boss|adventurer/.test(kind));

    expect(unique.length).toBeGreaterThan(10);
    expect(new Set(unique.map(({ id }) => artOf(rules, id))).size).toBe(unique.length);
  });
});

describe('a dungeon card', () => {
  const ruleset = catalog.find(({ id }) => id === 'dungeon');
  const ward = ruleset.pack.cards.find(({ room }) => room.kind === 'ward');
  const withRoom = (room) =>
    artOf({ ruleset, pack: { ...ruleset.pack, cards: [{ ...ward, room: { ...ward.room, ...room } }] } }, ward.id);

  it('shows a passage on each side that has a door', () => {
    const turns = [...withRoom({ doors: 'ES' }).matchAll(/rotate\((\d+)\)"><path d="M-25-68/g)];

    expect(turns.map(([, degrees]) => degrees)).toEqual(['90', '180']);
  });

  it('shows its area around its own cell', () => {
    const cells = tagsOf(`<svg>${withRoom({ area: ['x..', '.@x'] })}`).filter(({ name }) => name === 'rect');
    const marks = { '#35d3ff': 'x', '#f6efdf': '@' };

    expect(
      cells
        .slice(-9)
        .map(({ attributes }) => marks[attributes.fill] ?? '.')
        .join(''),
    ).toBe('x...@x...');
  });
});
