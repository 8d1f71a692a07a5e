/** A preview is drawn from the view alone. These tests compare it with what the move then does in seeded games. */
import { describe, expect, it } from 'vitest';
import { botGame, rulesetById } from '../../scripts/support/self-play.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { previewMarks as dungeonMarks } from '../../src/render/dungeon/preview-marks.js';
import { previewMarks as escapeMarks } from '../../src/render/escape/preview-marks.js';
import { boardSvg, mapSvg } from '../../src/render/picture.js';
import { boxOf, contains, rootOf, spotsOf, tagsOf } from './reading.js';

/** Each move, with the scene that previews it and the events that it caused. */
function previewedMoves(id: string, seed: string, levels, options = {}) {
  const ruleset = rulesetById(id);
  const { rules, moves } = botGame(ruleset, { seed, levels, options });
  return moves.slice(1).map(({ seat, action, events, state }, index) => {
    const view = ruleset.view(positionOf(rules, moves[index].state), seat);
    const names = levels.map((_, number) => `Seat ${number}`);
    const table = { title: id, status: '', names, waitingOn: [seat], you: seat, recent: [] };
    const scene = { ...table, view, pack: rules.pack, preview: { action } };
    const eventOf = (name: string) => events.find(({ type }) => type === `${id}.${name}`);
    return { action, scene, eventOf, after: () => ruleset.view(positionOf(rules, state), seat) };
  });
}

const DUNGEON = ['one', 'two', 'three'].flatMap((seed) =>
  previewedMoves('dungeon', seed, ['random', 'random', 'random'], { roundLimit: 10 }),
);
const ESCAPE = previewedMoves('escape', 'one', ['steady', 'steady']);

/** Fails if the games have no such move, so that no test passes for want of cases. */
function movesThat(moves, isWanted) {
  const wanted = moves.filter(isWanted);
  expect(wanted.length).toBeGreaterThan(0);
  return wanted;
}
const BUILDS = ['dungeon.build', 'dungeon.turn', 'dungeon.pick-side'];
const placing = (name: string) =>
  movesThat(DUNGEON, ({ action, eventOf }) => BUILDS.includes(action.type) && eventOf(name));

describe('a preview in the dungeon', () => {
  it.each(['built', 'room-turned'])('has the cell, turning and area of the room that is then %s', (name) => {
    for (const { scene, eventOf } of placing(name)) {
      const { card, cell, quarterTurns, area } = eventOf(name);

      expect(dungeonMarks(scene)).toMatchObject({ room: { card, cell, quarterTurns }, area });
    }
  });

  it('has the cells that a monster then threatens', () => {
    const placings = movesThat(placing('monster-placed'), ({ scene }) => scene.view.pending.kind === 'monster');
    for (const { scene, eventOf } of placings) {
      const { card, cell, area } = eventOf('monster-placed');

      expect(dungeonMarks(scene)).toMatchObject({ monsters: [{ card, cell }], area });
    }
  });

  it('has an arrow for a step, a jump and a shift', () => {
    const isJump = ({ action, scene }) =>
      action.type === 'dungeon.pick-cell' && scene.view.pending.effect?.kind === 'jump';
    const steps = movesThat(DUNGEON, ({ action }) => action.type === 'dungeon.move');
    for (const { scene, eventOf } of [...steps, ...movesThat(DUNGEON, isJump)]) {
      const { from, cell } = eventOf('moved');
      expect(dungeonMarks(scene).arrows).toMatchObject([{ from, to: cell }]);
    }
    for (const { scene, eventOf } of movesThat(placing('shifted'), ({ scene }) => scene.view.pending.effect)) {
      const { from, to, card, area } = eventOf('shifted');
      expect(dungeonMarks(scene)).toMatchObject({ arrows: [{ from, to }], room: { card, cell: to }, area });
    }
  });
});

describe('a preview in the sewer', () => {
  const ofType = (name: string) => movesThat(ESCAPE, ({ action }) => action.type === `escape.${name}`);

  it('has the ground and the rubble of the tile that is then laid', () => {
    for (const { scene, after } of ofType('lay')) {
      const { rows, rubble } = escapeMarks(scene).tile;
      const earlier = scene.view.rubble.map(({ square }) => square);

      expect(rows).toEqual(after().rows);
      expect([...earlier, ...rubble]).toEqual(after().rubble.map(({ square }) => square));
    }
  });

  it.each([
    ['move', 'moved'],
    ['push', 'pushed'],
  ])('has an arrow for a %s', (type, name) => {
    for (const { scene, eventOf } of movesThat(ofType(type), (move) => move.eventOf(name))) {
      const { from, to } = eventOf(name);

      expect(escapeMarks(scene).arrows).toMatchObject([{ from, to }]);
    }
  });
});

describe.each([
  ['the whole board', boardSvg],
  ['the map', mapSvg],
])('%s with a preview', (_, draw) => {
  const kindOf = ({ action, scene: { view } }) => `${action.type} ${view.pending?.kind} ${view.pending?.effect?.kind}`;
  const oneOfEachKind = [...new Map([...DUNGEON, ...ESCAPE].map((move) => [kindOf(move), move])).values()];
  const spotOf = ({ action, scene: { view } }) => rulesetById(view.type).spotOf(view, action);

  it("has one preview group, and a focus that covers the move's spot", () => {
    for (const move of movesThat(oneOfEachKind, spotOf)) {
      const svg = draw(move.scene);
      const [root, spot] = [rootOf(svg), spotsOf(svg).get(spotOf(move))];
      const focus = boxOf(root['data-focus']);

      expect(tagsOf(svg).filter(({ attributes }) => 'data-preview' in attributes)).toHaveLength(1);
      expect(contains(focus, { ...spot, width: 1 }), kindOf(move)).toBe(true);
      expect(contains(boxOf(root.viewBox), focus), kindOf(move)).toBe(true);
      expect(/NaN|Infinity|undefined|null/.exec(svg)?.[0]).toBeUndefined();
    }
  });

  it('is unchanged by a move with no place', () => {
    for (const { scene } of movesThat(oneOfEachKind, ({ action }) => /\.(end|pass|draw|equip)$/.test(action.type))) {
      expect(draw(scene)).toBe(draw({ ...scene, preview: undefined }));
    }
  });
});
