import { describe, expect, it } from 'vitest';
import { checkOfferNotes, checkPieces } from '../../scripts/support/explainer-conformance.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { Effect } from '../../src/domain/escape/pack/schema.js';
import { byId, distinct } from '../../src/domain/shared/deck.js';
import { nameOf } from '../support/table.js';
import { ADA, BEN, scene } from './scene.js';

const { explainer } = ruleset;
const contextOf = (game, seat) => ({ view: game.view(seat), pack: game.rules.pack, seat, nameOf });
const piecesOf = (game, seat = ADA) => explainer.pieces(contextOf(game, seat));

/** The kind of a seat's prompt and its offers' notes by command, after the checks that every game passes. */
function explained(game, seat = game.asked()[0]) {
  const snapshot = { state: game.state(), version: 1, draws: 0, askedAt: [] };
  const prompt = promptsOf(game.rules, game.state()).find((candidate) => candidate.seat === seat);
  checkOfferNotes(game.rules, snapshot, prompt);
  checkPieces(game.rules, snapshot, seat);
  const worded = prompt.offers.map(({ action, say }) => ({ action, ...say(nameOf) }));
  const notes = explainer.offers(contextOf(game, seat), worded);
  const kind = explainer.promptKind(
    contextOf(game, seat),
    worded.map(({ action }) => action),
  );
  return { kind, ...Object.fromEntries(worded.map(({ command }, index) => [command, notes[index]])) };
}

const notesOf = (game, type) =>
  game.events(type).map((event) => explainer.event(event, { pack: game.rules.pack, nameOf }, ADA));

describe('a step', () => {
  it("gives the goods, the way out and the Ooze's chance", () => {
    expect(explained(scene(['E . $ S O'], { dice: ['hit'] }))['move A3']).toEqual({
      short: 'Step west (hit)',
      group: 'Step with a hit',
      detail:
        'Your Scavenger steps west to A3, for a hit. It picks up 1 goods token. From A3 it is 2 steps to the exit. ' +
        'The Ooze is 2 steps from A3, and 57% of its rolls go that far.',
      final: false,
    });
  });

  it('onto rubble counts only the cards that are neither face up nor eaten', () => {
    const turned = { A1: 'spear-trap', A3: 'pitfall-of-doom' };
    const game = scene(['E ^ S . . O .'], { oozeDice: ['critical'], turned, rolls: ['hit', 'blank', 'blank'] });

    const step = explained(game.play('roll scavenger'))['move A6'];

    expect(game.view().tileCardsEaten).toEqual(['pitfall-of-doom']);
    expect(step.detail).toContain('the chance that it dies is 1 in 18 (6%)');
    expect(step.detail).toContain('Spike Trap (take 1 damage), 3 in 18');
    expect(step.detail).not.toContain('Pitfall');
    expect(step.final).toBe(true);
  });

  it('warns of a known trap only if it would kill', () => {
    const onto = (card) => explained(scene(['E . S'], { dice: ['hit'], turned: { A2: card } }))['move A2'];

    expect(onto('spear-trap')).toMatchObject({
      cards: ['spear-trap'],
      warning: 'Your Scavenger will die on Spear Trap, unless you stop the damage.',
    });
    expect(onto('spike-trap').warning).toBeUndefined();
    expect(onto('spike-trap').detail).toContain('it is left with 1 health');
  });
});

it("an attack gives its outcome, and the target's possible defence", () => {
  const attack = (hands) => explained(scene(['E s S'], { dice: ['critical'], hands }))['attack A2'];

  expect(attack([])).toMatchObject({ short: 'Attack Scavenger for 2', final: false });
  expect(attack([]).detail).toContain('With no defence, the target dies, dropping its 1 goods token.');
  expect(attack([[], ['dodge']]).detail).toContain('Ben has 1 hidden card to defend with.');
  expect(attack([[], ['dodge']])).toEqual(attack([[], ['lucky']]));
});

it('ending a round warns only while the dice can buy something', () => {
  const ending = (dice) => explained(scene(['E . S'], { dice, hands: [['lucky']] })).end.warning;

  expect(ending(['hit', 'shield'])).toBe(
    'You can still take a step, or a shield token. Ending the round gives that up.',
  );
  expect(ending(['blank'])).toBeUndefined();
});

it('each tile on offer is in the card list', () => {
  const settings = { dice: ['hit'], openEdge: true, options: { middleTiles: 0 } };
  const game = scene(['. .', '. .', 'S .', '. .', '. .'], settings).play('west');

  expect(explained(game)).toMatchObject({
    kind: 'lay',
    'lay grate': { short: 'Lay the Grate', cards: ['tile_grate'] },
  });
  expect(byId(ruleset.cardList(ruleset.pack), 'tile_grate').kind).toBe('tile');
});

it('short labels fit and differ when cards have the same long name', () => {
  const cards = ['a', 'b', 'c'].map((last) => ({
    ...byId(ruleset.pack.actionCards, 'burst-of-speed'),
    id: `run-${last}`,
    name: '🏃'.repeat(20),
    nickname: `a long name for a card ${last}`,
  }));
  const notes = explained(scene(['E . S'], { dice: ['hit'], cards, hands: [cards.map(({ id }) => id)] }));

  expect(cards.map(({ nickname }) => notes[`play ${nickname}`].short)).toEqual([
    'Play a long name for a…',
    'Play a long name fo… (2)',
    'Play a long name fo… (3)',
  ]);
});

it('each kind of question is recognised, and has a tip', () => {
  const held = (card, settings) => scene(['E . s S'], { dice: ['hit'], hands: [[card], [card]], ...settings });
  const hunted = () => scene(['E S . O', '. . . .'], { oozeDice: ['critical'], hands: [['decoy']] });
  const atEdge = scene(['. .', '. .', 'S .', '. .', '. .'], { dice: ['hit'], openEdge: true });
  const kinds = {
    pick: explained(scene(['E S'])),
    round: explained(held('dodge')),
    'second-step': explained(scene(['E . . S'], { dice: ['critical'] }).play('west')),
    push: explained(held('dodge').play('west')),
    pushed: explained(held('dodge').play('west; push west')),
    damage: explained(held('dodge').play('attack west')),
    swallow: explained(hunted()),
    boost: explained(scene(['E . ^ S'], { dice: ['hit'], rubble: 'boost' }).play('west')),
    lay: explained(atEdge.play('west')),
    reroll: explained(held('lucky').play('play lucky')),
    swap: explained(held('', { hands: [['swap-amulet']] }).play('play swap scavenger')),
    teleport: explained(held('', { hands: [['teleport-amulet']] }).play('play teleport scavenger')),
    decoy: explained(hunted().play('play decoy')),
    interrupt: explained(held('', { hands: [[], ['swap-amulet']] }), BEN),
    ooze: explained(scene(['E S . O'], { oozeDice: ['critical'], options: { oozePlayer: true } })),
    'take-over': explained(scene(['E s . S O'], { oozeDice: ['hit'] })),
  };

  expect(Object.values(kinds).map(({ kind }) => kind)).toEqual(Object.keys(kinds));
  expect(explainer.tips.map(({ kind }) => kind)).toEqual(Object.keys(kinds));
});

describe('pieces', () => {
  const game = scene(['E $ ^ s S . O'], { hands: [['dodge', 'dodge'], ['decoy']] });

  it("give the Ooze's usual reach as its area", () => {
    expect(byId(piecesOf(game), 'ooze')).toMatchObject({ kind: 'ooze', spot: 'A1', area: ['A2', 'A3'] });
  });

  it("name only the viewer's own cards", () => {
    const cardsSeen = (seat) => piecesOf(game, seat).flatMap(({ kind, card }) => (kind === 'card' ? card : []));

    expect([ADA, BEN, null].map(cardsSeen)).toEqual([['dodge', 'dodge'], ['decoy'], []]);
    expect(JSON.stringify(piecesOf(game, ADA))).not.toMatch(/decoy/i);
  });

  it('pin the gangs, the Ooze and the clock', () => {
    const pinned = piecesOf(game).filter((piece) => piece.pinned);

    expect(pinned.map(({ id }) => id)).toEqual(['gang:0', 'gang:1', 'ooze', 'clock']);
  });

  it('cover every square that has something on it', () => {
    expect(distinct(piecesOf(game).flatMap(({ spot }) => spot ?? [])).sort()).toEqual([
      'A1',
      'A3',
      'A4',
      'A5',
      'A6',
      'A7',
    ]);
  });
});

describe('events', () => {
  it("credit the Ooze's doings to its player, and not to whoever moved last", () => {
    const steered = scene(['E s S O'], { oozeDice: ['hit'], options: { oozePlayer: true } }).play('west');
    const mindless = scene(['E s S O'], {
      dice: [],
      boggarts: { s: { hasGone: true } },
      rolls: ['hit', 'blank', 'blank'],
    });

    expect(notesOf(steered, 'escape.died')).toEqual([{ seat: 2, weight: 'major', spots: ['A2'] }]);
    expect(notesOf(mindless.play('end'), 'escape.rolled')).toEqual([
      { seat: null, weight: 'normal', dice: [{ label: 'The Ooze', faces: ['hit', 'blank', 'blank'] }] },
    ]);
  });

  it('credit a kill to the attacker', () => {
    const game = scene(['E r S'], { dice: ['hit'] }).play('attack west');

    expect(notesOf(game, 'escape.died')).toEqual([{ seat: ADA, weight: 'major', spots: ['A2'] }]);
    expect(game.told().at(-1)).toBe("Ben's Sprinter is killed by Ada's Scavenger at A2, dropping 1 goods token.");
  });
});

describe('the story names the card behind', () => {
  const numbers = { amount: 1, squares: 3, from: 'hit', to: 'critical' };
  const threats = {
    'prevent-damage': (settings) => scene(['E s S'], { dice: ['hit'], ...settings(BEN) }).play('attack west'),
    'cancel-push': (settings) => scene(['E . s S'], { dice: ['hit'], ...settings(BEN) }).play('west; push west'),
    'divert-ooze': (settings) => scene(['E S O .'], { oozeDice: ['hit'], ...settings(ADA) }),
  };
  const ownRound = (settings) => scene(['E . s . S B'], { dice: ['hit'], ...settings(ADA) });

  it.each(Effect.anyOf.map(({ properties }) => properties.kind.const))('the effect %s', (kind) => {
    const when = ['own-round', 'before-damage', 'before-push', 'before-swallow'];
    const card = { id: 'charm', name: 'Charm', nickname: 'charm', copies: 1, when, effects: [{ kind, ...numbers }] };
    const settings = (seat) => ({ cards: [card], hands: seat === ADA ? [['charm']] : [[], ['charm']] });

    const [, firstEffect] = (threats[kind] ?? ownRound)(settings).play('play charm').told();

    expect(firstEffect).toContain('Charm');
  });

  it('no landing that follows an effect', () => {
    const game = scene(['E $ ^ S'], { dice: ['hit'], rubble: 'boost' })
      .play('west')
      .play('boost west');

    expect(game.told()).toEqual([
      "Ada's Scavenger moves to A3 with Boost.",
      "Ada's Scavenger picks up 1 goods token and carries 2.",
    ]);
  });
});

it("the guide gives the pack's own numbers", () => {
  const pack = { ...ruleset.pack, startingCards: 5, ooze: { dice: 2, health: 7, rerollBeyond: 3 } };
  const text = explainer
    .guide(pack)
    .flatMap(({ paragraphs }) => paragraphs)
    .join(' ');

  for (const fact of [
    'starts with 5 action cards',
    'The Ooze rolls 2 dice',
    'It has 7 health',
    'more than 3 steps away',
  ])
    expect(text).toContain(fact);
});
