import { describe, expect, it } from 'vitest';
import {
  boost,
  build,
  burnRoom,
  damage,
  halt,
  jump,
  loot,
  shift,
  shuffleHand,
  strike,
} from '../../src/domain/dungeon/pack/shorthand.js';
import { dungeonText } from '../../src/render/dungeon/text.js';
import {
  ADA,
  BEN,
  CY,
  card,
  corridor,
  LOSS,
  monster,
  newGame,
  SPARES,
  scene,
  snack,
  trap,
  using,
  WIN,
} from './scene.js';

const isAwake = (game) => game.view().boss.awake;
const atGate = (settings) =>
  scene(
    { S1: 'N', N1: 'S', S4: 'N' },
    { ...settings, ada: { at: 'S1', ...settings.ada }, boss: { awake: true, ...settings.boss } },
  );

describe('the boss wakes', () => {
  const bend = card('bend', corridor('ES'));

  it('when a door to a gate is built where someone can walk (D30)', () => {
    const game = scene({ S2: 'N' }, { ada: { at: 'S2', hand: ['apple'] } }).play('build apple north');

    expect(game.view().boss).toMatchObject({ awake: true, id: 'dragon', area: ['E1', 'N1', 'S1', 'W1'] });
  });

  it('not when the room at the gate shows it a wall (D30)', () => {
    const game = scene({ S2: 'N' }, { ada: { at: 'S2', hand: [bend] } }).play('build bend north; doors ES; move north');

    expect([isAwake(game), game.offered('attack'), game.offered('end')]).toEqual([false, [], ['end']]);
  });

  it('when a gap in the way is closed, however long the walk (D30)', () => {
    const game = scene({ S1: 'NS', S2: 'NS', S4: 'N' }, { ada: { speed: 1, hand: ['apple'] } });

    expect([isAwake(game), isAwake(game.play('build apple north'))]).toEqual([false, true]);
  });

  it('when someone jumps onto the way (D30)', () => {
    expect(isAwake(using([jump(2)], { S1: 'NS', S2: 'N', S4: 'N' }).play('jump north'))).toBe(true);
  });

  it('when a shift opens the way (D30)', () => {
    expect(isAwake(using([shift('here')], { S2: 'N' }, { ada: { at: 'S2' } }).play('shift north'))).toBe(true);
  });

  it('when the monster in the way is beaten (D3, D30)', () => {
    const game = scene({ S1: monster('rat'), S2: 'N' }, { ada: { at: 'S2' }, rolls: WIN });

    expect([isAwake(game), isAwake(game.play('attack rat'))]).toEqual([false, true]);
  });

  it.each([
    ['drawn', () => scene({ S4: 'N' }, { deck: ['last'] }).play('draw')],
    ['looted', () => using([loot('deck')], { S4: 'N' }, { deck: ['last'] })],
    ['built', () => using([build('deck')], { S4: 'NS' }, { deck: ['last'] })],
    ['taken by a monster', () => scene({ S4: 'N' }, { deck: [monster('rat', { loot: 1 }), 'last'] }).play('draw')],
    ['burned', () => using([damage(5), boost('speed', 1)], { S4: 'N' }, { deck: ['last'] })],
  ])("when the deck's last card is %s (D30)", (_how, played) => {
    expect(played().events('dungeon.boss-woke')).toMatchObject([{ boss: 'dragon', cause: 'deck' }]);
  });

  it('for good, though the way burns (D30)', () => {
    const game = scene({ S2: 'N' }, { ada: { at: 'S2', hand: ['apple'], powers: { ability: [burnRoom] } } });

    expect(isAwake(game.play('build apple north; use knack; burn S1'))).toBe(true);
  });

  it('for good, though the deck fills again (D30)', () => {
    const game = scene(
      { S4: 'NS', S5: 'N' },
      { ada: { powers: { ability: [{ kind: 'shuffle-room' }] } }, deck: ['last'] },
    );

    expect([isAwake(game.play('draw; use knack; shuffle S5')), game.view().deck]).toEqual([true, 1]);
  });

  it('before a card can hurt it (D30)', () => {
    expect(scene({ S1: 'S' }, { ada: { at: 'S1', powers: { ability: [strike(1)] } } }).offered('use')).toEqual([]);
  });
});

describe('the fight with the boss', () => {
  it.each([
    [{}, 3, 10],
    [{ ben: {} }, 4, 20],
    [{ ben: {}, cy: {} }, 5, 30],
    [{ ben: {}, cy: {}, di: {} }, 6, 40],
  ])('has an attack and health that go by party size: %j', (others, attack, health) => {
    const game = atGate({ ...others, boss: { attack: [3, 4, 5, 6], health: [10, 20, 30, 40] } });

    expect(game.view().boss).toMatchObject({ attack, health });
  });

  it('is how a turn in its area ends (D17, D20)', () => {
    expect(atGate({}).commands()).toEqual(['attack dragon']);
  });

  it('draws in everyone in its area, unasked (D21)', () => {
    const game = atGate({ ben: { at: 'N1' }, cy: {}, rolls: [1, 2, 6] }).play('attack boss');

    expect([game.roll().dice, game.healths()]).toEqual([
      [1, 2],
      [4, 4, 5],
    ]);
  });

  it('takes one win for each point of health', () => {
    const game = atGate({ rolls: [...WIN, ...WIN, ...WIN] }).play('attack; attack');

    expect([game.view().boss.health, game.result()]).toEqual([1, null]);
    expect(game.play('attack').result()).toEqual(['won', [ADA]]);
  });

  it('is won for every seat, even one that has left, and is no easier without it (D31)', () => {
    const boss = { health: [9, 9, 1, 9] };
    const game = atGate({ ada: { damage: 4 }, ben: { at: 'N1' }, cy: {}, boss, deck: [], rolls: [1, 1, 6, ...WIN] });

    expect(game.play('attack').cells()).toEqual([null, 'N1', 'S4']);
    expect(game.play('attack').result()).toEqual(['won', [ADA, BEN, CY]]);
  });

  it('can be won by a snack under revision 1 (D31)', () => {
    const game = atGate({ ada: { hand: [snack('pepper', strike(1))] }, boss: { damage: 2 }, revision: 1 });

    expect(game.play('snack pepper; attack boss').result()).toEqual(['won', [ADA]]);
  });

  it('is lost when the last adventurer has left (D31)', () => {
    const game = atGate({ ada: { damage: 4 }, deck: [], rolls: LOSS }).play('attack');

    expect([game.result(), game.asked()]).toEqual([['fallen', []], []]);
  });
});

const rounds = (count) => Array(count).fill('end').join('; ');

describe('a stalled game under revision 1', () => {
  it('is lost after three idle rounds (D32)', () => {
    const game = scene({ S4: 'N' }, { ben: {}, revision: 1 }).play(rounds(5));

    expect([game.result(), game.play('end').result()]).toEqual([null, ['idle', []]]);
  });

  it.each(['draw; end', 'build apple north; end', 'move south; end', 'use knack; jump south; end'])(
    'counts afresh after `%s` (D32)',
    (turn) => {
      const game = scene(
        { S4: 'NS', S5: 'N' },
        { ada: { hand: ['apple'], powers: { ability: [jump(1)] } }, revision: 1 },
      );

      expect(game.play(`${rounds(2)}; ${turn}; ${rounds(2)}`).result()).toBe(null);
      expect(game.play('end').result()).toEqual(['idle', []]);
    },
  );

  it('is not idle while someone attacks (D32)', () => {
    const game = scene({ S3: monster('rat'), S4: 'N' }, { rolls: [...LOSS, ...LOSS, ...LOSS], revision: 1 });

    expect([game.play('attack; attack; attack').result(), game.view().idleRounds]).toEqual([null, 0]);
  });

  it('is idle in spite of trades, abilities and traps (D32)', () => {
    const ada = { hand: ['apple', 'pear'], powers: { ability: [shuffleHand] } };
    const game = scene({ S4: trap(1) }, { ada, ben: {}, rolls: [1, 1, 1, 1, 1, 1], revision: 1 });

    expect(game.play(`give ben; apple; use knack; ${rounds(6)}`).result()).toEqual(['idle', []]);
  });
});

describe('a stalled game', () => {
  it('goes on while a healthy adventurer is halted by the same trap, turn after turn (D32)', () => {
    const game = scene({ S4: trap(8, { failure: [halt] }) }, { rolls: [1, 1, 1, 1, 1, 6] });

    expect([game.result(), game.view().round, game.view().idleRounds]).toEqual([null, 6, 5]);
  });

  it('is warned as each of the last three rounds begins (D32)', () => {
    const game = scene({ S4: 'N' }, { options: { roundLimit: 6 } });
    const warnings = () => game.told().filter((sentence) => sentence.includes('loses'));

    expect([game.play(rounds(2)).view().roundLimitNear, warnings()]).toEqual([false, []]);
    expect(game.play('end').view()).toMatchObject({ round: 4, roundsLeft: 3, roundLimitNear: true });
    expect(warnings()).toEqual([
      'Only 3 rounds are left: the party loses unless the boss falls by the end of round 6.',
    ]);
    expect(dungeonText(game.view(), game.rules.pack, String)[1]).toBe(warnings()[0]);
    expect(game.play(rounds(2)).events('dungeon.round-limit-near')).toMatchObject([
      { roundsLeft: 2 },
      { roundsLeft: 1 },
    ]);
    expect([game.play('end').result(), game.view().roundLimitNear]).toEqual([['time', []], false]);
  });

  it('is warned in round 1 if that is the only one (D32)', () => {
    const game = newGame({ seats: 1, deck: SPARES, rolls: [1], options: { roundLimit: 1 } }).play('choose ada');

    expect(game.told()).toContain('This is the last round: the party loses unless the boss falls in it.');
  });

  it('is lost when round `roundLimit` is over (D32)', () => {
    const game = scene({ S4: 'S', S5: 'N' }, { ben: {}, options: { roundLimit: 2 } }).play(
      'move south; end; end; move north; end',
    );

    expect([game.result(), game.play('end').result()]).toEqual([null, ['time', []]]);
  });
});
