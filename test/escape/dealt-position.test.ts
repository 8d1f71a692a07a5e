import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { fastChance } from '../../src/domain/engine/chance.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { dealtFor } from '../../src/domain/match/dealt-position.js';
import { ADA, BEN, scene } from './scene.js';

/** The state with every card that the viewer cannot see put somewhere else. It does not use the ruleset's `redeal`. */
function withOtherSecrets(state, viewer, chance) {
  const other = structuredClone(state);
  const { hands, actionDeck, tileDeck } = other.world;
  const piles = [actionDeck, ...hands.filter((_, seat) => seat !== viewer)];
  const unseen = chance.shuffle(piles.flat());
  for (const pile of piles) pile.splice(0, pile.length, ...unseen.splice(0, pile.length));
  other.world.tileDeck = chance.shuffle(tileDeck);
  return other;
}

it('the dealt position is the same for states that differ only in secrets, and keeps the view', () => {
  const { rules, moves } = botGame(ruleset, { seed: 'dealt', levels: ['steady', 'random', 'steady', 'steady'] });
  const chance = fastChance(1);
  const viewers = [null, 0, 1, 2, 3];

  for (const [index, { state }] of moves.entries()) {
    const viewer = viewers[index % viewers.length];
    const viewIn = (position) => ruleset.view(positionOf(rules, position), viewer);
    const other = withOtherSecrets(state, viewer, chance);
    const dealt = dealtFor(rules, state, viewer, 'public');

    assert.notDeepEqual(other, state);
    assert.deepEqual(viewIn(other), viewIn(state));
    assert.equal(JSON.stringify(dealtFor(rules, other, viewer, 'public')), JSON.stringify(dealt));
    assert.deepEqual(viewIn(dealt), viewIn(state));
  }
});

// The test above changes secrets after play. These play on from different secrets, which could leave a trace in a frame.
it.each([
  ['an attack', ['E . b S'], { dice: ['hit'] }, 'attack west'],
  ['a push', ['E . b S'], { dice: ['hit'] }, 'west; push west'],
  ['a drawn card', ['E ^ b S'], { dice: ['hit'], rubble: 'action-card' }, 'west; push west; pass'],
  ['a swallow', ['E S . b O', '. . . . .'], { oozeDice: ['hit'] }, 'pass'],
])("%s leaves no trace of a rival's cards in the dealt position", (_what, picture, settings, commands) => {
  function dealt(hand, deck, viewer) {
    const game = scene(picture, { ...settings, hands: [[], hand], deck }).play(commands);
    return JSON.stringify(dealtFor(game.rules, game.state(), viewer, 'public'));
  }
  const answers = ['dodge', 'stand-your-ground', 'decoy', 'swap-amulet'];
  const useless = ['lucky', 'sidestep', 'push-it', 'hard-hitter'];

  for (const viewer of [ADA, null]) expect(dealt(answers, ['dodge'], viewer)).toBe(dealt(useless, ['lucky'], viewer));
  expect(dealt(answers, ['dodge'], BEN)).not.toBe(dealt(useless, ['lucky'], BEN));
});
