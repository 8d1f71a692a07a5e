import { describe, expect, it } from 'vitest';
import { act } from '../../src/domain/engine/kernel.js';
import { scriptedChance } from '../support/table.js';
import { ADA, BEN, scene } from './scene.js';

/** All that Ada and a spectator can learn at this moment. */
const outsideView = (game) => ({
  asked: game.asked(),
  question: game.question(ADA),
  commands: game.commands(ADA),
  seen: [ADA, null].map((viewer) => [game.view(viewer), game.events(undefined, viewer), game.told(viewer)]),
});

describe('a hand', () => {
  it('shows its cards to its seat, and only its size to others (E6)', () => {
    const game = scene(['S s'], { hands: [['lucky'], ['dodge', 'decoy']] });

    expect([ADA, BEN, null].map(game.hand)).toEqual([['lucky'], ['dodge', 'decoy'], []]);
    expect(game.view(null).gangs).toMatchObject([{ cards: 1 }, { cards: 2 }]);
  });

  it('names a drawn card only to the seat that drew it (E6)', () => {
    const game = scene(['^ S s'], { dice: ['hit'], rubble: 'action-card', deck: ['decoy'] }).play('move west');
    const viewers = [ADA, BEN, null];

    expect(viewers.flatMap((viewer) => game.events('escape.cards-drawn', viewer))).toEqual(
      [['decoy'], null, null].map((cards) => ({
        type: 'escape.cards-drawn',
        seat: ADA,
        count: 1,
        cards,
        byCard: 'action-card',
      })),
    );
    expect(viewers.map((viewer) => game.told(viewer).at(-1))).toEqual([
      'Ada draws Decoy thanks to Action Card.',
      'Ada draws 1 action card thanks to Action Card.',
      'Ada draws 1 action card thanks to Action Card.',
    ]);
  });

  it('names a played card to everyone (E6)', () => {
    const game = scene(['s S'], { dice: ['hit'], hands: [[], ['dodge']] }).play('attack west');

    expect(game.play('play dodge').told(null)[0]).toBe('Ben plays Dodge for the Scavenger.');
    expect(game.view(null).played).toEqual(['dodge']);
  });

  it('does not show in whether a round with no dice left goes on', () => {
    const spent = (card) => scene(['. . . S s'], { dice: ['hit', 'hit', 'hit'], hands: [[card]] }).play('w; w; w');

    expect([spent('burst-of-speed').asked(), spent('dodge').asked()]).toEqual([[ADA], [ADA]]);
  });
});

describe('the decks', () => {
  it('look the same whatever lies on top', () => {
    const stacked = (rubble, card) => outsideView(scene(['^ S s'], { dice: ['hit'], rubble, deck: [card] }));

    expect(stacked('pitfall-of-doom', 'decoy')).toEqual(stacked('scavenged-goods', 'lucky'));
  });
});

describe('an amulet in hand', () => {
  const holding = (card, settings) => scene(['S . s'], { hands: [[], [card]], ...settings });

  it('gives only its holder a prompt, which blocks nothing (E24)', () => {
    const game = holding('swap-amulet');

    expect(game.question(BEN)).toBe('Ada is choosing. You may play a card meanwhile');
    expect(game.commands(BEN)).toEqual(['play swap scavenger']);
    expect(game.asked()).toEqual([ADA]);
    expect(holding('dodge').question(BEN)).toBeUndefined();
  });

  it.each([
    ['a pick', {}],
    ['a round', { dice: ['hit'] }],
  ])('changes nothing that others see during %s (E24)', (_moment, settings) => {
    expect(outsideView(holding('swap-amulet', settings))).toEqual(outsideView(holding('dodge', settings)));
  });

  it("does not change the refusal of its holder's other moves (E24)", () => {
    const refusal = (game) => act(game.rules, game.state(), BEN, { type: 'escape.end' }, scriptedChance());

    expect([holding('swap-amulet'), holding('dodge')].map(refusal)).toEqual([
      { refused: 'not-your-turn' },
      { refused: 'not-your-turn' },
    ]);
  });
});

describe.each([
  ['an attack', 'dodge', (hands) => scene(['E . b S'], { dice: ['hit'], hands }).play('attack west')],
  ['a push', 'stand-your-ground', (hands) => scene(['E . b S'], { dice: ['hit'], hands }).play('west; push west')],
  ['a swallow', 'decoy', (hands) => scene(['E S s . b O .'], { oozeDice: ['hit'], hands })],
])('a pass at %s', (_threat, answer, threatened) => {
  function trace(card, reactions) {
    const game = threatened([[], [card]]);
    const before = outsideView(game);
    const moves = game.followOrders(reactions);
    return { before, moves, after: outsideView(game) };
  }

  it.each([answer, 'swap-amulet'])('leaves the same trace under `never` with %s as with no answer', (card) => {
    expect(trace(card, 'never')).toEqual(trace('lucky', 'never'));
  });

  it('leaves the same trace under `auto` as under `never`', () => {
    expect(trace('lucky', 'auto')).toEqual(trace(answer, 'never'));
  });

  it('is awaited in the same way under `ask`, whatever is held', () => {
    expect(trace(answer, 'ask')).toEqual(trace('lucky', 'ask'));
  });
});
