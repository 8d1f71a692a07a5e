/** What stands in the dungeon: the last paths, monsters, the boss and the adventurers. */
import { CENTRE, type Cell } from '../../domain/dungeon/grid.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { MemberView, View } from '../../domain/dungeon/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { HEART, SKULL } from '../shared/icons.js';
import { figure, YOURS } from '../shared/map-part.js';
import { WHITE } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { seatColour, token } from '../shared/seats.js';
import { centreOf, disc, group } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { trail } from '../shared/trail.js';
import { adventurerPortrait } from './adventurers.js';
import { bossPortrait } from './bosses.js';
import type { Layout } from './layout.js';
import { cellNames, onCell } from './map.js';
import { monsterPortrait } from './monsters.js';
import type { Move } from './recent-events.js';
import { ROOM_SIGNS } from './rooms.js';

/** Indexed by how many figures share a room: their scale, and each one's shift right and down, in cells. */
// biome-ignore format: a table
const GROUP_LAYOUTS = [
  { scale: 0.72, shifts: [[0, 0]] },
  { scale: 0.58, shifts: [[-0.2, -0.17], [0.2, 0.17]] },
  { scale: 0.52, shifts: [[-0.24, -0.22], [0.24, -0.22], [0.06, 0.24]] },
  { scale: 0.5, shifts: [[-0.24, -0.24], [0.24, -0.24], [0.24, 0.24], [-0.24, 0.24]] },
];

export function memberToken(pack: Pack, { seat, adventurer }: MemberView, isActive = false): Content {
  return token(seat, adventurerPortrait(adventurer, byId(pack.adventurers, adventurer).name), isActive);
}

function paths(view: View, layout: Layout, moves: Move[]): Content {
  const pointOf = (cell: Cell) => {
    const box = layout.cells.get(cell);
    return box && centreOf(box);
  };
  return view.party.map(({ seat }) => {
    const strides = moves
      .filter((move) => move.seat === seat)
      .flatMap(({ from, to, isWalked }) => {
        const [start, end] = [pointOf(from), pointOf(to)];
        return start && end ? [{ from: start, to: end, isWalked }] : [];
      });
    return trail(strides, seatColour(seat), Math.min(layout.size, 54));
  });
}

function foe(layout: Layout, cell: Cell, portrait: Content, scale: number, health: number | null): Content {
  const twoDigits = layout.isMapPart ? 56 : 48;
  const textStyle = {
    size: (health ?? 0) > 9 ? twoDigits : 60,
    weight: 'bold',
    fill: WHITE,
    anchor: 'middle',
  } as const;
  const badge = health !== null && [HEART, group({ stroke: 'none' }, label(health, { x: 0, y: -3 }, textStyle))];
  const badgeScale = layout.isMapPart ? 0.47 : 0.4;
  return [onCell(layout, cell, portrait, scale), onCell(layout, cell, badge, badgeScale, 0.32, 0.33)];
}

/** Each adventurer in a cell, with its drawing. */
export function occupants({ view, pack, you }: SceneOf<View, Pack>, layout: Layout, cell: Cell) {
  const members = view.party.filter((member) => member.cell === cell);
  const huddle = GROUP_LAYOUTS[members.length - 1];
  if (!huddle) return [];
  return members.map((member, index) => {
    const { seat, adventurer } = member;
    const isActive = seat === view.turn?.seat;
    // An initial would be too small for the map alone.
    const art = layout.isMapPart
      ? [token(seat, adventurerPortrait(adventurer, ''), isActive), seat === you && YOURS]
      : memberToken(pack, member, isActive);
    return { seat, art: onCell(layout, cell, art, huddle.scale, ...(huddle.shifts[index] ?? [])) };
  });
}

export function pieces(scene: SceneOf<View, Pack>, layout: Layout, moves: Move[]): Content {
  const { view } = scene;
  const { boss } = view;
  const company = view.rooms.map(({ cell, kind }) => {
    const members = occupants(scene, layout, cell);
    const sign = members.length > 0 && ROOM_SIGNS[kind];
    return [
      members.map(({ seat, art }) => figure(`adventurer:${seat}`, art)),
      sign && onCell(layout, cell, [disc(0, 0, 58, WHITE), sign], 0.28, -0.34, 0.34),
    ];
  });
  return [
    paths(view, layout, moves),
    cellNames(view, layout),
    boss.health === 0
      ? onCell(layout, CENTRE, SKULL, 0.66)
      : figure('boss', foe(layout, CENTRE, bossPortrait(boss.id), boss.awake ? 1.04 : 0.7, boss.health)),
    view.monsters.map(({ cell, card, health }) =>
      figure(`monster:${card}`, foe(layout, cell, monsterPortrait(card), 0.84, health)),
    ),
    company,
  ];
}
