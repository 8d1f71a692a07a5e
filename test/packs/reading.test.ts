/** Reading pack files: the forms that are accepted, and the errors for malformed or oversized ones. */
import { describe, expect, it } from 'vitest';
import { PACK_LIMITS } from '../../src/contract/packs.js';
import { catalog, findRuleset } from '../../src/domain/catalog.js';
import { checkPack } from '../../src/packs/check.js';
import { packYaml } from '../../src/packs/export.js';
import { rulesetInfo } from '../../src/service/games/rules.js';
import { faultsOf, idOf, packOf, warningsOf } from './verdicts.js';

const builtIn = findRuleset('escape').pack;
const CLEAN = `extends: escape
name: Café d’Or
goodsTokens: 30
actionCards:
  - id: epee-lunge
    name: Épée
    nickname: épée
    copies: 2
    when: [own-round]
    effects:
      - {kind: extra-damage, amount: 2}
`;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');

describe.each(catalog.map((ruleset) => [ruleset.id, ruleset]))('the built-in pack of %s', (id, ruleset) => {
  const { packId, pack: shown } = rulesetInfo(id);

  it('has the same id, and no warning, when it is exported, extended, or read from the API', () => {
    const yaml = packYaml({ ruleset, pack: ruleset.pack });

    for (const written of [yaml, `extends: ${id}`, shown, JSON.stringify({ ruleset: id, pack: shown }, null, '\t')]) {
      expect([idOf(written, id), warningsOf(written)]).toEqual([packId, []]);
    }
    expect(yaml).toMatch(/^# yaml-language-server: \$schema=.*standIns: [^\n]*stand-ins.*: \|\n/s);
  });
});

describe('a file', () => {
  it('is read correctly', () => {
    expect(packOf(CLEAN)).toMatchObject({ name: 'Café d’Or', goodsTokens: 30 });
    expect(packOf(CLEAN).actionCards.at(-1)).toMatchObject({ id: 'epee-lunge', name: 'Épée', copies: 2 });
  });

  it.each([
    ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['big-endian UTF-16 with no mark', (text) => utf16(text).swap16()],
    ['Windows-1252', windows1252],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['keys in capitals', (text) => text.replace(/\w+:/g, (key) => key.toUpperCase())],
    ['keys with underscores', (text) => text.replace('goodsTokens', 'goods_tokens')],
    ['words in other case', (text) => text.replace('own-round', 'Own Round').replace('escape', 'ESCAPE')],
    ['an id as a name', (text) => text.replace('epee-lunge', 'Épée Lunge')],
    ['numbers in quotes', (text) => text.replace(/\d+/g, '" $& "')],
    ['trailing spaces and tabs', (text) => text.replaceAll('\n', ' \t\n')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['curly quotes', (text) => text.replace('name: Épée', 'name: “Épée”').replace('30', '‘30’')],
    ['one value for a list', (text) => text.replace('[own-round]', 'own-round')],
    ['a code fence', (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
    ['document markers', (text) => `---\n${text}---\n`],
  ])('with %s is the same pack', (_how, change) => {
    expect(idOf(change(CLEAN))).toBe(idOf(CLEAN));
  });

  it('keeps a name that looks like a number, and says when it guesses the encoding', () => {
    expect(packOf('extends: escape\nname: 007').name).toBe('007');
    expect(warningsOf(windows1252(CLEAN))).toEqual([expect.stringMatching(/^2: .* read as Windows-1252/)]);
  });

  it.each([
    ['', /^1: The pack is empty/],
    ['# only a comment', /^1: The pack is empty/],
    ['name: Mine', /which game it is for/],
    ['extends: escap', /Did you mean `escape`/],
    ['extend: escape', /Did you mean `extends`/],
    ['ruleset: escape\nextends: dungeon', /^2: .* cannot extend/],
    ['extends: escape\nooze:\n\tdice: 2', /^3: .* Indent with spaces/],
    ['extends: escape\nname: Lucky: the sequel', /^2: .* colon in quotes/],
    ['extends: escape\nname: A\nName: B', /^3: `name` is given twice .* first on line 2/],
    ['extends: escape\nname: *mine', /^2: The alias `\*mine` has no anchor/],
    ['extends: escape\n---\nname: B', /^2: A second YAML document/],
    ['extends: escape\ngoodsTokens: 2.5', /^2: .* not a whole number. Use a whole number from 0 to 99/],
    ['extends: escape\nname: "\\e[2J"', /^2: `name` is `\\u001b\[2J`. It must be text with no control/],
    ['extends: escape\nname: "\\ud800"', /^2: `name` holds a broken character/],
    [
      'extends: escape\ntiles:\n  exit:\n  - id: grate\n    rows:\n    - #####\n    - E....\n    - E....',
      /^5: `grate` does not join the other tiles: it has 3 rows, and they have 5/,
    ],
    ['extends: escape\nname: #1 Box', /^2: .* Put it in quotes: `"#1 Box"`/],
    [Buffer.from('PK\x03\x04\x14\0\0\0'), /not plain text/],
  ])('that contains %j gets a message that names the cause', (written, message) => {
    expect(faultsOf(written)).toEqual([expect.stringMatching(message)]);
  });

  it('is refused for the other game', () => {
    expect(faultsOf(CLEAN, findRuleset('dungeon'))).toEqual([expect.stringContaining('for escape, not for dungeon')]);
  });

  it('cannot reach a prototype', () => {
    const keys = '{"extends": "escape", "__proto__": {"name": "X"}, "ooze": {"constructor": {"prototype": {"x": 1}}}}';

    for (const written of [keys, JSON.parse(keys)]) {
      expect(faultsOf(written).join()).toMatch(/`__proto__` is not a field.*`constructor` is not a field/);
    }
    expect(packOf(CLEAN.replace('epee-lunge', 'constructor')).actionCards.at(-1).id).toBe('constructor');
  });
});

describe('the limits', () => {
  const tenfold = (level) => `k${level + 1}: &k${level + 1} [${Array(10).fill(`*k${level}`)}]`;

  it.each([
    ['bytes', 'x'.repeat(PACK_LIMITS.bytes + 1), /larger than 1048576 bytes/],
    ['brackets', '['.repeat(100_000), /nested more than 16/],
    ['an alias inside its anchor', 'a: &a [*a]', /nested more than 16/],
    ['aliases', `a: &a x\nb: [${Array(PACK_LIMITS.aliases + 1).fill('*a')}]`, /more than 1000 aliases/],
    ['aliases that multiply', ['k0: &k0 x', ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map(tenfold)].join('\n'), /30000 values/],
    ['aliases of a long text', `a: &a ${'x'.repeat(3000)}\nb: [${Array(500).fill('*a')}]`, /1048576 characters/],
    ['one text', { name: 'x'.repeat(5000) }, /longer than 4000/],
    ['escapes', `"${'\\q'.repeat(200_000)}"`, /150000 words/],
    ['values in an object', { die: Array(40_000).fill(1) }, /30000 values/],
  ])('refuse too many %s', (_what, written, message) => {
    expect(faultsOf(written)).toEqual([expect.stringMatching(message)]);
  });

  it('keep the list of faults short, and count the rest', () => {
    const { faults, faultCount } = checkPack({
      extends: 'dungeon',
      cards: Array.from({ length: 40 }, (_, index) => ({ id: `q${index}`, nickname: '', item: 'x', room: 'y' })),
    });

    expect([faults.length, faultCount]).toEqual([100, 120]);
  });
});

describe('an extension', () => {
  const extended = (changes) => packOf({ extends: 'escape', ...changes });
  const [first, second, ...others] = builtIn.actionCards;
  const added = {
    id: 'new',
    name: 'New',
    nickname: 'new',
    copies: 30,
    when: ['own-round'],
    effects: [{ kind: 'boost' }],
  };

  it('changes, removes and adds by id, and leaves the built-in pack as it was', () => {
    const before = structuredClone(builtIn);
    const { actionCards, ooze } = extended({
      ooze: { dice: 6 },
      actionCards: [added, { id: second.id, copies: 9 }, { id: first.id, remove: true }],
    });

    expect(actionCards).toEqual([{ ...second, copies: 9 }, ...others, added]);
    expect(ooze).toEqual({ ...builtIn.ooze, dice: 6 });
    expect(builtIn).toEqual(before);
  });

  it('replaces a list that has no ids, and empties one with `remove: all`', () => {
    expect(extended({ die: ['hit', 'blank'] }).die).toEqual(['hit', 'blank']);
    expect(extended({ actionCards: [{ remove: 'all' }, added] }).actionCards).toEqual([added]);
  });

  it('finds a middle tile by any of its faces, and drops one that has none left', () => {
    const [[front, back], gone, last] = builtIn.tiles.middle;
    const middle = [gone.map(({ id }) => ({ id, remove: true })), [{ id: back.id, name: 'Renamed' }]];

    expect(extended({ tiles: { middle } }).tiles.middle).toEqual([[front, { ...back, name: 'Renamed' }], last]);
  });

  it('removes an optional field with null, and keeps what still applies when a kind changes', () => {
    const card = findRuleset('dungeon').pack.cards.find(({ item, room }) => item.upgrade && room.kind === 'trap');
    const { cards } = packOf({
      extends: 'dungeon',
      cards: [{ id: card.id, item: { upgrade: null }, room: { kind: 'corridor' } }],
    });
    const { upgrade, ...item } = card.item;

    expect(cards.find(({ id }) => id === card.id)).toEqual({
      ...card,
      item,
      room: { kind: 'corridor', name: card.room.name, doors: card.room.doors },
    });
  });
});
