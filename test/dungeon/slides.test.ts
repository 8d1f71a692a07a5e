import { describe, expect, it } from 'vitest';
import { boost, halt, heal, jump, slide } from '../../src/domain/dungeon/pack/shorthand.js';
import { LOSS, monster, onAttacker, scene, shrine, snack, using } from './scene.js';

const hall = (middle = 'NS') => ({ S4: 'NS', S5: middle, S6: 'NS', S7: 'N' });
const haste = shrine(boost('speed', 1));
const slid = (map, settings, effect = slide()) => using([effect], map, settings).play('slide south');

describe('a slide of a set distance (D28)', () => {
  it.each([
    [1, 'S5'],
    [2, 'S6'],
    [9, 'S7'],
  ])('of %i ends at %s', (distance, cell) => {
    const game = using([slide('chosen', distance)], hall());

    expect(game.label('slide south')).toContain(`at ${cell}`);
    expect(game.play('slide south').cells()).toEqual([cell]);
  });
});

describe('a slide through a shrine (D28)', () => {
  it('offers the shrine, and goes on after its use', () => {
    const game = slid(hall(haste));

    expect([game.cells(), game.commands(), game.followOrders('auto')]).toEqual([['S5'], ['pass', 'use shrine'], []]);
    expect([game.play('use shrine').cells(), game.stats().speed]).toEqual([['S7'], 4]);
  });

  it('can be declined, which leaves the shrine to use later', () => {
    const game = slid(hall(haste)).play('pass');

    expect([game.cells(), game.play('move north; move north').offered('use')]).toEqual([['S7'], ['use shrine']]);
  });

  it('offers each of several shrines', () => {
    expect(
      slid({ ...hall(haste), S6: haste })
        .play('use shrine; use shrine')
        .stats().speed,
    ).toBe(5);
  });

  it('stops if the shrine halts or moves the adventurer', () => {
    expect(
      slid(hall(shrine(boost('speed', 1), halt)))
        .play('use shrine')
        .cells(),
    ).toEqual(['S5']);
    expect(
      slid(hall(shrine(jump(1))))
        .play('use shrine; jump north')
        .cells(),
    ).toEqual(['S4']);
  });

  it('asks nothing if the shrine would do nothing, is used up, or ends the slide', () => {
    const used = scene(hall(haste), { ada: { at: 'S5', powers: { ability: [slide()] } } });

    expect(slid(hall(shrine(heal(1)))).cells()).toEqual(['S7']);
    expect(used.play('use shrine; move north; use knack; slide south').cells()).toEqual(['S7']);
    expect(slid(hall(haste), {}, slide('chosen', 1)).view().pending.kind).toBe('turn');
  });

  it('asks nothing out of turn, after an attack, or under revision 1', () => {
    const shoved = scene(hall(haste), { ada: { hand: [snack('soap', slide())] }, ben: {} });
    const gust = monster('gust', { ability: onAttacker(slide('away')) });

    expect(shoved.play('snack soap on ben; slide south').cells()).toEqual(['S4', 'S7']);
    expect(
      scene({ ...hall(haste), S3: gust }, { rolls: LOSS })
        .play('attack')
        .cells(),
    ).toEqual(['S7']);
    expect(slid(hall(haste), { revision: 1 }).cells()).toEqual(['S7']);
  });
});
