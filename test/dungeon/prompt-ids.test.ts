import { describe, expect, it } from 'vitest';
import { damage, heal } from '../../src/domain/dungeon/pack/shorthand.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { playMove, promptId } from '../../src/domain/engine/snapshot.js';
import { ADA, BEN, CY, card, corridor, DI, LOSS, monster, newGame, scene, snack, trap } from './scene.js';

const PASS = { type: 'dungeon.pass' };
const AGREE = { type: 'dungeon.agree' };
const onAda = (id) => ({ type: 'dungeon.snack', card: id, on: ADA });
const holding = (effect, ...ids) => ({ at: 'N4', hand: ids.map((id) => snack(id, effect)) });
const juice = { kind: 'add-to-roll', amount: 1 };

/** The id of each open question, by seat, after these moves. Every seat was first asked at version 1. */
function idsAfter(game, ...moves) {
  let snapshot = { state: game.state(), version: 1, draws: 1, askedAt: game.view().party.map(() => 1) };
  for (const [seat, action] of moves) ({ snapshot } = playMove(game.rules, snapshot, 'seed', seat, action));
  return Object.fromEntries(promptsOf(game.rules, snapshot.state).map(({ seat }) => [seat, promptId(snapshot, seat)]));
}

describe('a question put to several seats keeps its id for the others', () => {
  const rolled = () => {
    const party = { ben: holding(juice, 'juice', 'tonic'), cy: holding(juice, 'cider'), di: holding(juice, 'mead') };
    return scene({ S3: monster('rat'), S4: 'N', N4: 'N' }, { ...party, rolls: LOSS }).play('attack');
  };

  it('when one turns its starting room (D7)', () => {
    const deck = [...'abcdefghij'].map((id) => card(id, corridor('NS')));
    const game = newGame({ seats: 2, deck, options: { adventurers: ['ada', 'ben'] } });

    expect(idsAfter(game, [BEN, { type: 'dungeon.turn', cell: 'N4', quarterTurns: 1 }])).toEqual({ [ADA]: 'p1-0' });
  });

  it('when one assists or declines (D19)', () => {
    const game = scene({ S3: monster('rat'), S4: 'N' }, { ben: {}, cy: {}, di: {} }).play('attack');

    expect(idsAfter(game, [DI, AGREE], [BEN, PASS])).toEqual({ [CY]: 'p1-2' });
  });

  it('when one passes after a roll (D15)', () => {
    expect(idsAfter(rolled(), [CY, PASS])).toEqual({ [BEN]: 'p1-1', [DI]: 'p1-3' });
  });

  it('when one plays a snack, and is itself asked afresh (D15)', () => {
    expect(idsAfter(rolled(), [BEN, onAda('juice')])).toEqual({ [BEN]: 'p2-1', [CY]: 'p1-2', [DI]: 'p1-3' });
  });

  it('when one heals part of the damage (D15)', () => {
    const map = { S4: trap(9, { failure: [damage(2)] }), N4: 'N' };
    const game = scene(map, { ben: holding(heal(1), 'bun'), cy: holding(heal(1), 'pie'), rolls: [1] });

    expect(idsAfter(game, [BEN, onAda('bun')])).toEqual({ [CY]: 'p1-2' });
  });

  it('but has a new one for a seat that passed and is asked again (D15)', () => {
    expect(idsAfter(rolled(), [CY, PASS], [DI, onAda('mead')])).toEqual({ [BEN]: 'p1-1', [CY]: 'p2-2' });
  });
});

describe('a new question has a new id', () => {
  it('when the next wound is put to the same seat', () => {
    const map = { S4: trap(9, { failure: [damage(1), damage(1)] }), N4: 'N' };
    const game = scene(map, { ben: holding(heal(1), 'bun'), cy: holding(heal(1), 'pie'), rolls: [1] });

    expect(idsAfter(game, [BEN, onAda('bun')])).toEqual({ [CY]: 'p2-2' });
  });

  it('when a snack changes the position while the active seat is choosing', () => {
    const game = scene({ S4: 'N', N4: 'N' }, { ada: { damage: 1 }, ben: holding(heal(1), 'bun') });

    expect(idsAfter(game, [BEN, onAda('bun')])).toEqual({ [ADA]: 'p2-0' });
  });
});
