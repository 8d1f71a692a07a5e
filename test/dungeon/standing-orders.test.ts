import { describe, expect, it } from 'vitest';
import { build, burnCard, damage, heal, jump } from '../../src/domain/dungeon/pack/shorthand.js';
import {
  ADA,
  armor,
  BEN,
  card,
  corridor,
  LOSS,
  monster,
  onFighters,
  scene,
  snack,
  trap,
  using,
  WIDE,
  weapon,
} from './scene.js';

const PASS = { type: 'dungeon.pass' };
const AGREE = { type: 'dungeon.agree' };
const ON_ARMOR = { type: 'dungeon.absorb', on: 'armor' };
const byOrders = (seat, action) => ({ seat, action, by: 'orders' });
const onAda = (id) => ({ type: 'dungeon.snack', card: id, on: ADA });

const juice = (id = 'juice') => snack(id, { kind: 'add-to-roll', amount: 2 });
const bun = snack('bun', heal(1));
const vest = armor('vest', { health: 2 });
const lair = (changes) => ({ S3: monster('rat', { health: 2, ...changes }), S4: 'N', N4: 'N' });

const askedToAssist = (ben) => scene(lair(), { ben, rolls: [6, 6, 1] }).play('attack');
const askedForCard = () => scene({ S4: 'N' }, { ben: { hand: ['pear'] } }).play('ask ben; pear');
/** Ada has rolled alone, and Ben holds these far away. */
const rolled = (rolls, hand, ada) => scene(lair(), { ada, ben: { at: 'N4', hand }, rolls }).play('attack');
const placing = () => scene({ S4: trap(9, { failure: [damage(3)] }) }, { ada: { gear: [vest] }, rolls: [1] });

/** On Ada's turn, Ben has been fetched into a trap with these failures. */
function fetchedInto(failure, settings) {
  const map = { S4: trap(5, { failure }), N4: 'N' };
  return using([{ kind: 'summon' }], map, { ...settings, ben: { at: 'N4', ...settings.ben }, rolls: [6, 1] }).play(
    'bring ben',
  );
}

/** Ada has left the game in a lost fight, and Ben has a burn pip to place. */
const pipLeft = () =>
  scene(
    { ...lair({ area: WIDE, pips: 1 }), S4E1: 'W' },
    { ada: { damage: 4 }, ben: { at: 'N4' }, deck: [], rolls: LOSS },
  ).play('attack');

describe('the order `auto`', () => {
  it.each([
    ['assists', {}, AGREE],
    ['stays out when a loss would be a knock-out', { damage: 4 }, PASS],
    ['assists on its last health if armor would take the loss', { damage: 4, gear: [vest] }, AGREE],
  ])('%s', (_what, ben, action) => {
    expect(askedToAssist(ben).followOrders('auto')).toEqual([byOrders(BEN, action)]);
  });

  it.each([
    ['spends a snack that turns a loss into a win', [3, 4], onAda('juice')],
    ['keeps a snack that would only tie', [2, 4], PASS],
    ['keeps a snack when the roll is won', [4, 3], PASS],
  ])('%s', (_what, rolls, action) => {
    expect(rolled(rolls, [juice()]).followOrders('auto')).toEqual([byOrders(BEN, action)]);
  });

  it('spends one snack where one is enough', () => {
    const game = rolled([3, 4], [juice(), juice('tonic')]);

    game.followOrders('auto');

    expect([game.monster('rat').health, game.hand(BEN).length]).toEqual([1, 1]);
  });

  it('keeps a reroll that could not win', () => {
    const pretzel = snack('pretzel', { kind: 'reroll', whose: 'own' });

    expect(rolled([1, 6], [pretzel]).followOrders('auto')).toEqual([byOrders(BEN, PASS)]);
  });

  it.each([
    ['spends a healing snack to prevent a knock-out', 4, onAda('bun')],
    ['keeps it for a scratch', 0, PASS],
  ])('%s', (_what, damage, action) => {
    expect(rolled(LOSS, [bun], { damage }).followOrders('auto')).toEqual([byOrders(BEN, action)]);
  });

  it('keeps a healing snack that would not prevent the knock-out', () => {
    const game = scene(
      { S4: trap(9, { failure: [damage(3)] }) },
      { ada: { damage: 4 }, ben: { hand: [bun] }, rolls: [1] },
    );

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, PASS)]);
  });

  it.each([
    ['spends a reroll that wins one time in two', [1, 3], onAda('pretzel')],
    ['keeps a reroll that wins only one time in three', [1, 4], PASS],
  ])('%s', (_what, rolls, action) => {
    const game = rolled(rolls, [snack('pretzel', { kind: 'reroll', whose: 'own' })]).willRoll(6);

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, action)]);
  });

  it.each([
    ['keeps a snack when a trap would only scratch', 0, PASS],
    ['spends it when the trap would be a knock-out', 4, onAda('juice')],
  ])('%s', (_what, hurt, action) => {
    const settings = { ada: { damage: hurt }, ben: { hand: [juice()] }, rolls: [1] };

    expect(scene({ S4: trap(5, { failure: [damage(1)] }) }, settings).followOrders('auto')).toEqual([
      byOrders(BEN, action),
    ]);
  });

  it('stays out of a hopeless attack', () => {
    const game = scene(lair({ attack: 13 }), { ben: {}, rolls: LOSS }).play('attack');

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, PASS)]);
  });

  const sword = weapon('sword', { attack: 2 });
  const axe = weapon('axe', { attack: 3 });
  it.each([
    ['hands over a weapon to an unarmed friend, having a better one', 'sword', { hand: [sword], gear: [axe] }, AGREE],
    ['keeps a weapon that it would use itself', 'sword', { hand: [sword] }, PASS],
    ['keeps a good snack', 'juice', { hand: [juice(), 'pear'] }, PASS],
    ['hands over a card that is only good as a room', 'pear', { hand: ['pear', 'plum'] }, AGREE],
    ['keeps its last card to build with', 'pear', { hand: ['pear'] }, PASS],
    ['hands over a card that it would have to burn', 'bun', { hand: [bun, ...['a', 'b', 'c'].map(juice)] }, AGREE],
  ])('%s', (_what, wanted, ben, action) => {
    const game = scene({ S4: 'N' }, { ben }).play(`ask ben; ask ${wanted}`);

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, action)]);
  });

  it('wounds health before it breaks armor that does more than protect', () => {
    const ben = { gear: [armor('gauntlets', { health: 2, attack: 1 })] };
    const game = fetchedInto([damage(3)], { ben });

    game.followOrders('auto');

    expect(game.stats(BEN)).toMatchObject({ armor: 1, health: 3, attack: 3 });
  });
});

describe('the order `never`', () => {
  it.each([
    ['to assist', () => askedToAssist({})],
    ['to play a winning snack', () => rolled([3, 4], [juice()])],
    ['to heal', () => rolled(LOSS, [bun], { damage: 4 })],
    ['a request', askedForCard],
  ])('declines %s', (_what, asked) => {
    expect(asked().followOrders('never')).toEqual([byOrders(BEN, PASS)]);
  });
});

describe('the order `ask`', () => {
  it.each([
    ['assisting', () => askedToAssist({}), BEN],
    ['a snack', () => rolled([3, 4], [juice()]), BEN],
    ['a request', askedForCard, BEN],
    ['where damage goes', placing, ADA],
    ['a burn pip', pipLeft, BEN],
  ])('waits for the player about %s', (_what, asked, seat) => {
    const game = asked();

    expect([game.followOrders('ask'), game.asked()]).toEqual([[], [seat]]);
  });
});

describe.each(['auto', 'never'])('the order `%s` also', (order) => {
  const seatsMoved = (game) => game.followOrders(order).map(({ seat }) => seat);

  it("puts damage on armor first, on another seat's turn", () => {
    const game = fetchedInto([damage(3)], { ben: { gear: [vest] } });

    expect([game.followOrders(order), game.healths()]).toEqual([
      [byOrders(BEN, ON_ARMOR), byOrders(BEN, ON_ARMOR)],
      [5, 4],
    ]);
  });

  it.each([
    ['after a roll', juice()],
    ['before damage', bun],
  ])("leaves a seat's own snacks to it on its own turn, %s", (_when, held) => {
    const game = rolled([3, 4], [], { hand: [held] });

    expect([game.followOrders(order), game.commands()]).toEqual([[], ['pass', `snack ${held.id}`]]);
  });

  it('plays no snack while another seat chooses its action', () => {
    expect(scene({ S4: 'N' }, { ada: { damage: 4 }, ben: { hand: [bun] } }).followOrders(order)).toEqual([]);
  });

  it('leaves the choices of a snack to the seat that played it by hand', () => {
    const game = scene({ S4: 'N', S5: 'N', S3: 'N' }, { ben: { hand: [snack('beans', jump(1))] } }).play(
      'snack beans',
      BEN,
    );

    expect([game.followOrders(order), game.asked()]).toEqual([[], [BEN]]);
  });

  it("makes a monster's choice out of turn, but not on the seat's own", () => {
    const party = { ada: { hand: ['apple', 'pear'] }, ben: { hand: ['plum', 'fig'] } };
    const game = scene(lair({ ability: onFighters(burnCard) }), { ...party, rolls: [1, ...LOSS] }).play(
      'attack; assist',
    );
    expect(game.followOrders(order)).toEqual([]);

    expect([seatsMoved(game.play('burn apple')), game.hand(BEN).length]).toEqual([[BEN], 1]);
  });

  it("makes a trap's choice out of turn", () => {
    const game = fetchedInto([burnCard], { ben: { hand: ['plum', 'fig'] } });

    expect([seatsMoved(game), game.asked()]).toEqual([[BEN], [ADA]]);
  });

  it.each([
    ['a room', card('bend', corridor('ES')), [BEN, BEN]],
    ['a monster', monster('bat'), [BEN]],
  ])('places %s that a trap builds out of turn', (_what, top, seats) => {
    const game = fetchedInto([build('deck')], { deck: [top, 'apple'] });

    expect([seatsMoved(game), game.asked()]).toEqual([seats, [ADA]]);
  });

  it('places the burn pips of an attacker who has left (D23)', () => {
    const game = pipLeft();

    expect([seatsMoved(game), game.burned().length, game.active()]).toEqual([[BEN], 1, BEN]);
  });

  it('divides the healing that spills over from a snack played before damage', () => {
    const ben = { gear: [vest], damage: 1, armorDamage: 1, hand: [snack('feast', heal(1, 'party'))] };
    const game = scene({ S4: trap(9, { failure: [damage(1)] }) }, { ben, rolls: [1] }).play('snack feast');

    expect([seatsMoved(game), game.asked()]).toEqual([[BEN], [ADA]]);
  });
});
