import { describe, expect, it } from 'vitest';
import { boost, damage, heal, jump } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, CY, DI, LOSS, monster, scene, snack, trap } from './scene.js';

const bun = (id = 'bun') => snack(id, heal(1));
const juice = (id = 'juice') => snack(id, { kind: 'add-to-roll', amount: 2 });
const fudge = snack('fudge', { kind: 'set-die', to: 6 });
const pretzel = snack('pretzel', { kind: 'reroll', whose: 'own' });
const cheese = snack('cheese', { kind: 'reroll', whose: 'monster' });

const lair = { S3: monster('rat', { health: 2 }), S4: 'N', N4: 'N' };
const afar = (...hand) => ({ at: 'N4', hand });
const changed = (game) => game.events('dungeon.roll-changed').at(-1);

describe('while a seat chooses its action', () => {
  it('snacks are eaten in any number, and burned', () => {
    const game = scene({ S4: 'N' }, { ada: { damage: 3, hand: [bun(), bun('pie')] } }).play('snack bun; snack pie');

    expect([game.healths(), game.hand(), game.burned()]).toEqual([[4], [], ['bun', 'pie']]);
  });

  it('a snack reaches any adventurer at any distance (D15)', () => {
    const game = scene(lair, { ada: { hand: [bun()] }, ben: { at: 'N4', damage: 2 } });

    expect(game.play('snack bun on ben').healths()).toEqual([5, 4]);
  });

  it('another seat may play one, and nobody waits for it (D15)', () => {
    const game = scene(lair, { ada: { damage: 1 }, ben: { ...afar(bun()), damage: 1 } });
    expect([game.asked(), game.commands(BEN)]).toEqual([[ADA], ['snack bun', 'snack bun on ada']]);

    expect([game.play('snack bun', BEN).healths(), game.asked()]).toEqual([[4, 5], [ADA]]);
  });

  it('the player of a snack makes its choices', () => {
    const game = scene({ S4: 'N', S6: 'N', S4E2: 'N', N4: 'N' }, { ben: afar(snack('beans', jump(2))) });

    expect(game.play('snack beans on ada', BEN).asked()).toEqual([BEN]);
    expect([game.play('jump east').cells(), game.asked()]).toEqual([['S4E2', 'N4'], [ADA]]);
  });

  it('a snack that would do nothing is not offered', () => {
    const game = scene(lair, { ada: { hand: [bun(), juice(), snack('coffee', boost('speed', 3))] }, ben: afar() });

    expect(game.offered('snack')).toEqual(['snack coffee']);
  });

  it('but not in the middle of one (D15)', () => {
    const game = scene({ S4: 'NS' }, { ada: { hand: [monster('bat')], damage: 1 }, ben: { hand: [bun()] } });

    expect(game.play('build bat').commands(BEN)).toEqual([]);
  });
});

describe('after a roll', () => {
  it('only seats with a snack that changes it are asked, all at once (D15, D19)', () => {
    const game = scene(lair, {
      ben: afar(juice()),
      cy: afar(bun(), snack('beans', jump(1))),
      di: afar(fudge),
      rolls: LOSS,
    });

    expect(game.play('attack').asked()).toEqual([BEN, DI]);
  });

  it('a snack turns a loss into a win', () => {
    const game = scene(lair, { ben: afar(juice()), rolls: [3, 4] }).play('attack; snack juice on ada');

    expect([changed(game).total, game.monster('rat').health, game.healths()]).toEqual([7, 1, [5, 5]]);
  });

  it('the result stands when all have passed', () => {
    const game = scene(lair, { ben: afar(juice()), cy: afar(fudge), rolls: [3, 4] }).play('attack; pass');

    expect([game.healths(), game.play('pass').healths()]).toEqual([
      [5, 5, 5],
      [4, 5, 5],
    ]);
  });

  it('a play asks again of those who passed (D15)', () => {
    const game = scene(lair, { ben: afar(juice()), cy: afar(fudge), rolls: LOSS })
      .play('attack')
      .play('pass', BEN);
    expect(game.asked()).toEqual([CY]);

    expect(game.play('snack fudge on ada').asked()).toEqual([BEN]);
    expect(game.play('snack juice on ada').monster('rat').health).toBe(1);
  });

  it('against a trap, a snack works too (D15)', () => {
    const game = scene({ S4: trap(5, { failure: [damage(1)] }) }, { ada: { hand: [juice()] }, rolls: [1] });

    expect([game.play('snack juice').healths(), changed(game).total]).toEqual([[5], 6]);
  });

  it("`set-die` turns the die of the one it is played on, a helper's too", () => {
    const game = scene(lair, { ada: { hand: [fudge] }, ben: {}, rolls: [2, 1, 6] }).play('attack; assist');

    expect(changed(game.play('snack fudge on ben'))).toMatchObject({ dice: [2, 6], total: 10 });
  });

  it('`set-die` is not asked about for a die that shows that face', () => {
    expect(
      scene(lair, { ada: { hand: [fudge] }, rolls: [6, 6] })
        .play('attack')
        .healths(),
    ).toEqual([4]);
  });

  it("`reroll` throws one's own die again, for better or worse", () => {
    const game = scene(lair, { ada: { hand: [pretzel] }, rolls: [5, 3, 1] }).play('attack; snack pretzel');

    expect([changed(game).dice, game.healths()]).toEqual([[1], [4]]);
  });

  it("`reroll` throws the monsters' highest die again", () => {
    const map = { ...lair, S5: monster('bat', { facing: 'north' }) };
    const game = scene(map, { ada: { hand: [cheese] }, rolls: [4, 2, 5, 1] }).play('attack rat; snack cheese');

    expect(changed(game)).toMatchObject({ foeDice: [2, 1], total: 6, toBeat: 5 });
  });

  it("`reroll` finds no monster's die in a trap", () => {
    expect(scene({ S4: trap(9) }, { ada: { hand: [cheese] }, rolls: [1] }).view().pending.kind).toBe('turn');
  });
});

describe('before damage lands', () => {
  it('only seats with a healing snack are asked, all at once (D15)', () => {
    const game = scene(lair, {
      ada: { hand: [bun()] },
      ben: afar(snack('coffee', boost('speed', 1))),
      cy: afar(bun('pie')),
      rolls: LOSS,
    });

    expect([game.play('attack').asked(), game.healths()]).toEqual([
      [ADA, CY],
      [5, 5, 5],
    ]);
  });

  it('the snack must be for the one who is hit (D15)', () => {
    const game = scene(lair, { ben: { ...afar(bun()), damage: 2 }, rolls: LOSS }).play('attack');

    expect(game.commands(BEN)).toEqual(['pass', 'snack bun on ada']);
  });

  it('a play asks again of those who passed, while damage is left (D15)', () => {
    const game = scene(
      { S4: trap(9, { failure: [damage(2)] }) },
      { ben: { hand: [bun()] }, cy: { hand: [bun('pie'), bun('tart')] }, rolls: [1] },
    );

    expect(game.play('pass', BEN).play('snack pie on ada').asked()).toEqual([BEN, CY]);
    expect([game.play('snack bun on ada', BEN).asked(), game.healths()]).toEqual([[ADA], [5, 5, 5]]);
  });
});
