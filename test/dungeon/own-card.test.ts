import { describe, expect, it } from 'vitest';
import { build, burnGear, burnRoom, loot } from '../../src/domain/dungeon/pack/shorthand.js';
import { armor, LOSS, monster, scene, ward, weapon } from './scene.js';

describe("a card's effect, with that card in the burn pile (D15)", () => {
  const harness = (...onLoss) => armor('harness', { health: 1, onLoss });
  const losing = (gear, settings = {}) =>
    scene({ S3: monster('rat'), S4: 'NS' }, { ada: { gear }, rolls: LOSS, ...settings }).play('attack; armor');

  it('does not loot the armor that the loss broke', () => {
    const game = losing([harness(loot('burn'))]);

    expect([game.hand(), game.burned()]).toEqual([[], ['harness']]);
  });

  it('still loots another card', () => {
    const game = losing([harness(loot('burn'))], { burnPile: ['apple'] });

    expect([game.hand(), game.burned()]).toEqual([['apple'], ['harness']]);
  });

  it('does not build it', () => {
    const game = losing([harness(build('burn'))]);

    expect([game.rooms(), game.burned(), game.view().round]).toEqual([['S4'], ['harness'], 2]);
  });

  it('leaves it for a different card to loot', () => {
    expect(losing([weapon('hook', { onLoss: [loot('burn')] }), harness(loot('burn'))]).hand()).toEqual(['harness']);
  });

  it('does not loot the equipment that its ability burned as a price', () => {
    const wand = weapon('wand', { ability: [burnGear('weapon'), loot('burn')] });
    const game = scene({ S4: 'N' }, { ada: { gear: [wand] }, burnPile: ['apple'] });

    expect(game.play('use wand').offered('loot')).toEqual(['loot apple']);
  });

  it('does not loot the ward that its ability burned', () => {
    const game = scene({ S4: 'N', S3: ward(['@', 'x'], burnRoom, loot('burn')) }, { burnPile: ['apple'] });

    game.play('use ward S3; burn S3');

    expect([game.burned(), game.offered('loot')]).toEqual([['apple', 'S3'], ['loot apple']]);
  });

  it('loots it under revision 1', () => {
    const wand = weapon('wand', { ability: [burnGear('weapon'), loot('burn')] });
    const game = scene({ S4: 'N' }, { ada: { gear: [wand] }, burnPile: ['apple'], revision: 1 });

    expect(game.play('use wand').offered('loot')).toEqual(['loot apple', 'loot wand']);
  });
});
