/** The checks beyond the schema, and the lines that they are reported on. */
import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { faultsOf, packOf, warningsOf } from './verdicts.js';

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const sewer = (changes) => ({ extends: 'escape', ...changes });
const dungeon = (changes) => ({ extends: 'dungeon', ...changes });

const face = (rows) => ({ id: 'mine', name: 'Mine', rows });
const middle = (rows) => sewer({ tiles: { middle: [[face(rows)]] } });
const action = (id, changes) => ({
  id,
  name: 'Mine',
  nickname: id,
  copies: 1,
  when: 'own-round',
  effects: 'boost',
  ...changes,
});
const snack = (id, effects, nickname = id) => ({
  id,
  nickname,
  item: { kind: 'snack', name: 'Mine', effects },
  room: { kind: 'corridor', name: 'Hall', doors: 'NS' },
});
const gear = (id, kind, powers, nickname = id) => ({
  ...snack(id, [], nickname),
  item: { kind, name: 'Mine', powers },
});
const monster = (id, changes) => ({
  id,
  name: 'Mine',
  nickname: id,
  attack: 1,
  health: 1,
  loot: 0,
  pips: 0,
  area: '@ x',
  ...changes,
});

it('gives every fault in one run, each on its own line of an extension, without follow-on errors', () => {
  const file = `extends: escape
goodsTokens: 5
ooze: {dice: three, helth: 3}
tiles:
  middle:
    - - id: pocket
        name: Pocket
        rows: |
          #$###
          .#...
          .....
          #....
          #####
actionCards:
  - {id: dodg, copies: 4}
  - id: zap
    nickname: the dodge
    copies: 1
    when: [own-rond]
    effects: [{kind: extra-step, amount: 1}]
tileCards:
  - {id: warp, name: Warp, copies: 0, effects: [swap]}`;

  expect(faultsOf(file)).toEqual(
    matching(
      /^2: There are too few goods to set up/,
      /^3: `helth` is not a field of `ooze`. Did you mean `health`\?$/,
      /^3: `dice` is `three`/,
      /^8: `pocket` does not join .* left edge is open on rows B, C. Open that edge on rows B, C, D/,
      /^9: No boggart can reach row A square 2 of `pocket`/,
      /^15: There is no built-in `dodg` .* Did you mean `dodge`\?$/,
      /^16: `zap` lacks `name`/,
      /^17: The command `play the dodge` could mean `zap` or `dodge`/,
      /^19: .* Did you mean `own-round`\?$/,
      /^20: .* Did you mean `extra-steps`\?$/,
      /^22: `copies` of `warp` is `0`, which is too low/,
      /^22: `warp` can loop for ever/,
    ),
  );
});

it('reports the line that was written when the value at fault is built in', () => {
  expect(faultsOf('extends: escape\nname: Mine\nstartingGoods: 3\ngoodsTokens: 99')).toEqual(
    matching(/^3: `sprinter` starts with 3/),
  );
});

describe('a pack for Escape!', () => {
  const kind = (id, letter) => ({ id, letter, name: 'Mine', dice: 1, health: 1, maxShields: 0 });
  const starter = (rows) => sewer({ tiles: { starter: [{ remove: 'all' }, face(rows)] } });
  const exit = (rows) => sewer({ tiles: { exit: [face(rows)] } });

  it.each([
    [middle('### ... ... ... ### ###'), /it has 6 rows, and they have 5/],
    [middle('### ... .... ... ###'), /Row C of `mine` is 4 squares wide/],
    [middle('### .#. .#. .#. ###'), /No boggart can reach row B square 1/],
    [middle('### .E. ... ... ###'), /belongs only on the exit tile/],
    [middle('### .?. ... ... ###'), /must be drawn with the marks/],
    [starter('#### sss. sss. sss. ####'), /0 squares for the Ooze/],
    [starter('#### ss.. ss.O ss.. ####'), /6 start squares, and 3 gangs of 3 need 9/],
    [exit('### ... ... ... ###'), /no way out/],
    [exit('### $E. #E. #E. ###'), /No boggart can reach row B square 1/],
    [sewer({ tiles: { middle: [{ remove: 'all' }, [face('### ... ... ... ###')]] } }), /1 entry, which is too few/],
    [sewer({ die: ['shield', 'blank'] }), /rolled again for ever/],
    [sewer({ actionCards: [{ remove: 'all' }, action('one')] }), /too few action cards to set up/],
    [sewer({ actionCards: ['a', 'b', 'c'].map((id) => action(`big-${id}`, { copies: 30 })) }), /at most 100/],
    [sewer({ actionCards: [action('boost')] }), /The id `boost` is used twice/],
    [sewer({ actionCards: [action('mine', { nickname: 'a; b' })] }), /cannot be typed/],
    [sewer({ actionCards: [action('mine', { nickname: 'swap brute' })] }), /`play swap brute` could mean/],
    [sewer({ boggarts: [{ id: 'sprinter', remove: true }, kind('mine', 'b')] }), /the letter B/],
    [sewer({ boggarts: [{ remove: 'all' }, kind('go', 'G'), kind('run', 'R')] }), /`roll run` could mean/],
  ])('is refused (%#)', (pack, message) => {
    expect(faultsOf(pack)).toEqual(matching(message));
  });

  it('may have two tunnels that meet only on other tiles, drawn in any case and spacing', () => {
    const { tiles } = packOf(starter(['# # # #', 'S S S .', 'S S S o', 'S S S .', '# # # #']));

    expect(tiles.starter[0].rows).toEqual(['####', 'sss.', 'sssO', 'sss.', '####']);
    expect(faultsOf(middle('#.# ... ... ... #.#'))).toEqual([]);
  });

  it.each([
    [sewer({ actionCards: [action('mine', { effects: 'cancel-push' })] }), /works only at `before-push`/],
    [sewer({ actionCards: [action('mine', { effects: [] })] }), /can never be played/],
    [sewer({ actionCards: [action('mine', { effects: ['die', 'boost'] })] }), /1 effect after `die`/],
    [sewer({ actionCards: [action('mine', { text: 'Win the game.' })] }), /`text` is ignored/],
    [starter('#ss## ssss. ..s.O ..ss. #####'), /ahead of others/],
  ])('is accepted with a warning (%#)', (pack, message) => {
    expect([faultsOf(pack), warningsOf(pack)]).toEqual([[], matching(message)]);
  });
});

describe('a pack for Shuffle Dungeons', () => {
  const { cards, bosses, adventurers } = findRuleset('dungeon').pack;
  const loop = [{ kind: 'build', from: 'burn' }, 'shuffle-room', { kind: 'loot', from: 'deck' }];
  function upgraded(kind, condition, changes = {}) {
    const card = gear('mine', kind, kind === 'armor' ? { health: 1 } : {});
    return dungeon({
      cards: [{ ...card, item: { ...card.item, upgradeWhen: { condition, powers: {} }, ...changes } }],
    });
  }

  it.each([
    [dungeon({ cards: [{ remove: 'all' }, ...cards.slice(-15)] }), /too few cards to set up.* Add 1 more/],
    [dungeon({ die: [3, 3] }), /rolled again for ever/],
    [dungeon({ monsters: [monster('mine', { area: 'x @' })] }), /must reach the cell that it faces/],
    [dungeon({ monsters: [monster('mine', { area: '@@ xx' })] }), /shows the card 2 times/],
    [dungeon({ monsters: [monster('mine', { area: '@ xx' })] }), /differ in width/],
    [dungeon({ bosses: [{ id: bosses[0].id, area: '.x. x@. .x.' }] }), /all four of its gates/],
    [dungeon({ bosses: [{ id: bosses[0].id, health: 9 }] }), /Give it exactly 4/],
    [dungeon({ cards: [gear('mine', 'armor', { speed: 1 })] }), /armor with no health/],
    [
      dungeon({ cards: [snack('mine', { kind: 'slide', way: 'chosen', distance: 2 })] }),
      /`distance` is not a field.*Use `kind: short-slide`/,
    ],
    [upgraded('armor', 'boss-awake'), /armor with no health once upgraded/],
    [upgraded('spell', 'boss-awake', { upgrade: { rooms: 'trap', count: 1, powers: {} } }), /only one upgrade/],
    [dungeon({ monsters: [monster('mine', { passives: ['no-assist', 'no-assist'] })] }), /has `no-assist` twice/],
    [dungeon({ cards: [snack('one', loop), snack('two', loop)] }), /Snacks can loop for ever through `one`/],
    [
      dungeon({ cards: [snack('one', 'join', 'fig'), snack('two', 'join', 'fig'), snack('three', 'join', 'fig 2')] }),
      /`burn fig 2` could mean/,
    ],
    [dungeon({ cards: [snack('fig', 'join'), snack('two', 'join', 'fig knight')] }), /`snack fig knight` could mean/],
    [
      dungeon({ cards: ['spell', 'weapon'].map((kind) => gear(kind, kind, { ability: 'join' }, 'fig')) }),
      /`use fig` could mean/,
    ],
    [dungeon({ cards: [gear('mine', 'spell', { ability: 'join' }, 'shrine')] }), /kept for a room's ability/],
    [dungeon({ monsters: [monster('mine', { nickname: 'n2' })] }), /kept for naming a foe/],
    [dungeon({ cards: [snack('fig', 'join'), snack('fig-room', 'join')] }), /room side of another card/],
    [dungeon({ adventurers: [{ ...adventurers[0], id: 'the', nickname: 'mine' }] }), /typed in commands/],
  ])('is refused (%#)', (pack, message) => {
    expect(faultsOf(pack)).toEqual(matching(message));
  });

  it('takes a roll change as an ability, with no warning', () => {
    const pack = dungeon({
      cards: [gear('mine', 'spell', { ability: ['burn-card', { kind: 'reroll', whose: 'own' }] })],
    });

    expect([faultsOf(pack), warningsOf(pack)]).toEqual([[], []]);
  });

  it('takes doors in any order, or in words', () => {
    const card = { ...snack('one', 'join'), room: { kind: 'corridor', name: 'Hall', doors: 'West, north' } };

    expect(packOf(dungeon({ cards: [card] })).cards.at(-1).room.doors).toBe('NW');
  });

  it('takes the steps of a loop on separate snacks, since they use up more cards than they bring back', () => {
    expect(faultsOf(dungeon({ cards: loop.map((step, index) => snack(`part${index}`, step)) }))).toEqual([]);
  });

  it.each([
    [
      dungeon({ cards: [gear('mine', 'spell', { onWin: { kind: 'reroll', whose: 'own' } })] }),
      /works only on a snack or an ability/,
    ],
    [
      dungeon({ cards: [gear('mine', 'spell', { ability: ['halt', { kind: 'reroll', whose: 'own' }] })] }),
      /its `halt` cannot be paid during one/,
    ],
    [
      dungeon({ monsters: [monster('mine', { health: 1, passives: { kind: 'resist', amount: 1 } })] }),
      /takes its 1 health/,
    ],
    [upgraded('spell', { kind: 'wounded', amount: 20 }), /20 damage knocks out every adventurer/],
    [upgraded('spell', { kind: 'cleared-lairs', count: 15 }), /the pack has 14 monsters/],
    [upgraded('spell', { kind: 'total-rooms', count: 99 }), /the rest of the deck has 84 cards/],
    [dungeon({ cards: [snack('mine', 'halt')] }), /gains nothing/],
    [dungeon({ cards: [snack('mine', { kind: 'set-die', to: 20 })] }), /not one of its faces/],
    [dungeon({ cards: [gear('mine', 'weapon', { health: 2 })] }), /only armor has it/],
    [dungeon({ adventurers: [{ remove: 'all' }, adventurers[0]] }), /no more seats than that/],
  ])('is accepted with a warning (%#)', (pack, message) => {
    expect([faultsOf(pack), warningsOf(pack)]).toEqual([[], matching(message)]);
  });
});
