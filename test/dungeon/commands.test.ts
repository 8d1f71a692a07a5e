import { describe, expect, it } from 'vitest';
import { boost, jump } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, CROSS, card, corridor, monster, scene, shrine, snack, trap, WIN, weapon } from './scene.js';

const axe = card('axe', trap(6, { doors: 'ES' }), { kind: 'weapon', name: 'Battle Axe', powers: { attack: 3 } });
const fudge = (id) => ({ ...snack(id, { kind: 'set-die', to: 6 }), nickname: 'fudge' });
const lair = { S3: monster('rat', { name: 'Cellar Rat', health: 2 }), S4: 'N' };

describe('typed commands', () => {
  it.each(['move south', 'south', 's', 'go down', 'move to S5', 's5', 'MO S'])('`%s` takes a step', (command) => {
    expect(scene({ S4: 'NS', S3: 'S', S5: 'N' }).play(command).cells()).toEqual(['S5']);
  });

  it.each(['build 2 north', 'build axe north', 'build battle axe n', 'build pit at S3', 'bu 2 up'])(
    '`%s` builds the second card',
    (command) => {
      const game = scene({ S4: CROSS }, { ada: { hand: ['apple', axe] } }).play(`${command}; turn 1`);

      expect([game.room('S3').card, game.hand()]).toEqual(['axe', ['apple']]);
    },
  );

  it.each(['turn 2', '2', 'doors SW', 'doors south west'])('`%s` picks a turning', (command) => {
    expect(
      scene({ S4: 'N' }, { ada: { hand: [axe] } })
        .play(`build axe north; ${command}`)
        .doors('S3'),
    ).toBe('SW');
  });

  it.each(['equip axe', 'equip 2', 'wield the Battle Axe'])('`%s` equips', (command) => {
    expect(
      scene({ S4: 'N' }, { ada: { hand: ['apple', axe] } })
        .play(command)
        .hero().gear.weapon,
    ).toBe('axe');
  });

  it.each(['snack fudge on ben', 'eat 1 ben', 'play fudge on Ben'])("`%s` changes Ben's die", (command) => {
    const game = scene(lair, { ada: { hand: [fudge('fudge')] }, ben: {}, rolls: [1, 1, 5] });

    expect(game.play(`attack; assist; ${command}`).events('dungeon.roll-changed')[0].dice).toEqual([1, 6]);
  });

  it('numbers the second card of a name', () => {
    const game = scene(lair, { ada: { hand: [fudge('first'), fudge('second')] }, rolls: [1, 1] }).play('attack');

    expect(game.commands()).toEqual(['pass', 'snack fudge', 'snack fudge 2']);
    expect(game.play('snack fudge 2').hand()).toEqual(['first']);
  });

  it.each(['give ben', 'give scout'])('`%s` names a seat by its player or its adventurer', (command) => {
    const game = scene({ S4: 'N' }, { ada: { hand: ['apple'] }, ben: { id: 'scout' } });

    expect(game.play(`${command}; apple`).hand(BEN)).toEqual(['apple']);
  });

  it.each(['attack', 'attack rat', 'fight the cellar rat', 'attack S3'])('`%s` attacks', (command) => {
    expect(scene(lair, { rolls: WIN }).play(command).monster('rat').health).toBe(1);
  });

  it.each(['use knack', 'use ability', 'cast knack'])("`%s` uses the adventurer's ability", (command) => {
    const game = scene({ S4: shrine(boost('speed', 1)) }, { ada: { powers: { ability: [boost('attack', 1)] } } });

    expect(game.play(command).stats()).toMatchObject({ attack: 3, speed: 3 });
  });
});

describe('labels', () => {
  it('give the shape of the doors of a room', () => {
    const game = scene({ S4: 'N' }, { ada: { hand: [axe, card('hall', corridor('NS'))] } });

    expect(game.label('build 1 north')).toBe('Build Pit north at S3: a trap with two doors at a corner');
    expect(game.label('build 2 north')).toBe('Build Hall north at S3: a corridor with two opposite doors');
  });

  it('warn of a trap and of monsters', () => {
    const game = scene({ S4: 'S', S5: trap(6), S6: monster('rat', { facing: 'north' }) });

    expect(game.label('move south')).toBe('Move south to the Pit at S5 (trap 6; in reach of the Rat)');
  });

  it('say what equipping gives and burns', () => {
    const game = scene({ S4: 'N' }, { ada: { hand: [axe], gear: [weapon('dagger', { attack: 1 })] } });

    expect(game.label('equip axe')).toBe('Equip Battle Axe, burning Dagger: it gives +3 attack');
  });

  // With even bonuses, one die beats one in 15 of 36 rolls, two beat one in 181 of 216, and one beats two in 20.
  it('give the odds of an attack, with ties lost', () => {
    expect(scene(lair).label('attack rat')).toBe('Attack the Cellar Rat (42% to win)');
  });

  it('give the odds with help', () => {
    const game = scene(lair, { ben: {} });
    expect(game.label('attack rat')).toBe('Attack the Cellar Rat (42% to win, 84% with Ben)');

    expect(game.play('attack').question()).toBe('Ada attacks the Cellar Rat (42% to win so far). Assist?');
    expect(game.label('assist')).toBe('Assist (84% to win; a loss hurts you too)');
  });

  it("count another monster's die", () => {
    const game = scene({ ...lair, S5: monster('bat', { facing: 'north' }) });

    expect(game.label('attack bat')).toBe('Attack the Bat (9% to win)');
  });

  it('count everyone in against the boss', () => {
    const game = scene({ S1: 'N' }, { ada: { at: 'S1' }, ben: { at: 'S1' }, boss: { awake: true } });

    expect(game.label('attack dragon')).toBe('Attack the Dragon (84% to win with Ben)');
  });

  it.each([
    [0, 8, 0],
    [8, 2, 100],
  ])('for attack %i against %i say %i percent', (attack, foeAttack, odds) => {
    const game = scene({ S3: monster('rat', { attack: foeAttack }), S4: 'N' }, { ada: { attack } });

    expect(game.label('attack rat')).toBe(`Attack the Rat (${odds}% to win)`);
  });
});

describe('refusals', () => {
  const crossing = () => scene({ S3: monster('rat'), S4: 'NES', S5: 'S' }, { ada: { hand: ['apple'] } });
  const closet = (settings) => scene({ S4: 'S', S5: 'N' }, settings);

  it('do not blame a wall when two steps are typed as one', () => {
    expect(closet().whyNot('s s')).toBe('That was not understood. Give one step at a time, with `;` between steps.');
  });

  it.each([
    ['move west', 'Your room has no door to the west.'],
    ['north', 'Nobody enters a monster or the boss.'],
    ['move east', 'Nothing is built to the east yet.'],
    ['move S5', 'The room to the south has a wall on this side.'],
    ['move S9', 'A step goes through a door of S4.'],
    ['build apple south', 'There is no open door to the south.'],
    ['build pear east', 'Name a card in your hand, then a side.'],
    ['equip apple', 'Name a weapon, armor or spell in your hand.'],
    ['wear apple', 'Name a weapon, armor or spell in your hand.'],
    ['snack apple', 'Name a snack in your hand that would do something now, and whom it is for.'],
    ['use shrine', 'Each ability works once a turn, and only when it would do something.'],
    ['cast blink', 'Each ability works once a turn, and only when it would do something.'],
    ['give ben', 'Nobody else is in your room.'],
    ['attack boss', 'You can reach only the Rat.'],
    ['end', 'You are in reach of the Rat, so your turn ends with an attack.'],
    ['dance', undefined],
  ])('explain `%s`', (command, reason) => {
    expect(crossing().whyNot(command)).toBe(reason);
  });

  it.each([
    ['draw', 'Your room has no open door.'],
    ['build 1 north', 'Your room has no open door.'],
    ['attack', "You are in no monster's area."],
    ['give apple to ben', 'Name the other adventurer first; the card comes next.'],
  ])('explain `%s` in a closed room', (command, reason) => {
    expect(closet({ ada: { hand: ['apple'] }, ben: {} }).whyNot(command, ADA)).toBe(reason);
  });

  it('explain spent speed, a second draw and an empty deck', () => {
    expect(closet().play('s; n; s').whyNot('north')).toBe('You have no speed left this turn.');
    expect(crossing().play('draw').whyNot('draw')).toBe('You have already drawn this turn.');
    expect(scene({ S4: 'N' }, { deck: [] }).whyNot('draw')).toBe('The deck is empty.');
  });

  it.each([
    ['build axe north', 'First choose how the Pit lies.'],
    ['build rat', 'First place the Rat.'],
    ['snack beans', 'First choose how to jump 1 cell.'],
    ['end', 'Your hand is over its size: burn 1 card.'],
    ['move south', 'First play a snack, or pass.'],
  ])('say what is unfinished after `%s`', (command, reason) => {
    const hand = [axe, monster('rat'), snack('beans', jump(1)), fudge('fudge')];

    expect(
      scene({ S4: 'NES', S5: trap(5) }, { ada: { hand }, rolls: [1] })
        .play(command)
        .whyNot('draw'),
    ).toBe(reason);
  });
});
