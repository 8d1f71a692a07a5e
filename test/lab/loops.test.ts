import { describe, expect, it } from 'vitest';
import { resultsText } from '../../src/cli/lab/text.js';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { boost, build, burnDeck, damage, heal, loot, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { reportPage } from '../../src/lab/report/page.js';
import { simulate } from '../../src/lab/simulate.js';
import { armor, card, scene, shrine, snack, spell, weapon } from '../dungeon/scene.js';
import { experimentOf } from './experiments.js';

const fireball = spell('fireball', { ability: [burnDeck(1), strike(1)] });
const named = (name, room) => card(name.toLowerCase(), { ...room, name });

/** The cards of each loop in a pack with these cards, one plain adventurer and a boss with attack 6. */
function loopsAmong(cards, { revision, boss } = {}) {
  const { pack } = scene(
    { S4: 'N' },
    { deck: [...cards, 'a', 'b', 'c', 'd'], boss: { attack: [6, 6, 6, 6], ...boss } },
  ).rules;
  return ruleset.statsCollector
    .findLoops({ ruleset, pack, revision }, ruleset.defaults)
    .loops.map((loop) => loop.cards);
}

describe('the search for loops', () => {
  it('finds step in, cast, step out under revision 1, and not under the rule that closed it', () => {
    expect([loopsAmong([fireball], { revision: 1 }), loopsAmong([fireball])]).toEqual([[['Fireball']], []]);
  });

  it('finds a snack that a shrine brings back, but not the snack alone', () => {
    const pepper = snack('pepper', strike(1));
    const ashes = named('Ashes', shrine(loot('burn')));

    expect(loopsAmong([pepper, ashes], { revision: 1 })).toEqual([['Pepper', 'Ashes']]);
    expect(loopsAmong([pepper], { revision: 1 })).toEqual([]);
  });

  it('counts a lost attack as no risk only if its wounds are all healed', () => {
    const cards = [fireball, named('Spring', shrine(heal(1)))];
    const fierce = { ability: { on: 'attacker', effects: [damage(1)] } };

    expect([loopsAmong(cards), loopsAmong(cards, { boss: fierce })]).toEqual([[['Fireball', 'Spring']], []]);
  });

  it('finds a weapon that wins with the worst dice, but not one that would tie', () => {
    expect(loopsAmong([weapon('sure', { attack: 10 }), weapon('nearly', { attack: 9 })])).toEqual([['Sure']]);
  });

  it('finds snacks that fetch each other within a turn', () => {
    const endless = (id) => snack(id, boost('attack', 1), build('burn'), { kind: 'shuffle-room' }, loot('deck'));

    expect(loopsAmong([endless('bread'), endless('butter')]).map((cards) => cards.toSorted())).toEqual([
      ['Bread', 'Butter'],
    ]);
  });

  it('finds armor that loots itself back under revision 1, and not under the rule that forbids it', () => {
    const harness = armor('harness', { health: 2, onLoss: [loot('burn')] });

    expect([loopsAmong([harness], { revision: 1 }), loopsAmong([harness])]).toEqual([[['Harness']], []]);
  });

  it('finds two cards that keep armor coming back after lost attacks', () => {
    const looting = (id) => armor(id, { health: 2, onLoss: [loot('burn')] });
    const hook = weapon('hook', { onLoss: [loot('burn')] });
    const plate = armor('plate', { health: 3 });

    expect(loopsAmong([looting('belt'), looting('strap')]).map((cards) => cards.toSorted())).toEqual([
      ['Belt', 'Strap'],
    ]);
    expect(loopsAmong([hook, plate])).toEqual([['Hook', 'Plate']]);
    expect(loopsAmong([looting('belt'), plate])).toEqual([]);
  });

  it('finds a card that heals all of a loss, but not one that heals part of it', () => {
    const cards = [spell('balm', { onLoss: [heal(1)] })];
    const fierce = { ability: { on: 'attacker', effects: [damage(1)] } };

    expect([loopsAmong(cards), loopsAmong(cards, { boss: fierce })]).toEqual([[['Balm']], []]);
  });

  it('finds none in the built-in pack', () => {
    const found = ruleset.statsCollector.findLoops({ ruleset, pack: ruleset.pack }, ruleset.defaults);

    expect(found).toMatchObject({ loops: [], skipped: 0 });
    expect(found.tried).toBeGreaterThan(50);
  });
});

it('the lab tells of a loop in the terminal and in the report', async () => {
  const cards = ruleset.pack.cards.filter(({ item }) => item.kind === 'snack');
  const pack = { ...ruleset.pack, cards: [...cards, weapon('sure', { attack: 20 })] };

  const results = await simulate(experimentOf('dungeon', { pack, games: 1, options: { roundLimit: 1 } }), {
    threads: 1,
  });

  for (const shown of [resultsText(results), reportPage(results)]) {
    expect(shown).toMatch(/1 loop found.*With Sure, an adventurer can hurt/s);
  }
});
