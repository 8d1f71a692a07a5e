import { describe, expect, it } from 'vitest';
import { ADA, BEN, scene } from './scene.js';

const PASS = { type: 'escape.pass' };
const byOrders = (seat, action) => ({ seat, action, by: 'orders' });
const playing = (card, boggart) => ({ type: 'escape.play', card, boggart });

/** Ada attacks Ben's sprinter, which dies unless it answers. */
const attacked = (settings) => scene(['E . r S'], { dice: ['hit'], ...settings }).play('attack west');
/** Ada pushes Ben's scavenger toward a tile card that is face up. */
const pushedOnto = (card, settings) =>
  scene(['E . ^ s S'], { dice: ['hit'], turned: { A3: card }, ...settings }).play('move west; push west');

describe('the order `auto`', () => {
  it('dodges a fatal blow at once', () => {
    const game = attacked({ hands: [[], ['dodge']] });

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, playing('dodge', 'green-sprinter'))]);
    expect([game.boggart('r').health, game.asked()]).toEqual([1, [ADA]]);
  });

  it('blocks a fatal blow with a shield', () => {
    const game = attacked({ boggarts: { r: { shields: 1 } } });

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, { type: 'escape.block' })]);
  });

  it.each([
    ['with a way round it', ['E . ^ s S', 'E . . . .']],
    ['in a corridor', ['E . ^ s S']],
  ])('stands its ground at the brink of the pitfall, %s', (_where, picture) => {
    const game = scene(picture, {
      dice: ['hit'],
      turned: { A3: 'pitfall-of-doom' },
      hands: [[], ['stand-your-ground']],
    }).play('move west; push west');

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, playing('stand-your-ground', 'green-scavenger'))]);
  });

  it('plays a Decoy and also chooses its square', () => {
    const game = scene(['E . S O .'], { oozeDice: ['hit'], hands: [['decoy']] });

    expect(game.followOrders('auto')).toEqual([
      byOrders(ADA, playing('decoy', 'red-scavenger')),
      byOrders(ADA, { type: 'escape.decoy', to: 'A1' }),
    ]);
  });

  it('flees the Ooze by amulet and also chooses the partner', () => {
    const game = scene(['E S . s O'], { oozeDice: ['hit'], hands: [[], ['swap-amulet']] });

    game.followOrders('auto');

    expect(game.squares('Ss')).toEqual([null, 'A4']);
  });

  it('passes when nothing in hand helps', () => {
    expect(attacked({ hands: [[], ['lucky']] }).followOrders('auto')).toEqual([byOrders(BEN, PASS)]);
  });

  it("answers a trap in the seat's own round", () => {
    const game = scene(['E ^ R'], { dice: ['hit'], rubble: 'spike-trap', hands: [['dodge']] }).play('move west');

    expect(game.followOrders('auto')).toEqual([byOrders(ADA, playing('dodge', 'red-sprinter'))]);
  });

  it('takes a boost out of turn', () => {
    expect(pushedOnto('boost').followOrders('auto')).toEqual([byOrders(BEN, { type: 'escape.boost', to: 'A4' })]);
  });

  it('chooses the push that follows from a boost out of turn', () => {
    const game = pushedOnto('boost').play('boost east');

    expect(game.followOrders('auto')).toEqual([byOrders(BEN, { type: 'escape.push', to: 'A1' })]);
  });
});

describe('the order `ask`', () => {
  it('leaves the answer to the player', () => {
    const game = attacked({ hands: [[], ['dodge']] });

    expect(game.followOrders('ask')).toEqual([]);
    expect(game.commands(BEN)).toEqual(['pass', 'play dodge']);
  });

  it.each([
    ['an attack', () => attacked({ hands: [[], ['lucky']] })],
    ['a push', () => pushedOnto('spike-trap', { hands: [[], ['lucky']] })],
    ['a swallow', () => scene(['S . s O'], { oozeDice: ['hit'], hands: [[], ['lucky']] })],
  ])('asks about %s whenever a card is held, even if passing is all there is', (_threat, threatened) => {
    const game = threatened();

    expect(game.followOrders('ask')).toEqual([]);
    expect([game.asked(), game.commands()]).toEqual([[BEN], ['pass']]);
  });

  it('asks a seat with a shield and no cards about damage, but not about a push', () => {
    const game = pushedOnto('spike-trap', { boggarts: { s: { shields: 1 } } });

    expect(game.followOrders('ask')).toEqual([]);
    expect([game.squares('s'), game.commands(BEN)]).toEqual([['A3'], ['block', 'pass']]);
  });

  it('does not ask a seat with neither', () => {
    const game = attacked();

    expect([game.boggart('r').status, game.asked()]).toEqual(['killed', [ADA]]);
  });
});

describe('the order `never`', () => {
  it('passes, keeping cards and shields', () => {
    const game = scene(['b S'], { dice: ['hit'], hands: [[], ['dodge']], boggarts: { b: { shields: 1 } } });

    expect(game.play('attack west').followOrders('never')).toEqual([byOrders(BEN, PASS)]);
    expect(game.boggart('b')).toMatchObject({ health: 2, shields: 1 });
    expect(game.hand(BEN)).toEqual(['dodge']);
  });

  it('declines a boost out of turn', () => {
    expect(pushedOnto('boost').followOrders('never')).toEqual([byOrders(BEN, PASS)]);
  });
});

describe.each(['auto', 'never'])('what `%s` leaves to the player', (reactions) => {
  it.each([
    ['the pick of a boggart', () => scene(['E . S'])],
    ['the end of a round', () => scene(['E . S'], { dice: [] })],
    ["a push square in one's own round", () => scene(['E . s S'], { dice: ['hit'] }).play('move west')],
    ["a boost in one's own round", () => scene(['E ^ S'], { dice: ['hit'], rubble: 'boost' }).play('move west')],
    ['an amulet that answers nothing', () => scene(['E S s'], { hands: [[], ['swap-amulet']] })],
    ["such an amulet's target", () => scene(['E S s'], { hands: [[], ['swap-amulet']] }).play('play swap', BEN)],
    ['the offer of the Ooze', () => scene(['E S . s O'], { oozeDice: ['hit'] })],
  ])('includes %s', (_choice, waiting) => {
    expect(waiting().followOrders(reactions)).toEqual([]);
  });
});
