import { Value } from 'typebox/value';
import { describe, expect, it } from 'vitest';
import { areaAround } from '../../src/domain/dungeon/grid.js';
import { Effect } from '../../src/domain/dungeon/pack/effects.js';
import { Pack } from '../../src/domain/dungeon/pack/schema.js';
import { burnCard, damage, halt, heal, loot, upgrade } from '../../src/domain/dungeon/pack/shorthand.js';
import { standardPack as pack } from '../../src/domain/dungeon/pack/standard.js';
import { cardText } from '../../src/domain/dungeon/pack/text.js';
import { distinct } from '../../src/domain/shared/deck.js';
import { card, monster, onFighters, trap } from './scene.js';

const EFFECT_KINDS = Effect.anyOf.map(({ properties }) => properties.kind.const);
const everything = [...pack.adventurers, ...pack.bosses, ...pack.cards, ...pack.monsters];
const itemsOf = (kind) => pack.cards.map(({ item }) => item).filter((item) => item.kind === kind);
const idsWhere = (cards, isFaulty) => cards.filter(isFaulty).map(({ id }) => id);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);

/** The kinds of all effects anywhere on a card. */
function kindsOn(part) {
  if (typeof part !== 'object') return [];
  return [...(EFFECT_KINDS.includes(part.kind) ? [part.kind] : []), ...Object.values(part).flatMap(kindsOn)];
}

describe('the counts', () => {
  it('are 8 adventurers, 7 bosses, 70 two-sided cards and 14 monsters', () => {
    expect([pack.adventurers, pack.bosses, pack.cards, pack.monsters].map(({ length }) => length)).toEqual([
      8, 7, 70, 14,
    ]);
  });

  it.each([
    [12, 'spell', 'shrine'],
    [15, 'armor', 'ward'],
    [15, 'weapon', 'trap'],
    [28, 'snack', 'corridor'],
  ])('include %i of %s / %s', (count, item, room) => {
    expect(pack.cards.filter((card) => card.item.kind === item && card.room.kind === room)).toHaveLength(count);
  });

  it('include at least eight upgrades', () => {
    expect(pack.cards.filter(({ item }) => item.upgrade).length).toBeGreaterThanOrEqual(8);
  });

  it.each(['build', 'burn', 'halt', 'heal', 'jump', 'loot', 'shift', 'shuffle', 'slide', 'twist'])(
    'include at least two cards that %s',
    (term) => {
      const users = everything.filter((card) => kindsOn(card).some((kind) => kind.split('-').includes(term)));

      expect(users.length).toBeGreaterThanOrEqual(2);
    },
  );
});

describe('the pack', () => {
  it('fits its schema, has a six-sided die, and says that it is a stand-in', () => {
    expect([Value.Check(Pack, pack), pack.die]).toEqual([true, [1, 2, 3, 4, 5, 6]]);
    expect(pack.standIns).toMatch(/stand-ins/);
  });

  it('uses no id twice', () => {
    expect(repeated(everything.map(({ id }) => id))).toEqual([]);
  });

  it('shares a nickname only between copies of a snack', () => {
    const names = distinct(everything.map((card) => `${card.nickname}: ${card.item?.name ?? card.name}`));

    expect(repeated(names.map((name) => name.split(':')[0]))).toEqual([]);
  });

  it('has every kind of effect on some card', () => {
    expect(distinct(everything.flatMap(kindsOn)).sort()).toEqual(EFFECT_KINDS.toSorted());
  });

  it('gives each adventurer a hand of 3 and an ability of its own', () => {
    expect(distinct(pack.adventurers.map(({ hand }) => hand))).toEqual([3]);
    expect(
      repeated([{}, ...pack.adventurers.map(({ powers }) => powers)].map((powers) => JSON.stringify(powers))),
    ).toEqual([]);
  });

  it('gives each boss an ability of its own', () => {
    expect(repeated(['', ...pack.bosses.map(({ ability }) => kindsOn(ability).join())])).toEqual([]);
  });

  it('gives every armor health, every weapon an attack bonus and every spell an ability', () => {
    expect(
      itemsOf('armor').filter(({ powers, upgrade }) => !(powers.health && (upgrade?.powers ?? powers).health)),
    ).toEqual([]);
    expect(itemsOf('weapon').filter(({ powers }) => powers.attack === undefined)).toEqual([]);
    expect(itemsOf('spell').filter(({ powers }) => !powers.ability?.length)).toEqual([]);
  });

  it('gives every snack, shrine and ward an effect, and every trap a failure', () => {
    const isBlank = ({ item, room }) => [item.effects, room.ability, room.failure].some((list) => list?.length === 0);

    expect(idsWhere(pack.cards, isBlank)).toEqual([]);
  });

  it.each(['Precision Juice', 'Fudge Dice'])('has %s, which changes a roll', (name) => {
    const [effect] = itemsOf('snack').find((snack) => snack.name === name).effects;

    expect(['add-to-roll', 'set-die', 'reroll']).toContain(effect.kind);
  });
});

describe('the areas', () => {
  const cellsOf = ({ area }) => areaAround(area, 'C', 0);

  it('are rectangles with one card in them', () => {
    const areaOf = (card) => card.area ?? card.room?.area;
    const isSound = (area) =>
      /^[x.]*@[x.]*$/.test(area.join('')) &&
      area.join('').includes('x') &&
      area.every((row) => row.length === area[0].length);

    expect(idsWhere(everything.filter(areaOf), (card) => !isSound(areaOf(card)))).toEqual([]);
  });

  it('of monsters include the cell at the bottom edge (D4)', () => {
    expect(idsWhere(pack.monsters, (foe) => !cellsOf(foe).includes('S1'))).toEqual([]);
  });

  it('of bosses include all four gates (D4)', () => {
    expect(
      idsWhere(pack.bosses, (foe) => ['N1', 'E1', 'S1', 'W1'].some((gate) => !cellsOf(foe).includes(gate))),
    ).toEqual([]);
  });
});

describe('card text', () => {
  it('describes both sides, with the upgrade', () => {
    const room = trap(5, { doors: 'NS', success: [loot('deck')], failure: [damage(2), halt] });
    const item = {
      kind: 'weapon',
      powers: { attack: 1, speed: -1 },
      upgrade: upgrade(2, 'trap', { attack: 3, onWin: [heal(1)] }),
    };

    expect(cardText(card('axe', room, item))).toBe(
      'As a weapon, it gives +1 attack and -1 speed. ' +
        'With 2 traps on the map, it is upgraded: instead, it gives +3 attack, and after you win an attack, heal 1. ' +
        'Built as a trap, it has two opposite doors. If you enter it, roll a die and add your speed. ' +
        "On 6 or more, loot the deck's top card. Otherwise, take 2 damage, then halt.",
    );
  });

  it("describes a monster's numbers and ability", () => {
    expect(cardText(monster('rat', { loot: 2, pips: 1, ability: onFighters(burnCard) }))).toBe(
      'This monster has attack 2 and health 1, and holds 2 cards of loot. It has an area of 1 cell, and 1 burn pip. ' +
        'If you attack it or assist and lose, burn a card from your hand.',
    );
  });
});
