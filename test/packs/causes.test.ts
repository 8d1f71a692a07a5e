/** A typing mistake gets one fault, which names its cause, its line and a fix. */
import { describe, expect, it } from 'vitest';
import { faultsOf } from './verdicts.js';

function expectOneFault(ruleset) {
  return (text, message) =>
    expect(faultsOf(`extends: ${ruleset}\n${text}\n`)).toEqual([expect.stringMatching(message)]);
}

describe('in a pack for Escape!', () => {
  const card = (fields) => `actionCards:\n- {id: dodge, ${fields}}`;
  const swimmer = 'letter: W, dice: 4, health: 1, maxShields: 1';

  it.each([
    ['boggarts:\n- name: Brute\n  health: 4', /^3: The entry `Brute` in `boggarts` has no `id`.* write `id: brute`/],
    ['boggarts:\n- Brute', /^3: .* has no `id`.* write `id: brute`/],
    ['boggarts:\n- id: brute\n- health: 4', /^4: .* has no `id`.* remove the `-`/],
    ['boggarts:\n- {id:brute, health: 4}', /^3: .* Write `id:` and a space/],
    [`boggarts:\n- {id: brute, remove: true}\n- {name: Swimmer, ${swimmer}}`, /^4: .* such as `id: swimmer`/],
    ['tiles:\n  middle:\n  - - name: Sluice', /^4: .* write `id: sluice`/],
    ['boggarts:\n- id: brute\n  dice: 4\n  id: sprinter\n  dice: 2', /^5: .* Start each entry with its own `-`/],
    ['boggarts:\n- {id: runner, dice: 4}', /^3: .* new entry also needs `name`.* ids are: scavenger, brute, sprinter/],
    ['actionCards:\n- {id: boost, copies: 1}', /^3: .* Move it to `tileCards`/],
    ['tileCards:\n- {id: boots, name: Boots, effects: boost}', /^3: `boots` lacks `copies`. Add it/],
    ['actionCards:\n- remove: decoy', /^3: .* Write `\{id: decoy, remove: true\}`/],
    ['tileCards: none', /^2: .* write `\[\{remove: all\}\]`/],
    [card('copies: 0'), /^3: `copies` of `dodge` is `0`.* write `remove: true`/],
    ['tileCards:\n- {id: net, name: Net, copies: 0, effects: boost}', /^3: .* delete its entry/],
  ])('the entry in %j', expectOneFault('escape'));

  it.each([
    ['die: hit, hit', /^2: Every face of the die is worth the same/],
    ['die: 2 hit, blank', /^2: .* Write `hit` once for each/],
    ['die: {hit: 2, blank: 3}', /^2: .* List every value, as in `\[hit, hit, critical/],
    ['ooze:\ndice: 4', /^3: .* If it belongs to `ooze`, indent it further/],
    ['ooze:\n  dice: 4\n  goodsTokens: 30', /^4: .* It belongs to the pack/],
    ['boggarts: [{id: brute, maxGoods: unlimited}]', /^2: .* `null` for no limit/],
    [card('name: Duck, Dive'), /^3: .* a comma ends a value.* `name`.* in quotes/],
    [card('when: own-round, any-choice'), /^3: .* `when`.* in square brackets/],
    [card('copies 2'), /^3: .* Put a colon after `copies`/],
    [card('effects: [damage: 2]'), /^3: .* `\{kind: damage, amount: …\}`/],
    [card('effects: extra steps 2'), /^3: .* `\{kind: extra-steps, amount: …\}`/],
    [card('effects: {type: boost}'), /^3: .* Write `kind` in place of `type`/],
  ])('the value in %j', expectOneFault('escape'));

  it.each([
    [`${card('name: Dodge #2')}\n- {id: lucky}`, /^3: .* `#` starts a comment, which hides the closing bracket/],
    ['standIns: Tile #3 and\n  the cards', /^2: .* `#` starts a comment in the middle of a text/],
    ["name: 'Tis the season\ngoodsTokens: 30", /^2: .* a quote is not closed/],
    ['name: [Draft] Box', /^2: .* Put the whole text in quotes/],
    ["name: Tom's box: two", /^2: .* a value contains a colon/],
    ['actionCards:\n- {id: dodge\n- {id: lucky}', /^3: .* a bracket on this line is not closed/],
    ['actionCards:\n  - {id: dodge},\n  - {id: lucky}', /^3: .* a comma follows the entry/],
    ['boggarts:\n  -id: brute\n   dice: 4', /^3: .* no space after the `-`/],
    ['boggarts:\n- id:brute\n  dice: 4', /^3: .* no space after the colon/],
    ['boggarts:\n- id: brute\n\tdice: 4\n\thealth: 2', /^4: .* indented with a tab/],
    ['ooze:\n  dice: 4\n   health: 3', /^4: .* indented further than the field above/],
  ])('the syntax of %j', expectOneFault('escape'));
});

describe('in a pack for Shuffle Dungeons', () => {
  const bat = 'id: cellar-bat, name: Bat, nickname: bat, attack: 1, health: 1, loot: 1, area: "@ x"';

  it.each([
    [`monsters:\n- {${bat}}`, /^3: `cellar-bat` lacks `pips`. Add it. If you meant .* `cellar-rat`, use that id/],
    ['monsters:\n- {id: rat, health: 2}', /^3: There is no built-in `rat`.* Did you mean `cellar-rat`/],
    ['cards:\n- {name: Battle Axe, remove: true}', /^3: .* write `id: battle-axe`/],
    ['cards:\n- {id: fireball, copies: 0}', /^3: .* write `remove: true`/],
    ['cards:\n- {id: fireball, name: Blast}', /^3: .* Put it under `item` or `room`/],
    ['cards:\n- {id: fireball, attack: 3}', /^3: .* Put it under `powers` in `item`/],
    ['cards:\n- {id: fireball, room: {kind: corridor, challenge: 3}}', /^3: .* It is for `kind: trap`/],
    ['cards:\n- {id: fireball, room: {doors: [up, down]}}', /^3: .* is `up, down`. It must be one to four of/],
    ['die: d6', /^2: .* as in `\[1, 2, 3, 4, 5, 6\]`/],
    ['bosses: [{id: storm-roc, health: 12}]', /^2: .* One value for each party size/],
  ])('%j', expectOneFault('dungeon'));
});

it('names a missing `extends`, and not every field that it would supply', () => {
  expect(faultsOf('boggarts: [{id: brute, dice: 4}]')).toEqual([
    expect.stringMatching(/^1: The pack has no `extends`.* `extends: escape`/),
  ]);
});

it('lists a misleading `remove: all` beside the fault that it causes', () => {
  expect(faultsOf('extends: escape\nactionCards:\n- {id: dodge, remove: all}')).toEqual([
    expect.stringMatching(/^2: There are too few action cards/),
    expect.stringMatching(/^3: `remove: all` removes every built-in entry/),
  ]);
});
