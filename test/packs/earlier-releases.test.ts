/** Files that extended the built-in packs of release 0.1.0 still load. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { faultsOf, packOf, warningsOf } from './verdicts.js';

const withItem = (id, item) => ({ extends: 'dungeon', cards: [{ id, item }] });
const itemIn = (pack, id) => pack.cards.find((card) => card.id === id).item;
const upgrade = { rooms: 'trap', count: 2, powers: { attack: 5 } };
const builtIn = findRuleset('dungeon').pack;

describe.each(['short-sword', 'battle-axe'])('%s, which has gained an `upgradeWhen`', (id) => {
  it('can be given an `upgrade`, and every other card stays as it is', () => {
    const { cards } = packOf(withItem(id, { upgrade }));
    const { upgradeWhen: _upgradeWhen, ...kept } = itemIn(builtIn, id);

    expect(cards).toEqual(
      builtIn.cards.map((card) => (card.id === id ? { ...card, item: { ...kept, upgrade } } : card)),
    );
    expect(warningsOf(withItem(id, { upgrade }))).toEqual([
      expect.stringContaining(`\`${id}\` does not inherit its built-in \`upgradeWhen\``),
    ]);
  });

  it('can be made armor', () => {
    const item = itemIn(packOf(withItem(id, { kind: 'armor', powers: { health: 2 } })), id);

    expect([item.kind, item.powers.health, item.upgradeWhen]).toEqual(['armor', 2, undefined]);
  });

  it('is refused if the file itself gives both upgrades', () => {
    const upgradeWhen = { condition: 'boss-awake', powers: {} };

    expect(faultsOf(withItem(id, { upgrade, upgradeWhen }))).toEqual([expect.stringMatching(/only one upgrade/)]);
  });
});

it.each([
  ['a talent has its nickname', { adventurers: [{ id: 'cleric', talent: 'Rapier' }] }],
  ['a spell has its nickname', { cards: [{ id: 'fireball', nickname: 'rapier' }] }],
  ["it has a room's nickname", { cards: [{ id: 'duelling-rapier', nickname: 'shrine' }] }],
])('the rapier does not inherit its ability if %s', (_, changes) => {
  expect(itemIn(packOf({ extends: 'dungeon', ...changes }), 'duelling-rapier').powers).toEqual({ attack: 1, speed: 1 });
});

it.each([
  ['escape', '73a1450c036e28ed7f5fec989f553e91'],
  ['dungeon', '5ab6b0d0c2db493403037b06699a3840'],
])('the %s pack can be extended by the id that it had', (ruleset, id) => {
  expect(packOf({ extends: id })).toEqual(findRuleset(ruleset).pack);
});

it.each(['escape', 'dungeon'])('the whole released %s pack loads as an extension', (ruleset) => {
  const released = packOf(readFileSync(`test/fixtures/releases/0.1.0/${ruleset}.pack.yaml`));

  expect(faultsOf({ ...released, extends: ruleset })).toEqual([]);
});
