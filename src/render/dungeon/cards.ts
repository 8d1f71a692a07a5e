/** Small pictures of the dungeon's cards, upright: a room with its doors, a foe with its area, or an adventurer. */
import { offsetsOf, turnedDoors } from '../../domain/dungeon/grid.js';
import type { Card, Pack } from '../../domain/dungeon/pack/schema.js';
import type { CardEntry } from '../../domain/engine/explainer.js';
import { CARD, SHIELD, SPARK, SWORD } from '../shared/icons.js';
import { BLOOD, EDGE, INK, PAPER, WOOD } from '../shared/palette.js';
import { limb, line, patch, placed, range, rectangle, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { adventurerPortrait } from './adventurers.js';
import { bossPortrait } from './bosses.js';
import { monsterPortrait } from './monsters.js';
import { DANGER, FLOORS, onSide, ROOM_SIGNS, roomArt, WARDED } from './rooms.js';
import { NEUTRAL_BASE } from './roster.js';

const APPLE = [
  shape('M0-22Q-44-42-42 4Q-36 50 0 40Q36 50 42 4Q44-42 0-22z', BLOOD),
  limb('M0-22q-2-14 6-22', WOOD, 5),
  line('M-28-2q0-12 10-14', '#ffc4c4', 7),
];
const ITEM_SYMBOLS: Record<Card['item']['kind'], Content> = {
  weapon: SWORD,
  armor: SHIELD,
  spell: SPARK,
  snack: APPLE,
};

/** The area as a small grid, with the card's own cell in white. */
function areaGrid(picture: string[], colour: string): Content {
  const area = offsetsOf(picture);
  const easts = [0, ...area.map(({ east }) => east)];
  const souths = [0, ...area.map(({ south }) => south)];
  const extent = (steps: number[]) => Math.max(...steps) - Math.min(...steps) + 1;
  const across = Math.max(3, extent(easts), extent(souths));
  const first = (steps: number[]) => Math.min(...steps) - Math.floor((across - extent(steps)) / 2);
  const side = 100 / across;

  function fillOf(east: number, south: number): string {
    if (east === 0 && south === 0) return PAPER;
    return area.some((offset) => offset.east === east && offset.south === south) ? colour : EDGE;
  }
  return range(across * across).map((index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const box = { x: column * side - 50, y: row * side - 50, width: side, height: side };
    return rectangle(box, fillOf(first(easts) + column, first(souths) + row), { stroke: INK });
  });
}

/** A short passage leads out of each door, so that the doors can be told at a glance. */
function roomWithPassages({ kind, doors }: Card['room']): Content {
  const sides = turnedDoors(doors, 0);
  const passage = [shape('M-25-68h50v20h-50z', '#a9b0bd'), patch('M-17-70h34v24h-34z', FLOORS[kind].colour)];
  const open = sides.map((side) => ({ side, state: 'joined' as const }));
  return [
    sides.map((side) => onSide(side, passage)),
    roomArt(kind, open, null),
    ROOM_SIGNS[kind] && placed({ x: 0, y: 0 }, 56, ROOM_SIGNS[kind]),
  ];
}

function twoSidedCard({ room, item }: Card): Content {
  const symbol = placed({ x: 36, y: -36 }, 28, ITEM_SYMBOLS[item.kind]);
  if (room.kind !== 'ward') return [placed({ x: 0, y: 0 }, 70, roomWithPassages(room)), symbol];
  return [
    placed({ x: -13, y: -13 }, 52, roomWithPassages(room)),
    placed({ x: 29, y: 29 }, 42, areaGrid(room.area, WARDED)),
    symbol,
  ];
}

function foeCard(portrait: Content, area: string[]): Content {
  return [placed({ x: -17, y: -17 }, 64, portrait), placed({ x: 25, y: 25 }, 50, areaGrid(area, DANGER))];
}

export function cardArt(pack: Pack, { id }: CardEntry): Content {
  const [card, monster, boss, adventurer] = [
    pack.cards.find((each) => each.id === id),
    pack.monsters.find((each) => each.id === id),
    pack.bosses.find((each) => each.id === id),
    pack.adventurers.find((each) => each.id === id),
  ];
  if (card) return twoSidedCard(card);
  if (monster) return foeCard(monsterPortrait(id), monster.area);
  if (boss) return foeCard(bossPortrait(id), boss.area);
  return adventurer ? placed({ x: 0, y: 0 }, 92, NEUTRAL_BASE, adventurerPortrait(id, adventurer.name)) : CARD;
}
