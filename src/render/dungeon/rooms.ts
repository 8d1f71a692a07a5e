/** The art of a cell: a room's walls, floor and doors, the sign of its kind, lairs, and the tints of areas. */
import { SIDES, type Side } from '../../domain/dungeon/grid.js';
import type { RoomKind } from '../../domain/dungeon/pack/schema.js';
import { SPIKES, star } from '../shared/icons.js';
import { BLOOD, GOLD, INK, PAPER, WHITE } from '../shared/palette.js';
import { disc, dot, line, mirrored, patch, placed, rotated, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';

const WHOLE = 'M-50-50h100v100h-100z';
const FLOOR = 'M-39-39h78v78h-78z';
const STONE = '#5b6272';
export const DANGER = '#ff4038';
export const WARDED = '#35d3ff';

export const FLOORS: Record<RoomKind, { colour: string; joints: string }> = {
  corridor: { colour: '#d8c8a2', joints: '#b9a77f' },
  trap: { colour: '#e3a86b', joints: '#c48a4f' },
  ward: { colour: '#a9d3ea', joints: '#88b7d3' },
  shrine: { colour: '#e2d3f5', joints: '#c3b0e0' },
};

export const ROOM_SIGNS: Record<RoomKind, Content> = {
  corridor: null,
  trap: SPIKES,
  ward: [
    disc(0, 0, 43, '#1d4f9c'),
    disc(0, 0, 34, 'none', { stroke: '#9fe8ff' }),
    placed({ x: 0, y: 0 }, 72, star(4, 15, WHITE)),
  ],
  shrine: [
    shape('M-30 44v-9h18v-20h24v20h18v9z', PAPER),
    shape('M2-48q2 14 14 24q12 28-16 28t-16-26q6 2 8 6q-2-20 10-32z', '#ff8a2b'),
    patch('M1-22q14 22-1 23t1-23z', '#fff0a8'),
    shape('M-36-2h72q-6 22-36 22t-36-22z', GOLD),
  ],
};

/** A door is `joined` to the next room's, `shut` with no room behind it, or `blocked` by the next room's wall. */
export type DoorState = 'joined' | 'shut' | 'blocked';

const POSTS = shape('M-25-50h8v14h-8zM17-50h8v14h-8z', '#a9b0bd', { 'stroke-width': 2 });
const LEAF = [shape('M-17-50h34v12h-34z', '#c9772e', { 'stroke-width': 2 }), line('M-6-49v10M6-49v10', '#6e3b12', 2)];

/** On the north wall. */
function door(state: DoorState, floor: string): Content {
  if (state === 'joined') return [patch('M-17-51h34v15h-34z', floor), POSTS];
  if (state === 'shut') return [LEAF, POSTS];
  return [
    shape('M-17-50h34v12h-34z', '#3a2c26', { 'stroke-width': 2 }),
    line('M-12-48l24 8M12-48l-24 8', PAPER, 2.5),
    POSTS,
  ];
}

export const onSide = (side: Side, art: Content) => rotated(SIDES.indexOf(side) * 90, art);

function walls(stone: string, floor: string): Content {
  return [
    shape(WHOLE, stone, { 'stroke-width': 2.5 }),
    line('M-30-50v100M-10-50v100M10-50v100M30-50v100M-50-30h100M-50-10h100M-50 10h100M-50 30h100', '#2f3340', 2, {
      'stroke-linecap': 'butt',
    }),
    shape(FLOOR, floor, { 'stroke-width': 2.5 }),
  ];
}

/** `tints` cover only the floor, so the walls and doors stay clear. */
export function roomArt(kind: RoomKind, doors: { side: Side; state: DoorState }[], tints: Content): Content {
  const { colour, joints } = FLOORS[kind];
  return [
    walls(STONE, colour),
    line('M-37-13h74M-37 13h74M0-37v24M-18-13v26M18-13v26M0 13v24', joints, 2),
    patch('M-38-38h76v5h-72v71h-4z', INK, 0.22),
    doors.map(({ side, state }) => onSide(side, door(state, colour))),
    placed({ x: 0, y: 0 }, 76, tints),
  ];
}

export const DOOR_SYMBOL = [
  shape('M-30 44v-56a30 30 0 0 1 60 0v56z', '#c9772e'),
  line('M-10-38v80M10-38v80', '#6e3b12', 4),
  dot(20, 8, 5, GOLD),
];

export const LAIR = [
  shape('M-30-48h60l18 18v60l-18 18h-60l-18-18v-60z', '#4a1620', { stroke: BLOOD }),
  dot(0, 0, 38, '#6b1f29'),
];

const GATE = [
  shape('M-18-52h36v15h-36z', INK, { stroke: GOLD, 'stroke-width': 2.5 }),
  mirrored(line('M-6-51v13', GOLD, 2.5)),
];

export function bossChamber(isAwake: boolean): Content {
  return [walls('#5b4d7d', isAwake ? '#7a1f2b' : '#241b3a'), SIDES.map((side) => onSide(side, GATE))];
}

const STRIPES = 'M-49-16l33-33M-49 16l65-65M-49 49l98-98M-16 49l65-65M16 49l33-33';
const DOTS = [-40, -20, 0, 20, 40]
  .map((along) => `M${along}-40h.1M${along} 40h.1M-40 ${along}h.1M40 ${along}h.1`)
  .join('');

/** A foe's area is striped and a ward's is dotted, so that the two differ in more than colour. */
export const AREAS = {
  onFloor: {
    foe: [patch(WHOLE, DANGER, 0.3), line(STRIPES, '#d8231f', 7, { 'stroke-opacity': 0.45 })],
    ward: [patch(WHOLE, WARDED, 0.2), line(DOTS, '#1258b0', 9)],
  },
  onRock: {
    foe: [patch(WHOLE, DANGER, 0.13), line(STRIPES, DANGER, 4, { 'stroke-opacity': 0.3 })],
    ward: [patch(WHOLE, WARDED, 0.09), line(DOTS, '#3c93b8', 5)],
  },
};

export const areaSymbol = (area: keyof typeof AREAS.onFloor): Content => [
  patch(WHOLE, FLOORS.corridor.colour),
  AREAS.onFloor[area],
];
