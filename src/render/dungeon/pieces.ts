/** What stands in the dungeon: the last paths, monsters, the boss and the adventurers. */
import { CENTRE, type Cell } from '../../domain/dungeon/grid.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { MemberView, View } from '../../domain/dungeon/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { HEART, SKULL } from '../shared/icons.js';
import { WHITE } from '../shared/palette.js';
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
  const textStyle = { size: (health ?? 0) > 9 ? 48 : 60, weight: 'bold', fill: WHITE, anchor: 'middle' } as const;
  const badge = health !== null && [HEART, group({ stroke: 'none' }, label(health, { x: 0, y: -3 }, textStyle))];
  return [onCell(layout, cell, portrait, scale), onCell(layout, cell, badge, 0.4, 0.32, 0.33)];
}

export function pieces(view: View, pack: Pack, layout: Layout, moves: Move[]): Content {
  const { boss } = view;
  const company = view.rooms.map(({ cell, kind }) => {
    const members = view.party.filter((member) => member.cell === cell);
    const huddle = GROUP_LAYOUTS[members.length - 1];
    if (!huddle) return null;
    const sign = ROOM_SIGNS[kind];
    return [
      members.map((member, index) => {
        const art = memberToken(pack, member, member.seat === view.turn?.seat);
        return onCell(layout, cell, art, huddle.scale, ...(huddle.shifts[index] ?? []));
      }),
      sign && onCell(layout, cell, [disc(0, 0, 58, WHITE), sign], 0.28, -0.34, 0.34),
    ];
  });
  return [
    paths(view, layout, moves),
    cellNames(view, layout),
    boss.health === 0
      ? onCell(layout, CENTRE, SKULL, 0.66)
      : foe(layout, CENTRE, bossPortrait(boss.id), boss.awake ? 1.04 : 0.7, boss.health),
    view.monsters.map(({ cell, card, health }) => foe(layout, cell, monsterPortrait(card), 0.84, health)),
    company,
  ];
}
