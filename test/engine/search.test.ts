import { describe, expect, it, vi } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { catalog } from '../../src/domain/catalog.js';
import { fastChance } from '../../src/domain/engine/chance.js';
import { positionOf, promptsOf, start } from '../../src/domain/engine/kernel.js';
import { call, finish, wait } from '../../src/domain/engine/next.js';
import { revisionsFrom } from '../../src/domain/engine/revisions.js';
import { MAX_PLAYOUTS, strongChoice } from '../../src/domain/engine/search.js';

/** One choice among bets, each a function from the hidden card and a die to the chance of winning. */
function betting(bets, card = 0, shortlist = undefined) {
  const offer = (bet, type) => ({
    action: { type },
    take({ world, chance }) {
      world.worth = bet(
        () => (world.seen = world.card),
        () => chance.roll([1, 2, 3, 4, 5, 6]),
      );
      return world.worth === 1 ? finish([0], { type: 'won' }) : call();
    },
  });
  const offers = Object.entries(bets).map(([type, bet]) => offer(bet, type));
  const ruleset = {
    setup: () => ({ world: { card, seen: null, worth: null }, stack: [{ kind: 'bet' }] }),
    frames: { bet: { advance: () => wait, prompts: () => [{ seat: 0, blocking: true, offers }] } },
    view: ({ world }) => ({ worth: world.worth }),
    revisions: revisionsFrom({ rules: {}, eventFields: {} }),
    turnKey: ({ world }) => String(world.worth === null),
    secrets: ({ world }) => world.seen,
    redeal: (state, _seats, chance) => ({ ...state, world: { ...state.world, card: chance.roll([0, 1, 2, 3]) } }),
    steady: (_view, legal) => legal[0],
    shortlist,
    winProbability: vi.fn(({ worth }) => worth),
  };
  const rules = { ruleset, pack: {} };
  const { type } = strongChoice(rules, start(rules, {}, 1, fastChance(1)).state, 0);
  return { type, playouts: ruleset.winProbability.mock.calls.length };
}

describe('the search, in a game made up for this test', () => {
  it('takes a win', () => {
    expect(betting({ usual: () => 0.9, win: () => 1 }).type).toBe('win');
  });

  it('chooses by the mean over the dice, not by the best roll', () => {
    const bets = {
      usual: () => 0.3,
      wild: (_card, die) => (die() === 6 ? 0.9 : 0.1),
      sound: (_card, die) => 0.5 + die() / 100,
    };

    expect(betting(bets).type).toBe('sound');
  });

  it('does not bet on a hidden card that happens to be the right one', () => {
    const bets = { usual: () => 0.5, onThree: (card) => (card() === 3 ? 0.9 : 0.1) };

    expect([0, 1, 2, 3].map((card) => betting(bets, card).type)).toEqual(Array(4).fill('usual'));
  });

  it('keeps to the steady move for a slight gain', () => {
    expect(betting({ usual: () => 0.5, other: () => 0.505 }).type).toBe('usual');
  });

  it('plays out a deterministic move once', () => {
    expect(betting({ usual: () => 0.5, other: () => 0.6 })).toEqual({ type: 'other', playouts: 2 });
  });

  it("tries only a ruleset's shortlist", () => {
    const bets = { usual: () => 0.5, listed: () => 0.6, unlisted: () => 0.9 };

    expect(betting(bets, 0, (_view, legal) => [legal[1]]).type).toBe('listed');
  });

  it('gives up after two deals on a shortlisted move that is behind', () => {
    const bets = { usual: (_card, die) => 0.3 + die() / 10, worse: (_card, die) => die() / 10 };

    expect(betting(bets, 0, (_view, legal) => legal)).toEqual({ type: 'usual', playouts: 4 });
  });

  it('keeps to its budget however many offers there are', () => {
    const bets = Object.fromEntries(
      Array.from({ length: 200 }, (_, bet) => [`bet-${bet}`, (_card, die) => die() / 10]),
    );

    expect(betting(bets).playouts).toBe(MAX_PLAYOUTS);
  });
});

describe.each(catalog)('the search in $id', (ruleset) => {
  const { rules, moves } = botGame(ruleset, { seed: 'search', levels: ['steady', 'steady'] });
  const states = moves.slice(0, -1).map(({ state }) => state);

  it('makes the same legal move whatever the secrets are, and leaves the state alone', () => {
    for (const [index, state] of states.filter((_, at) => at % 20 === 0).entries()) {
      const { seat, offers } = promptsOf(rules, state).find(({ blocking }) => blocking);
      const before = JSON.stringify(state);
      const twin = ruleset.redeal(state, [seat], fastChance(index), rules.pack);

      const choice = strongChoice(rules, state, seat);

      expect(offers.map(({ action }) => action)).toContainEqual(choice);
      expect(strongChoice(rules, twin, seat)).toEqual(choice);
      expect(JSON.stringify(state)).toBe(before);
    }
  });

  it('is given a chance from 0 to 1 for every position', () => {
    const chances = states.map((state) =>
      ruleset.winProbability(ruleset.view(positionOf(rules, state), 0), rules.pack, 0),
    );

    expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    expect(new Set(chances).size).toBeGreaterThan(20);
  });
});
