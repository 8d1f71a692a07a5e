import { describe, expect, it } from 'vitest';
import { checkGame } from '../../scripts/support/conformance.js';
import { settingsOf } from '../../scripts/support/game-settings.js';
import { catalog } from '../../src/domain/catalog.js';

const MIN_GAMES = 20;
const MAX_GAMES = 80;
/** These reach the rarest cards today. Playing them early only saves time. */
const LUCKY_GAMES = [61, 158];
const GAMES = new Set([...Array(MIN_GAMES).keys(), ...LUCKY_GAMES, ...Array(MAX_GAMES).keys()]);

/** The cards that a run must reach, and the card that an event shows in use. */
const CARDS = {
  escape: {
    all: (pack) => [...pack.actionCards, ...pack.tileCards].map(({ id }) => id),
    usedIn: (event) => event.card,
  },
  dungeon: {
    all: ({ cards, monsters, adventurers, bosses }) => [
      ...cards.flatMap(({ id }) => [`${id} as item`, `${id} as room`]),
      ...[...monsters, ...adventurers, ...bosses].map(({ id }) => id),
    ],
    usedIn: ({ type, card, foe, adventurer }) =>
      ({
        'dungeon.equipped': `${card} as item`,
        'dungeon.snacked': `${card} as item`,
        'dungeon.built': `${card} as room`,
        'dungeon.attacked': foe,
        'dungeon.chosen': adventurer,
      })[type],
  },
};

function everythingIn({ id, frames, schemas, pack }) {
  return [
    ...Object.keys(frames).map((kind) => `frame ${kind}`),
    ...schemas.actions.map((schema) => `action ${schema.properties.type.const}`),
    ...CARDS[id].all(pack),
  ];
}

it.each(catalog.map((ruleset) => [ruleset.id, ruleset]))(
  '%s conforms at every step, over games that reach every frame, action and card side',
  (id, ruleset) => {
    const unreached = new Set(everythingIn(ruleset));

    for (const game of GAMES) {
      if (game >= MIN_GAMES && unreached.size === 0) break;
      const { reached, story } = checkGame(ruleset, settingsOf(ruleset, game));
      for (const item of [...reached, ...story.map(CARDS[id].usedIn)]) unreached.delete(item);
    }

    expect([...unreached]).toEqual([]);
  },
  400_000,
);

describe('the conformance checks themselves', () => {
  const [ruleset] = catalog;
  const checking = (changes) => () =>
    checkGame({ ...ruleset, ...changes }, { seed: 'checks', seats: 3, options: {}, steadiness: 0.5 });

  it('catch a view that shows the deck', () => {
    const view = (position, viewer) => ({ ...ruleset.view(position, viewer), played: position.world.actionDeck });

    expect(checking({ view })).toThrow('a secret shows');
  });

  it('catch a redeal that keeps the secrets', () => {
    const redeal = (state, _seats, chance) => ({
      ...state,
      world: { ...state.world, tileDeck: chance.shuffle(state.world.tileDeck) },
    });

    expect(checking({ redeal })).toThrow('a redeal depends on the secrets');
  });

  it('catch a reveal that undo could cross', () => {
    // The explainer's own `final` would be the first to disagree, so it is left to the engine.
    const offers = (...asked) => ruleset.explainer.offers(...asked).map(({ final, ...note }) => note);
    const explainer = { ...ruleset.explainer, offers };

    expect(checking({ secrets: () => null, explainer })).toThrow('a move that reveals a secret can be undone');
  });

  it('catch a dead end', () => {
    const frames = { ...ruleset.frames, round: { ...ruleset.frames.round, prompts: () => [] } };

    expect(checking({ frames })).toThrow('nobody can act');
  });
});
