/** What the picture of Shuffle Dungeons shows. */
import { expect, it } from 'vitest';
import { playedScenes } from '../../scripts/support/scenes.js';
import { itemName } from '../../src/domain/dungeon/pack/lookup.js';
import { spotOf } from '../../src/domain/dungeon/spots.js';
import { adventurerPortrait } from '../../src/render/dungeon/adventurers.js';
import { bossPortrait } from '../../src/render/dungeon/bosses.js';
import { monsterPortrait } from '../../src/render/dungeon/monsters.js';
import { lastMoves } from '../../src/render/dungeon/recent-events.js';
import { altText, boardSvg } from '../../src/render/picture.js';
import { xmlOf } from '../../src/render/shared/svg.js';
import { spotsOf, textsOf } from './reading.js';

const game = playedScenes('dungeon', { seats: 2 });
const { scene } = game.find(({ scene: { view } }) => view.boss.awake && view.monsters[0] && view.party[0].gear.weapon);
const { view, pack } = scene;

it('names the party, its equipment, its foes and the cells', () => {
  const [{ cell, gear }] = view.party;
  const facts = ['Ada', cell, itemName(pack, gear.weapon), view.boss.name, view.monsters[0].name];

  for (const fact of [...facts, ...view.rooms.map((room) => room.cell)]) {
    expect(textsOf(boardSvg(scene)).join('|')).toContain(fact);
  }
  for (const fact of facts) expect(altText(scene)).toContain(fact);
});

it('shows the adventurers on offer until all have chosen, and then the sleeping boss', () => {
  const [choosing, chosen] = [game[1].scene, game[2].scene];

  expect(textsOf(boardSvg(choosing))).toEqual(expect.arrayContaining(['Ada', 'Knight', 'Shield Wall', 'Captain']));
  expect(altText(choosing)).toContain('On offer: ');
  expect(textsOf(boardSvg(chosen))).toContain('asleep');
});

it('shows the last roll as a snack has changed it', () => {
  const roll = { total: 7, toBeat: 9, dice: [4], foeDice: [6] };
  const recent = [
    { type: 'dungeon.rolled', data: { seat: 0, against: 'door-ogre', ...roll } },
    { type: 'dungeon.roll-changed', data: { ...roll, total: 10 } },
    { type: 'dungeon.roll-settled', data: { won: true } },
  ];

  expect(textsOf(boardSvg({ ...scene, recent })).join('|')).toContain('the Door Ogre|won|+6 = 10|vs|+3 = 9');
});

it("keeps each adventurer's last path until it moves again", () => {
  const began = (seat: number) => ({ type: 'dungeon.turn-began', seat });
  const moved = (from: string, cell: string, how = 'walk') => ({ type: 'dungeon.moved', seat: 0, from, cell, how });
  const events = [began(0), moved('S5', 'S4'), began(0), moved('S4', 'S3'), moved('S3', 'S1', 'jump'), began(0)];

  expect(lastMoves(events)).toEqual([
    { seat: 0, from: 'S4', to: 'S3', isWalked: true },
    { seat: 0, from: 'S3', to: 'S1', isWalked: false },
  ]);
});

it('moves those whom a shifted room carried, and infers them only for an event that does not name them', () => {
  const arrived = { type: 'dungeon.arrived', seat: 0, cell: 'S1' };
  const shifted = { type: 'dungeon.shifted', from: 'S1', to: 'S1E1' };
  const ride = (seat: number) => ({ seat, from: 'S1', to: 'S1E1', isWalked: false });

  expect(lastMoves([{ ...shifted, carried: [1] }])).toEqual([ride(1)]);
  expect(lastMoves([arrived, { ...shifted, carried: [] }])).toEqual([]);
  expect(lastMoves([arrived, shifted])).toEqual([ride(0)]);
});

it('gives a lone door the whole cell behind it, on top of the cells', () => {
  const rooms = [{ ...view.rooms[0], cell: 'S2', doors: ['east'], area: [] }];
  const spots = spotsOf(boardSvg({ ...scene, view: { ...view, rooms, monsters: [] } }));

  expect([...spots.keys()]).toEqual(['C', 'S2', 'S2E1', 'S2:east']);
  expect(spots.get('S2:east')).toEqual(spots.get('S2E1'));
  expect(spots.get('S2E1').x).toBeGreaterThan(spots.get('S2').x);
  expect(spots.get('S2').y).toBeGreaterThan(spots.get('C').y);
});

it('places attacks on their foes, and a slide on the first room that it enters', () => {
  const [{ card, cell }] = view.monsters;
  const sliding = { ...view, pending: { kind: 'effect', effect: { kind: 'slide' } } };

  expect(spotOf(view, { type: 'dungeon.attack', target: card })).toBe(cell);
  expect(spotOf(view, { type: 'dungeon.attack', target: view.boss.id })).toBe('C');
  expect(spotOf(sliding, { type: 'dungeon.pick-side', cell: 'S3', side: 'north' })).toBe('S2');
  expect(spotOf(view, { type: 'dungeon.draw' })).toBeNull();
});

it('places the use of a ward or a shrine on that room', () => {
  const used = game.flatMap((position) =>
    position.legal
      .filter(({ type }) => type === 'dungeon.use')
      .flatMap((action) =>
        position.scene.view.rooms.filter(({ cell }) => cell === spotOf(position.scene.view, action)),
      ),
  );

  expect(used).not.toEqual([]);
  expect(used.filter(({ kind }) => kind !== 'ward' && kind !== 'shrine')).toEqual([]);
});

it('has a portrait of its own for every figure of the standard pack, and a fallback for others', () => {
  const portraits = [
    ...[...pack.adventurers, { id: 'constructor' }].map(({ id }) => adventurerPortrait(id, 'Witch')),
    ...[...pack.monsters, { id: 'constructor' }].map(({ id }) => monsterPortrait(id)),
    ...[...pack.bosses, { id: 'constructor' }, { id: null }].map(({ id }) => bossPortrait(id)),
  ].map(xmlOf);

  expect(new Set(portraits).size).toBe(portraits.length);
  expect(portraits).not.toContain('');
});
