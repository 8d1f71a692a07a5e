/** Files as people type them: each gives the pack that was meant, with a warning where it could be misread. */
import { describe, expect, it } from 'vitest';
import { faultsOf, packOf, warningsOf } from './verdicts.js';

const sewer = (text) => `extends: escape\n${text}\n`;
const dungeon = (text) => `extends: dungeon\n${text}\n`;
const withId = (entries, id) => entries.find((entry) => entry.id === id);

describe('a `#` in an unquoted text', () => {
  it.each([
    ['Box #2', 'Box #2', /^2: `name` is read as `Box #2`, although/],
    ['Box #2 Deluxe # the blue one', 'Box #2 Deluxe', /is read as `Box #2 Deluxe`/],
    ['Box #todo rename', 'Box', /^2: `name` is read as `Box`, because `#todo rename` is a comment/],
    ['Box # 2', 'Box', /because `# 2` is a comment/],
    ['Box #2 is the one that we keep on the top shelf', 'Box', /is read as `Box`, because/],
    ['!Boom Box', 'Box', /because `!Boom` is YAML syntax/],
    ['&Co Box', 'Box', /because `&Co` is YAML syntax/],
  ])('reads %j as %j, and says so', (typed, name, warning) => {
    const file = sewer(`name: ${typed}`);

    expect([packOf(file).name, warningsOf(file)]).toEqual([name, [expect.stringMatching(warning)]]);
  });

  it.each([
    ['name: Box # for two players\ngoodsTokens: 30 #2 more', 'Box'],
    ['name: Box    #aligned', 'Box'],
    ['name: "Box" #2', 'Box'],
    ['name: "Box #2"', 'Box #2'],
    ['name: &same Box\nstandIns: *same', 'Box'],
  ])('has no warning in %j', (text, name) => {
    expect([packOf(sewer(text)).name, warningsOf(sewer(text))]).toEqual([name, []]);
  });

  it('is kept in every text field, but not in a nickname', () => {
    const file = dungeon(
      'standIns: Cards #3 and #4\nadventurers:\n- id: knight\n  name: Knight #1\n  talent: Plan #9\n  nickname: sir #1',
    );
    const { standIns, adventurers } = packOf(file);

    expect(standIns).toBe('Cards #3 and #4');
    expect(adventurers[0]).toMatchObject({ name: 'Knight #1', talent: 'Plan #9', nickname: 'sir' });
    expect(warningsOf(file).at(-1)).toMatch(/^7: `nickname` of `knight` is read as `sir`/);
  });
});

describe('a list without brackets', () => {
  it.each([
    'hit, hit, blank',
    'hit hit blank',
    'Hit; hit and blank',
    '[hit hit blank]',
    '\n  hit\n  hit\n  blank',
    '\n- hit, hit\n- blank',
  ])('reads the die %j', (typed) => {
    expect(packOf(sewer(`die: ${typed}`)).die).toEqual(['hit', 'hit', 'blank']);
  });

  it('reads moments, effects, passives and numbers', () => {
    const { actionCards } = packOf(
      sewer('actionCards:\n- id: dodge\n  when: own round, before attack\n  effects: draw card then boost'),
    );
    const { bosses } = packOf(
      dungeon('bosses:\n- id: storm-roc\n  attack: 5,8,11,14\n  passives: no-assist, immune-to-cards'),
    );

    expect(actionCards[0]).toMatchObject({
      when: ['own-round', 'before-attack'],
      effects: [{ kind: 'draw-card' }, { kind: 'boost' }],
    });
    expect(withId(bosses, 'storm-roc')).toMatchObject({
      attack: [5, 8, 11, 14],
      passives: [{ kind: 'no-assist' }, { kind: 'immune-to-cards' }],
    });
  });

  it('takes `none` for no effects, and for an optional field', () => {
    const { monsters } = packOf(
      dungeon('monsters:\n- {id: moss-troll, ability: none}\n- {id: door-ogre, ability: {effects: none}}'),
    );

    expect(withId(monsters, 'moss-troll')).not.toHaveProperty('ability');
    expect(withId(monsters, 'door-ogre').ability.effects).toEqual([]);
  });

  it.each(['  Brute:\n    health: 9', '- brute: {health: 9}'])('reads entries keyed by id: %j', (typed) => {
    expect(packOf(sewer(`boggarts:\n${typed}`))).toEqual(packOf(sewer('boggarts: [{id: brute, health: 9}]')));
  });
});

it.each([
  ['[north, south]', 'NS'],
  ['\n    - S\n    - W', 'SW'],
  ['south and north', 'NS'],
  ['N/E', 'NE'],
  ['all', 'NESW'],
])('reads the doors %j', (typed, doors) => {
  const { cards } = packOf(dungeon(`cards:\n- id: fireball\n  room:\n    doors: ${typed}`));

  expect(withId(cards, 'fireball').room.doors).toBe(doors);
});

describe('a grid', () => {
  const rows = ['##$##', '..^..', '.#.#.', '..^..', '#####'];
  const below = (lines, start = '      ') => lines.map((line) => `\n${start}${line}`).join('');
  const tile = (typed) => sewer(`tiles:\n  middle:\n  - id: weir\n    rows:${typed}\n    name: Weir`);

  it.each([
    ['without `|`', below(rows)],
    ['after `>`', ` >${below(rows)}`],
    ['level with its key', ` |${below(rows, '    ')}`],
    ['from the line of its key', ` ${rows[0]}${below(rows.slice(1))}`],
    ['with spaces', below(rows.map((row) => [...row].join(' ')))],
    ['with comments', ` # five wide${below(['# the top', ...rows.map((row) => `${row} # a row`)])}`],
    ['with comments after `|`', ` |${below(rows.map((row) => `${row}  # a row`))}`],
    ['as unquoted entries', below(rows, '    - ')],
    ['on one line', ` ${rows.join(' ')}`],
    ['unquoted in brackets', ` [${rows.join(', ')}]`],
    ['under a line of `#`', below(['##########', ...rows.map((row) => `- "${row}"`)])],
    ['after `|` and a comment of `#`', ` | #####${below(rows)}`],
    ['above a line of `#`', ` |2${below(rows)}\n    ##########`],
  ])('keeps its walls when it is drawn %s', (_how, typed) => {
    expect(packOf(tile(typed)).tiles.middle.at(-1)).toEqual([{ id: 'weir', name: 'Weir', rows }]);
  });

  it.each([
    [below(['@', 'x']), ['@', 'x']],
    [below(['@', 'x'], '  - '), ['@', 'x']],
    [' @ x', ['@', 'x']],
    [below(['x @ x', '. x .']), ['x@x', '.x.']],
    [below(['x@x .x.']), ['x@x', '.x.']],
  ])('reads the area %j', (typed, area) => {
    expect(packOf(dungeon(`monsters:\n- id: cellar-rat\n  area:${typed}`)).monsters[0].area).toEqual(area);
  });

  it('has a fault on the line of the row', () => {
    expect(faultsOf(tile(below(rows.with(4, '##x##'))))).toEqual([expect.stringMatching(/^10: .* is `##x##`/)]);
  });
});

it.each([
  ['tileCards: []', /^2: .* changes nothing.*`\[\{remove: all\}\]`/],
  ['tileCards: [{id: boost, remove}]', /^2: This `remove` is not `true`/],
  ['tileCards: [{id: boost, remove: all}]', /^2: `remove: all` removes every built-in entry of `tileCards`/],
  ['tiles: {middle: [{id: sluice, remove: true}]}', /^2: This removes the whole tile, and so also `gallery`/],
])('warns that %j does not do what it appears to', (text, warning) => {
  expect(faultsOf(sewer(text))).toEqual([]);
  expect(warningsOf(sewer(text))).toContainEqual(expect.stringMatching(warning));
});

it('takes the title of a game for its id', () => {
  expect(packOf('extends: Shuffle Dungeons')).toEqual(packOf('extends: dungeon'));
  expect(packOf('extends: Escape!')).toEqual(packOf('extends: escape'));
});
