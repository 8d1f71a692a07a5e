import { describe, expect, it } from 'vitest';
import { shortlist } from '../../src/domain/dungeon/bot/shortlist.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { strongChoice } from '../../src/domain/engine/search.js';
import { ADA, card, corridor, scene, snack, weapon } from './scene.js';

const gear = [weapon('sword', { attack: 2 })];
const boss = { awake: true, attack: [5, 5, 5, 5], health: [9, 9, 9, 9], pips: 2 };
const ROAD = { S1: 'NS', S2: 'NS', S3: 'N' };

function shortlistIn(game) {
  const { offers } = promptsOf(game.rules, game.state()).find(({ seat }) => seat === ADA);
  const legal = offers.map(({ action }) => action);
  return shortlist(game.view(ADA), legal, game.rules.pack, ADA);
}

describe('the strong bot', () => {
  it.each([
    ['steps in rather than wait outside', 'S2', { type: 'dungeon.move', to: 'S1' }],
    ['attacks rather than step out', 'S1', { type: 'dungeon.attack', target: 'dragon' }],
  ])('%s, although a loss would knock it out', (_what, at, action) => {
    const game = scene(ROAD, { ada: { at, gear, damage: 4 }, boss });

    expect(strongChoice(game.rules, game.state(), ADA)).toEqual(action);
  });

  it('considers a draw that the steady bot would not make', () => {
    const game = scene({ S1: 'NS' }, { ada: { at: 'S1', gear }, boss });

    expect(shortlistIn(game).map(({ type }) => type)).toEqual(['dungeon.draw', 'dungeon.attack']);
  });

  it('considers a snack at long odds, but not one that cannot win', () => {
    const hand = [
      snack('pretzel', { kind: 'reroll', whose: 'own' }),
      snack('juice', { kind: 'add-to-roll', amount: 1 }),
    ];
    const game = scene(ROAD, { ada: { at: 'S1', gear, hand }, boss, rolls: [1, 4] }).play('attack');

    expect(shortlistIn(game).map(({ card, type }) => card ?? type)).toEqual(['pretzel', 'dungeon.pass']);
  });

  it('does not consider waking the boss while a friend is far away', () => {
    const ada = { at: 'S2', gear, hand: [card('tee', corridor('ESW'))] };
    const game = scene({ S2: 'NS', N4: 'S' }, { ada, ben: { at: 'N4' } }).play('build tee north');

    expect(shortlistIn(game)).toEqual([{ type: 'dungeon.turn', cell: 'S1', quarterTurns: 0 }]);
  });
});
