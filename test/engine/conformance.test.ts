import { beforeAll, describe, expect, it } from 'vitest';
import { catalog } from '../../src/domain/catalog.js';
import { checkGame } from '../support/conformance.js';
import { settingsOf } from '../support/settings.js';

const GAMES = 24;

/** The cards that a run must reach, and the card that an event shows in use. */
const CARDS = {
  escape: {
    all: (pack) => [...pack.actionCards, ...pack.tileCards].map(({ id }) => id),
    usedIn: (event) => event.card,
  },
};

describe.each(catalog.map((ruleset) => [ruleset.id, ruleset]))('conformance of %s', (id, ruleset) => {
  let games = [];
  const missing = (expected, found) => expected.filter((item) => !found.includes(item));

  beforeAll(() => {
    games = Array.from({ length: GAMES }, (_, game) => checkGame(ruleset, settingsOf(ruleset, game)));
  }, 400_000);

  it('reaches every frame and every action', () => {
    const frames = Object.keys(ruleset.frames).map((kind) => `frame ${kind}`);
    const actions = ruleset.schemas.actions.map((schema) => `action ${schema.properties.type.const}`);

    expect(
      missing(
        [...frames, ...actions],
        games.flatMap(({ reached }) => [...reached]),
      ),
    ).toEqual([]);
  });

  it('reaches every card, and so every effect', () => {
    const { all, usedIn } = CARDS[id];

    expect(
      missing(
        all(ruleset.pack),
        games.flatMap(({ story }) => story.map(usedIn)),
      ),
    ).toEqual([]);
  });
});

describe('the conformance checks themselves', () => {
  const [ruleset] = catalog;
  const checking = (changes) => () => checkGame({ ...ruleset, ...changes }, settingsOf(ruleset, 2));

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

  it('catch a dead end', () => {
    const frames = { ...ruleset.frames, round: { ...ruleset.frames.round, prompts: () => [] } };

    expect(checking({ frames })).toThrow('nobody can act');
  });
});
