/** The panels of the adventurers and of their foes. */
import { CENTRE } from '../../domain/dungeon/grid.js';
import { SLOTS } from '../../domain/dungeon/pack/effects.js';
import { itemName } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { MemberView, View } from '../../domain/dungeon/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { nameplate, panel } from '../shared/frame.js';
import { BOOT, CARD, HEART, SHIELD, SPARK, SWORD } from '../shared/icons.js';
import { GOLD, IRON, MUTED } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { seatColour } from '../shared/seats.js';
import { type Box, group, line, placed, rectangle } from '../shared/shapes.js';
import { hearts, statCounter } from '../shared/stats.js';
import type { Content } from '../shared/svg.js';
import { label, widthOf } from '../shared/text-layout.js';
import { bossPortrait } from './bosses.js';
import { monsterPortrait } from './monsters.js';
import { memberToken } from './pieces.js';

export const MEMBER_HEIGHT = 94;
export const FOE_HEIGHT = 40;
const SLOT_SYMBOLS = { weapon: SWORD, armor: SHIELD, spell: SPARK };
const CELL_NAME = { size: 11.5, weight: 'bold', anchor: 'end' } as const;

function equipment(pack: Pack, { gear, upgraded }: MemberView, { x, y, width }: Box): Content {
  return SLOTS.map((slot, index) => {
    const [card, middle] = [gear[slot], y + index * 14];
    const at = { x: x + 16, y: middle };
    if (card === null) return label(`no ${slot}`, at, { size: 10.5, fill: IRON });
    const isUpgraded = upgraded.includes(card);
    const textStyle = { size: 11, width: width - 16, fill: isUpgraded ? GOLD : undefined };
    return [
      placed({ x: x + 6, y: middle }, 12, SLOT_SYMBOLS[slot]),
      label(`${isUpgraded ? '★' : ''}${itemName(pack, card)}`, at, textStyle),
    ];
  });
}

export function memberPanel(scene: SceneOf<View, Pack>, member: MemberView, box: Box): Content {
  const { view, pack } = scene;
  const { x, y, width } = box;
  const { seat, stats } = member;
  const [left, right] = [x + 48, x + width - 8];
  const place = member.cell ?? (view.round > 0 ? 'out' : '');
  const heading = [
    panel(box, scene.waitingOn.includes(seat)),
    nameplate(scene, seat, { x: left, y: y + 14 }, right - left - widthOf(place, CELL_NAME) - 6),
    label(place, { x: right, y: y + 14 }, CELL_NAME),
    line(`M${x + 8} ${y + 45}h${width - 16}`, seatColour(seat), 1.5),
  ];
  const figure = placed({ x: x + 25, y: y + 23 }, 34, memberToken(pack, member));
  const role = { size: 11, fill: MUTED, width: 68 };
  const heartsStart = left + 70;
  return [
    heading,
    place === 'out' ? group({ opacity: 0.35 }, figure) : figure,
    label(byId(pack.adventurers, member.adventurer).name, { x: left, y: y + 32 }, role),
    hearts(stats.health, stats.health + member.damage, { x: heartsStart, y: y + 32 }, right - heartsStart),
    statCounter(SWORD, stats.attack, { x: x + 8, y: y + 60 }),
    statCounter(SHIELD, stats.armor, { x: x + 41, y: y + 60 }),
    statCounter(BOOT, stats.speed, { x: x + 8, y: y + 80 }),
    statCounter(CARD, member.hand.length, { x: x + 41, y: y + 80 }),
    equipment(pack, member, { x: x + 76, y: y + 56, width: width - 82, height: 42 }),
  ];
}

interface Foe {
  name: string;
  cell: string;
  portrait: Content;
  attack: number | null;
  health: number | null;
  loot?: number;
}

export function foesOf({ boss, monsters }: View): Foe[] {
  return [
    { ...boss, name: boss.name ?? 'The boss', cell: CENTRE, portrait: bossPortrait(boss.id) },
    ...monsters.map((monster) => ({ ...monster, portrait: monsterPortrait(monster.card) })),
  ];
}

export function foePanel({ name, cell, portrait, attack, health, loot }: Foe, box: Box): Content {
  const { x, y, width } = box;
  const [left, right, second] = [x + 42, x + width - 6, y + 29];
  const isBoss = cell === CENTRE;
  return [
    rectangle(box, isBoss ? '#33284f' : '#38222b', { rx: 7, stroke: isBoss ? '#6f5ca8' : '#6b3540' }),
    placed({ x: x + 21, y: y + 20 }, 34, portrait),
    label(name, { x: left, y: y + 12 }, { size: 11.5, weight: 'bold', width: right - left }),
    attack === null || health === null
      ? label('asleep', { x: left, y: second }, { size: 11, fill: MUTED })
      : [
          statCounter(SWORD, attack, { x: left, y: second }),
          statCounter(HEART, health, { x: left + (isBoss ? 38 : 27), y: second }),
        ],
    loot !== undefined && statCounter(CARD, loot, { x: left + 54, y: second }),
    label(cell, { x: right, y: second }, { size: cell.length > 4 ? 9 : 11, fill: MUTED, anchor: 'end' }),
  ];
}
