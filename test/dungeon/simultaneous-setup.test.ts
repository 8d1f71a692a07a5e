import { describe, expect, it } from 'vitest';
import { dungeonText } from '../../src/render/dungeon/text.js';
import { ADA, BEN, CY, card, corridor, DI, newGame, snack } from './scene.js';

const bends = Array.from({ length: 20 }, (_, index) => card(`bend${index}`, corridor('ES')));
const begun = (options, deck = bends) => newGame({ seats: 4, deck, rolls: [6, 1, 1, 1], options });

/** A wait is one visit to the game, at which a player answers everything that it is asked. Returns who made each. */
function waitsBeforeFirstTurn(game) {
  const waits = [];
  while (game.view().round === 0) {
    const [seat] = game.asked();
    waits.push(seat);
    while (game.view().round === 0 && game.asked().includes(seat)) game.play(game.commands(seat)[0], seat);
  }
  return waits;
}

describe('a simultaneous set-up (D37)', () => {
  const setup = 'simultaneous';

  it('takes one wait for each of four players, where the default takes seven', () => {
    expect(waitsBeforeFirstTurn(begun({}))).toHaveLength(7);
    expect(waitsBeforeFirstTurn(begun({ setup }))).toEqual([ADA, BEN, CY, DI]);
  });

  it('takes none if the adventurers are dealt', () => {
    expect(waitsBeforeFirstTurn(begun({ setup, adventurers: ['di', 'cy', 'ben', 'ada'] }))).toEqual([]);
  });

  it('asks everyone at once, and gives an adventurer to the first who chooses it', () => {
    const game = begun({ setup });

    expect(game.asked()).toEqual([ADA, BEN, CY, DI]);
    expect(game.play('choose ada', CY).view().pending.chosen).toEqual([null, null, 'ada', null]);
    expect(game.whyNot('choose ada', BEN)).toBe('Another seat has chosen the Ada.');
    expect(dungeonText(game.view(), game.rules.pack, String)).toContain('3 2, Ada');
    game.play('choose ben', DI).play('choose cy', ADA).play('choose di', BEN);
    expect(game.view().party.map(({ adventurer }) => adventurer)).toEqual(['cy', 'di', 'ada', 'ben']);
  });

  it('has each seat turn its starting room as its first turn begins, and only then', () => {
    const game = begun({ setup, adventurers: ['ada', 'ben', 'cy', 'di'] });

    for (const seat of [ADA, BEN, CY, DI]) {
      expect([game.asked(), game.active(), game.view().pending.kind]).toEqual([[seat], seat, 'starting-room']);
      game.play('doors NW; end');
    }
    expect([game.doors('S4'), game.view().round, game.view().pending.kind]).toEqual(['NW', 2, 'turn']);
  });

  it('does not let an adventurer turn a room that it was brought to', () => {
    const game = begun({ setup, adventurers: ['ada', 'ben', 'cy', 'di'] }, [
      snack('horn', { kind: 'summon' }),
      ...bends,
    ]);

    expect(game.play('doors NW; snack horn; bring ben; end').view().pending).toEqual({ kind: 'turn', subject: BEN });
  });
});
