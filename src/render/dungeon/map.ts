/** The dungeon as built: bedrock, rulers, rooms, the cells that open doors lead to, areas and cell names. */
import { beyond, CENTRE, type Cell, cellAt, opposite, type Side } from '../../domain/dungeon/grid.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { distinct } from '../../domain/shared/deck.js';
import { MAP_TEXT } from '../shared/map-part.js';
import { EDGE, INK, MUTED, PAPER } from '../shared/palette.js';
import { centreOf, line, patch, placed, rectangle, rotated, scatter } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label, type TextStyle, widthOf } from '../shared/text-layout.js';
import { type Layout, openDoors } from './layout.js';
import { AREAS, bossChamber, type DoorState, LAIR, ROOM_SIGNS, roomArt } from './rooms.js';

/** A name would be unreadable in a smaller cell, so only the rulers are shown. */
const MIN_NAMED_CELL_SIZE = 30;

const BEDROCK: Content[] = [
  [patch('M-30 10l6-14l16-2l8 12l-8 10zM8 26l4-8l10 2l0 8zM14-26l8-5l6 7l-9 4z', '#38313c')],
  [line('M-36-20l18 8l6 16l22 6l10 18M-12 4l-12 14', '#141117', 3)],
  [patch('M-28 20l4-24l22-14l24 10l8 26l-26 8z', '#2e2832'), patch('M-24-4l22-14l24 10l-22 8z', '#3b3440')],
  [line('M-16 10l32-16', '#4a434a', 5), line('M-21 8h.1M-17 15h.1M17-11h.1M21-4h.1', '#4a434a', 8)],
];
/** The earth that was dug out around a room. */
const SPOIL = patch(
  'M-58-54l30-8l26 4l34-5l27 9l4 30l-4 26l5 32l-8 25l-32 4l-26-4l-30 4l-24-8l-5-30l4-26l-5-28z',
  '#3d3134',
);
const BUILDING_SITE = line('M-42-42h84v84h-84z', '#857c8c', 2.5, { 'stroke-dasharray': '6 8' });

/** Draws art on a cell, if the cell is shown. `scale` and the shifts are in cells. */
export function onCell(layout: Layout, cell: Cell, art: Content, scale = 1, right = 0, down = 0): Content {
  const { cells, size } = layout;
  const box = cells.get(cell);
  return box && art && placed({ x: box.x + size * (0.5 + right), y: box.y + size * (0.5 + down) }, size * scale, art);
}

function bedrock(layout: Layout, isBare: (cell: Cell) => boolean): Content {
  const { grid, size, columns, rows, cells } = layout;
  const verticals = columns.map((_, column) => `M${grid.x + column * size} ${grid.y}v${grid.height}`);
  const horizontals = rows.map((_, row) => `M${grid.x} ${grid.y + row * size}h${grid.width}`);
  return [
    rectangle(grid, '#211c25'),
    line([...verticals, ...horizontals].join(''), '#2f2934', 1),
    [...cells.keys()].filter(isBare).map((cell) => {
      const rocks = BEDROCK[scatter(cell, BEDROCK.length * 2)];
      return rocks && onCell(layout, cell, rotated(scatter(`${cell} tilt`, 40) - 20, rocks));
    }),
    rectangle(grid, 'none', { stroke: EDGE, 'stroke-width': 1.5 }),
  ];
}

function rulers({ grid, size, columns, rows }: Layout): Content {
  const textStyle = { size: Math.min(10.5, size * 0.36), weight: 'bold', fill: MUTED } as const;
  const name = (east: number, south: number) => (east === 0 && south === 0 ? '0' : cellAt({ east, south }));
  return [
    columns.map((east, column) =>
      label(name(east, 0), { x: grid.x + (column + 0.5) * size, y: grid.y - 9 }, { ...textStyle, anchor: 'middle' }),
    ),
    rows.map((south, row) =>
      label(name(0, south), { x: grid.x - 4, y: grid.y + (row + 0.5) * size }, { ...textStyle, anchor: 'end' }),
    ),
  ];
}

export function doorState({ rooms }: View, cell: Cell, side: Side): DoorState {
  const neighbour = rooms.find((room) => room.cell === beyond(cell, side));
  if (!neighbour) return 'shut';
  return neighbour.doors.includes(opposite(side)) ? 'joined' : 'blocked';
}

const sitesOf = (view: View) => distinct(openDoors(view).map(({ cell, side }) => beyond(cell, side)));
const isOccupied = ({ party }: View, cell: Cell) => party.some((member) => member.cell === cell);

export function map(view: View, layout: Layout): Content {
  const sites = sitesOf(view);
  const built = [CENTRE, ...[...view.rooms, ...view.monsters].map(({ cell }) => cell)];
  const foeArea = new Set([view.boss, ...view.monsters].flatMap(({ area }) => area));
  const wardArea = new Set(view.rooms.flatMap(({ area }) => area));
  const tints = (cell: Cell, ground: keyof typeof AREAS) => [
    foeArea.has(cell) && AREAS[ground].foe,
    wardArea.has(cell) && AREAS[ground].ward,
  ];
  const tintedRock = distinct([...foeArea, ...wardArea]).filter((cell) => !built.includes(cell));
  const rooms = view.rooms.map(({ cell, kind, doors }) => {
    const states = doors.map((side) => ({ side, state: doorState(view, cell, side) }));
    return [
      onCell(layout, cell, roomArt(kind, states, tints(cell, 'onFloor'))),
      !isOccupied(view, cell) && onCell(layout, cell, ROOM_SIGNS[kind], 0.48, 0, 0.11),
    ];
  });
  return [
    bedrock(layout, (cell) => ![built, sites, tintedRock].some((cells) => cells.includes(cell))),
    built.map((cell) => onCell(layout, cell, SPOIL)),
    tintedRock.map((cell) => onCell(layout, cell, tints(cell, 'onRock'))),
    sites.map((cell) => onCell(layout, cell, BUILDING_SITE)),
    rooms,
    onCell(layout, CENTRE, bossChamber(view.boss.awake)),
    view.monsters.map(({ cell }) => onCell(layout, cell, LAIR)),
    !layout.isMapPart && rulers(layout),
  ];
}

/** An occupied cell's name is shown on the occupant's panel instead. */
export function cellNames(view: View, { cells, size, isMapPart }: Layout): Content {
  if (size < MIN_NAMED_CELL_SIZE) return null;
  const named = (cell: Cell, fill: string, down: number, backing?: string) => {
    const box = cells.get(cell);
    if (!box) return null;
    const fitting = (size * 0.72) / widthOf(cell, { size: 1, weight: 'bold' });
    const textStyle: TextStyle = isMapPart
      ? { size: MAP_TEXT, fill, anchor: 'middle' }
      : { size: Math.min(size > 55 ? 11 : 9.5, fitting), weight: 'bold', fill, anchor: 'middle' };
    if (widthOf(cell, textStyle) > size * 0.9) return null;
    const at = { x: centreOf(box).x, y: box.y + size * down };
    const [width, height] = [widthOf(cell, textStyle) + 2, textStyle.size + 1];
    const plate = { x: at.x - width / 2, y: at.y - height / 2, width, height };
    return [backing && rectangle(plate, backing, { rx: 2.5, 'fill-opacity': 0.85 }), label(cell, at, textStyle)];
  };
  return [
    view.rooms.map(({ cell }) => !isOccupied(view, cell) && named(cell, INK, 0.26, PAPER)),
    sitesOf(view).map((cell) => named(cell, '#b9b3c2', 0.5)),
  ];
}
