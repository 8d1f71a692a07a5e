import { describe, expect, it } from 'vitest';
import { routesTo } from '../../src/domain/dungeon/bot/routes.js';
import { boost, halt, heal, jump, reroll, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, armor, BEN, card, corridor, LOSS, monster, scene, snack, WIN, ward, weapon } from './scene.js';
import { steadyTurn } from './steady.js';

const sword = (id = 'sword') => weapon(id, { attack: 2 });
const bend = card('bend', corridor('ES'));
const straight = card('straight', corridor('NS'));
/** An armed adventurer has no chance against it alone, and a fair one with a friend. */
const boss = { awake: true, attack: [9, 9, 9, 9], health: [9, 9, 9, 9] };
const SOUTH_ROAD = { S1: 'NS', S2: 'NS', S3: 'N' };
const NORTH_ROAD = { N1: 'NS', N2: 'NS', N3: 'NS', N4: 'NS', N5: 'NS', N6: 'NS', N7: 'S' };

describe('the steady bot, with the boss asleep', () => {
  const approach = (hand, ben, map = {}, ada = {}) =>
    scene(
      { S2: 'NS', S3: 'N', N4: 'S', ...map },
      {
        ada: { at: 'S2', gear: [sword()], hand, ...ada },
        ben: { gear: [sword('sabre')], ...ben },
        boss: { ...boss, awake: false },
        rolls: [6, ...WIN],
      },
    );

  it('waits for a distant friend at the gate, in a room that does not wake the boss', () => {
    const game = approach([straight, bend], { at: 'N4' });

    steadyTurn(game);

    expect([game.cells()[ADA], game.hand(), game.view().boss.awake]).toEqual(['S1', ['straight'], false]);
  });

  it('wakes it once the friend is at a gate, so that the first attack has both dice', () => {
    const game = approach([bend, straight], { at: 'N1' }, { N1: 'NE' });

    steadyTurn(game);

    expect([game.cells()[ADA], game.roll().dice.length]).toEqual(['S1', 2]);
  });

  it('does not wake it with no step left to join the friend', () => {
    const game = approach([straight], { at: 'N1' }, { N1: 'NE' }, { at: 'S3', speed: 1 });

    expect([steadyTurn(game), game.view().boss.awake]).toEqual([['move north', 'end'], false]);
  });

  it('sends one adventurer, and not both, when both are waiting', () => {
    const map = { S1: 'E', S1E1: 'NW', N1: 'N', N2: 'SE' };
    const party = { ada: { at: 'S1', speed: 1, gear: [sword()] }, ben: { at: 'N1', gear: [sword('sabre')] } };
    const game = scene(map, { ...party, boss: { ...boss, awake: false } });

    expect([steadyTurn(game)[0], steadyTurn(game)]).toEqual(['move east', ['end']]);
  });
});

describe('the steady bot, with the boss awake', () => {
  const fight = (ada, ben, rest = {}) =>
    scene(
      { ...SOUTH_ROAD, ...NORTH_ROAD },
      { ada: { gear: [sword()], ...ada }, ben: { gear: [sword('sabre')], ...ben }, boss, rolls: [1, ...LOSS], ...rest },
    );

  it('steps out of its area rather than attack at 0%', () => {
    expect(steadyTurn(fight({ at: 'S1' }, { at: 'N7' }))).toEqual(['move south', 'end']);
  });

  it('does not end its own turn with a card before it has stepped out', () => {
    const game = fight({ at: 'S1', damage: 1, powers: { ability: [heal(1), halt] } }, { at: 'N7' });

    expect(steadyTurn(game)).toEqual(['move south', 'use knack']);
  });

  it('waits next to its area while the friend is far away', () => {
    expect(steadyTurn(fight({ at: 'S3' }, { at: 'N7' }))).toEqual(['move north', 'end']);
  });

  it('joins a friend who is fighting', () => {
    expect(steadyTurn(fight({ at: 'S2' }, { at: 'N1' }))).toEqual(['move north', 'attack dragon']);
  });

  it('goes to draw cards, and drags nobody in, when even the whole party has no chance', () => {
    const game = scene(
      { S1: 'NS', S2: 'NE', N1: 'S' },
      { ada: { at: 'S1' }, ben: { at: 'N1' }, boss: { ...boss, attack: [13, 13, 13, 13] } },
    );

    expect([steadyTurn(game).slice(0, 2), game.healths()]).toEqual([
      ['move south', 'draw'],
      [5, 5],
    ]);
  });

  it('ends a lost game instead of healing or waiting until time runs out', () => {
    const ada = { at: 'S2', damage: 1, powers: { ability: [heal(1)] } };
    const game = scene(SOUTH_ROAD, { ada, boss, deck: [], rolls: LOSS });

    expect(steadyTurn(game)).toEqual(['move north', 'attack dragon']);
  });

  it('builds a ward that strengthens its attack', () => {
    const valour = card('valour', ward(['.x.', 'x@x', '.x.'], boost('attack', 2)));
    const game = scene(
      { S1: 'NS' },
      { ada: { at: 'S1', gear: [sword()], hand: [valour] }, boss: { awake: true }, rolls: WIN },
    );

    expect(steadyTurn(game).slice(1)).toEqual(['use ward S2', 'attack dragon']);
  });
});

describe('the steady bot, among monsters', () => {
  it('leaves a room where it has no chance against them', () => {
    const game = scene({ S3: monster('ogre', { attack: 9 }), S4: 'NS', S5: 'N' }, { ada: { gear: [sword()] } });

    expect(steadyTurn(game)).toEqual(['move south', 'end']);
  });

  it('builds a way out if there is none', () => {
    const ada = { gear: [sword()], hand: ['apple'] };
    const game = scene({ S3: monster('ogre', { attack: 9 }), S4: 'NS' }, { ada });

    steadyTurn(game);

    expect([game.cells()[ADA] === 'S4', game.healths()]).toEqual([false, [5]]);
  });

  it('fights one that guards the only way to the boss, instead of stepping in and out', () => {
    const map = { S1: 'NES', S2: 'N', S1E1: monster('rat', { attack: 0, facing: 'west' }) };
    const game = scene(map, {
      ada: { at: 'S2', gear: [sword()] },
      boss: { awake: true, attack: [4, 4, 4, 4] },
      rolls: [6, 1, 1],
    });

    expect(steadyTurn(game)).toEqual(['move north', 'attack rat']);
  });

  it('keeps a snack that deals damage for the boss', () => {
    const ada = { gear: [sword()], hand: [snack('pepper', strike(1))] };

    expect(steadyTurn(scene({ S3: monster('rat'), S4: 'N' }, { ada, rolls: WIN }))).toEqual(['attack rat']);
  });
});

describe('the steady bot, with abilities', () => {
  const fireball = { ability: [strike(1)] };

  it('deals no damage by card to a boss that it is about to walk away from', () => {
    const game = scene(
      { ...SOUTH_ROAD, ...NORTH_ROAD },
      { ada: { at: 'S1', gear: [sword()], powers: fireball }, ben: { at: 'N7' }, boss },
    );

    expect(steadyTurn(game)).toEqual(['move south', 'end']);
  });

  it('attacks the foe that its card has hurt, so that the damage lasts', () => {
    const map = {
      S3: monster('ogre', { attack: 1, health: 3 }),
      S5: monster('rat', { attack: 0, health: 4, facing: 'north' }),
      S4: 'NS',
    };
    const game = scene(map, { ada: { gear: [sword()], powers: fireball }, rolls: [1, 6, 6] });

    expect([steadyTurn(game), game.monster('rat').health]).toEqual([['use knack', 'attack rat', 'attack rat'], 3]);
  });

  it('rerolls with an ability before it spends a snack', () => {
    const ada = {
      gear: [sword()],
      powers: { ability: [reroll('own')] },
      hand: [snack('juice', { kind: 'add-to-roll', amount: 2 })],
    };
    const game = scene({ S3: monster('rat'), S4: 'N' }, { ada, rolls: [1, 3, 6] });

    expect([steadyTurn(game), game.hand()]).toEqual([['attack rat', 'use knack', 'pass'], ['juice']]);
  });

  it('does not wait for friends before a boss that allows no help', () => {
    const solitary = { awake: true, attack: [4, 4, 4, 4], passives: [{ kind: 'no-assist' }] };
    const game = scene(
      { ...SOUTH_ROAD, ...NORTH_ROAD },
      { ada: { at: 'S2', gear: [sword()] }, ben: { at: 'N7' }, boss: solitary, rolls: WIN },
    );

    expect(steadyTurn(game)).toEqual(['move north', 'attack dragon']);
  });

  it('values a weapon by the upgrade that it gets when the boss wakes', () => {
    const sleeper = weapon('sleeper', { attack: 0 });
    sleeper.item.upgradeWhen = { condition: { kind: 'boss-awake' }, powers: { attack: 4 } };
    const game = scene({ S4: 'S', S5: 'N' }, { ada: { gear: [sword()], hand: [sleeper] } });

    expect(steadyTurn(game)[0]).toBe('equip sleeper');
  });
});

describe('the steady bot, with cards', () => {
  const axe = weapon('axe', { attack: 3 });

  it('gives a spare weapon to an unarmed friend', () => {
    const game = scene({ S4: 'N' }, { ada: { gear: [axe], hand: [sword()] }, ben: {} });

    expect([steadyTurn(game).slice(0, 2), game.hand(BEN)]).toEqual([['give ben', 'give sword'], ['sword']]);
  });

  it('does not ask for a weapon that its holder needs as much', () => {
    expect(steadyTurn(scene({ S4: 'S', S5: 'N' }, { ben: { hand: [axe] } }))).toEqual(['end']);
  });

  it.each([
    [3, 'plate'],
    [2, null],
  ])('with speed %i and a heavy weapon, wears %s as heavy armor', (speed, worn) => {
    const gear = [weapon('maul', { attack: 3, speed: -1 })];
    const game = scene(
      { S4: 'S', S5: 'N' },
      { ada: { speed, gear, hand: [armor('plate', { health: 5, speed: -1 })] } },
    );

    steadyTurn(game);

    expect(game.hero().gear.armor).toBe(worn);
  });
});

describe('a route', () => {
  const game = scene({ S2: 'NS', S3: 'NESW', S4: 'N' });
  const position = { pack: game.rules.pack, world: game.view() };

  it('costs 1 for a step and 3 for a room to build, in whatever order it is asked', () => {
    const cells = ['S2', 'S3', 'S4'];

    expect(cells.map(routesTo(position, ['S1']).from)).toEqual([3, 4, 5]);
    expect(cells.toReversed().map(routesTo(position, ['S1']).from)).toEqual([5, 4, 3]);
  });

  it('goes around the cells that it must avoid', () => {
    expect(routesTo(position, ['S1'], ['S2']).from('S4')).toBe(13);
  });
});

describe('the steady bot, with a snack that deals damage', () => {
  const between = (ghost) =>
    scene(
      { S1: 'NS', S1E1: monster('ghost', { attack: 0, health: 3, facing: 'west', ...ghost }) },
      {
        ada: { at: 'S1', gear: [sword()], hand: [snack('pepper', strike(1))] },
        boss: { awake: true },
        rolls: [6, 1, 1],
      },
    );

  it('keeps it if the foe that it will attack is immune', () => {
    const game = between({ passives: [{ kind: 'immune-to-cards' }] });

    expect([steadyTurn(game), game.hand()]).toEqual([['attack ghost'], ['pepper']]);
  });

  it('spends it on that foe otherwise', () => {
    const game = between({});

    steadyTurn(game);

    expect([game.monster('ghost').health, game.view().boss.health, game.hand()]).toEqual([1, 3, []]);
  });
});

describe('the steady bot, too weak for the boss without a boost', () => {
  const boosted = (at) =>
    scene(
      { S1: 'NS', S2: 'NS', S3: 'NS', S4: 'NS', S5: 'NS' },
      {
        ada: { at, hand: [snack('tonic', boost('attack', 8))] },
        deck: Array.from({ length: 20 }, (_, index) => `spare-${index}`),
        boss,
        rolls: WIN,
      },
    ).play('snack tonic');

  it('goes on looking for cards if the boost would end before it got there', () => {
    const game = boosted('S5');

    expect([steadyTurn(game)[0], game.cells()[ADA]]).toEqual(['draw', 'S6']);
  });

  it('attacks if it can get there in this turn', () => {
    expect(steadyTurn(boosted('S4')).at(-1)).toBe('attack dragon');
  });
});

describe('the steady bot, with the deck empty and no card to build with', () => {
  const stranded = (map, ada = {}) => scene(map, { ada: { at: 'S3', ...ada }, deck: [], boss, rolls: LOSS });

  it.each([2, 20])('walks to a monster with attack %i and attacks it, if the road to the boss is cut', (attack) => {
    const game = stranded({ S3: 'NS', S4: 'NS', S5: monster('rat', { attack, facing: 'north' }) });

    expect(steadyTurn(game)).toEqual(['move south', 'attack rat']);
  });

  it('takes a long way that is built, and not a short one that is not', () => {
    const map = { S2: 'NE', S2E1: 'EW', S2E2: 'NW', S1E2: 'NS', E2: 'SW', E1: 'EW' };
    const game = stranded(map, { at: 'S2' });

    steadyTurn(game);

    expect(game.cells()).toEqual(['S1E2']);
  });

  it('jumps the gap if it can', () => {
    const map = { S1: 'NS', S3: 'NS', S4: 'NS', S5: monster('rat', { facing: 'north' }) };
    const game = stranded(map, { powers: { ability: [jump(2)] } });

    expect([steadyTurn(game).at(-1), game.cells()]).toEqual(['attack dragon', ['S1']]);
  });

  it('passes if it can reach no foe', () => {
    expect(steadyTurn(stranded({ S3: 'NS', S4: 'N' }))).toEqual(['end']);
  });
});
