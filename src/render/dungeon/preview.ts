/** Draws a previewed action or goal over the dungeon. */
import type { Cell } from '../../domain/dungeon/grid.js';
import { doorsOf } from '../../domain/dungeon/map.js';
import { roomSideOf } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { Placed } from '../../domain/dungeon/state.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { CIRCLING_ARROW, TARGET } from '../shared/icons.js';
import { BLOOD, INK, WHITE } from '../shared/palette.js';
import { type DrawnPreview, drawnPreview, outline, PREVIEW_COLOUR, previewArrow } from '../shared/preview.js';
import type { SceneOf } from '../shared/scene.js';
import { centreOf, disc, line, patch, rotated, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import type { Layout } from './layout.js';
import { doorState, onCell } from './map.js';
import { monsterPortrait } from './monsters.js';
import { occupants } from './pieces.js';
import { type Marks, markedCells } from './preview-marks.js';
import { AREAS, LAIR, onSide, ROOM_SIGNS, roomArt } from './rooms.js';

type Scene = SceneOf<View, Pack>;

const AREA_EDGE = 'M-45-45h90v90h-90z';
const AREA = {
  foe: [AREAS.onFloor.foe, line(AREA_EDGE, '#ff8078', 5)],
  ward: [AREAS.onRock.ward, AREAS.onRock.ward, line(AREA_EDGE, '#7fe3ff', 5)],
};
const CROSS = 'M-30-30l60 60M30-30l-60 60';
const REMOVED = [patch('M-50-50h100v100h-100z', INK, 0.45), line(CROSS, WHITE, 19), line(CROSS, BLOOD, 11)];
/** Points out of a door on the north wall. */
const WAY_OUT = shape('M-17-52l17-22l17 22z', PREVIEW_COLOUR, { 'stroke-width': 4 });
/** Points south, which is the way that an upright monster faces. */
const FACING = rotated(180, WAY_OUT);
const CAN_TURN = [disc(0, 0, 48, PREVIEW_COLOUR, { 'stroke-width': 8 }), CIRCLING_ARROW];

function outlined(layout: Layout, cell: Cell | null | undefined): Content {
  const box = layout.cells.get(cell ?? '');
  return box && outline(box);
}

/** A previewed room or area hides what is in its cell, so the adventurers there are drawn again. */
const adventurersIn = (scene: Scene, layout: Layout, cell: Cell) =>
  occupants(scene, layout, cell).map(({ art }) => art);

function previewedRoom(scene: Scene, layout: Layout, room: NonNullable<Marks['room']>): Content {
  const { cell, card, canTurn } = room;
  const { kind } = roomSideOf(scene.pack, card);
  const doors = doorsOf(scene.pack, room).map((side) => ({ side, state: doorState(scene.view, cell, side) }));
  const waysOut = doors.map(({ side, state }) => state !== 'blocked' && onSide(side, WAY_OUT));
  return [
    onCell(layout, cell, roomArt(kind, doors, null)),
    onCell(layout, cell, ROOM_SIGNS[kind], 0.5),
    outlined(layout, cell),
    adventurersIn(scene, layout, cell),
    onCell(layout, cell, waysOut),
    canTurn && onCell(layout, cell, CAN_TURN, 0.34, 0.42, -0.42),
  ];
}

function previewedMonster(layout: Layout, { cell, card, quarterTurns }: Placed): Content {
  return [
    onCell(layout, cell, LAIR),
    onCell(layout, cell, monsterPortrait(card), 0.84),
    outlined(layout, cell),
    onCell(layout, cell, rotated(quarterTurns * 90, FACING)),
  ];
}

export function drawPreview(scene: Scene, layout: Layout, marks: Marks): DrawnPreview {
  const { room, monsters = [], area = [], arrows = [], attacked, removed } = marks;
  const segments = arrows.flatMap(({ from, to, isWalked }) => {
    const [start, end] = [layout.cells.get(from), layout.cells.get(to)];
    return start && end ? [{ from: centreOf(start), to: centreOf(end), isWalked }] : [];
  });
  const boxes = markedCells(marks).flatMap((cell) => layout.cells.get(cell) ?? []);
  return drawnPreview(boxes, [
    area.map((cell) => [onCell(layout, cell, room ? AREA.ward : AREA.foe), adventurersIn(scene, layout, cell)]),
    room && previewedRoom(scene, layout, room),
    monsters.map((monster) => previewedMonster(layout, monster)),
    outlined(layout, marks.outlined),
    previewArrow(segments, layout.size),
    attacked && onCell(layout, attacked, TARGET, 0.92),
    removed && [onCell(layout, removed, REMOVED), outlined(layout, removed)],
  ]);
}
