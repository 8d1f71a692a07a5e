import { describe, expect, it } from 'vitest';
import { fastChance } from '../../src/domain/engine/chance.js';
import { start } from '../../src/domain/engine/kernel.js';
import { upgradeState } from '../../src/domain/engine/upgrade.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { ADA, BEN, BLANKS, CY, scene } from './scene.js';

const PICTURE = ['E . S B R', 'E . s b .', 'E . 1 . .'];

/** The seat that picks in each of the next rounds. Every boggart stays where it is. */
function seatsOfRounds(game, rounds) {
  return Array.from({ length: rounds }, () => {
    const [seat] = game.asked();
    game.willRoll(...BLANKS).play(`${game.offered('roll')[0]}; end`);
    return seat;
  });
}

describe('the turn order (E7)', () => {
  it('alternates gangs by default, as printed', () => {
    expect(seatsOfRounds(scene(PICTURE), 7)).toEqual([ADA, BEN, CY, ADA, BEN, ADA, ADA]);
  });

  it("moves a gang's boggarts in a row under the house rule, in every turn", () => {
    const game = scene(PICTURE, { options: { turnOrder: 'gang' } });
    const turn = [ADA, ADA, ADA, BEN, BEN, CY];

    expect(seatsOfRounds(game, 12)).toEqual([...turn, ...turn]);
    expect(game.view()).toMatchObject({ turn: 3, turnOrder: 'gang' });
  });

  it('starts from the winner of the initiative under the house rule, and ends with the Ooze', () => {
    const arrange = (world) => Object.assign(world, { order: [BEN, ADA] });
    const game = scene(['E S B s b . . O'], { options: { turnOrder: 'gang', oozePlayer: true }, arrange });

    expect(seatsOfRounds(game, 3)).toEqual([BEN, BEN, ADA]);
    game.willRoll(...BLANKS, 'hit', 'blank', 'blank').play('roll scavenger; end');
    expect(game.question()).toContain('Move the Ooze');
  });

  it("passes to the next gang when a gang's last boggart escapes in its round", () => {
    const game = scene(['E S s'], { dice: ['hit'], options: { turnOrder: 'gang' } });

    expect(game.play('move west').asked()).toEqual([BEN]);
  });

  it('is described as a house rule', () => {
    expect(ruleset.schemas.options.properties.turnOrder.description).toContain('house rule');
  });

  it('alternates in a state, and with options, that release 0.1.0 stored', () => {
    const storedOptions = { oozePlayer: false, middleTiles: 3, turnLimit: 50 };
    const { state } = start({ ruleset, pack: ruleset.pack }, storedOptions, 2, fastChance(1));
    const { turnOrder, ...storedWorld } = state.world;

    expect(turnOrder).toBe('alternate');
    expect(upgradeState(ruleset, { ...state, world: storedWorld }, 1)).toEqual(state);
  });
});
