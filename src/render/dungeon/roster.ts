/** The adventurers on offer, shown while the seats choose, since there is no dungeon yet (D6). */
import type { Adventurer, Pack } from '../../domain/dungeon/pack/schema.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { gridBox, gridHeight, nameplate, panel, type Section } from '../shared/frame.js';
import { BOOT, HEART, SWORD } from '../shared/icons.js';
import { MUTED } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { seatColour, token } from '../shared/seats.js';
import { type Box, centreOf, disc, placed, rectangle } from '../shared/shapes.js';
import { statCounter } from '../shared/stats.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { adventurerPortrait } from './adventurers.js';

const COLUMNS = 4;
const CARD_HEIGHT = 164;
/** A custom pack may have more. The prompt lists them all. */
const MAX_SHOWN = 16;

/** The seat that has chosen an adventurer, if any. */
export function seatOf({ party, pending }: View, adventurer: string): number | undefined {
  const seat = (pending?.chosen ?? party.map((member) => member.adventurer)).indexOf(adventurer);
  return seat < 0 ? undefined : seat;
}

function adventurerCard(scene: SceneOf<View, Pack>, adventurer: Adventurer, box: Box): Content {
  const { id, name, talent, health, attack, speed } = adventurer;
  const seat = seatOf(scene.view, id);
  const portrait = adventurerPortrait(id, name);
  const [{ x }, { y }, width] = [centreOf(box), box, box.width - 12];
  return [
    panel(box),
    placed({ x, y: y + 48 }, 76, seat === undefined ? [disc(0, 0, 50, '#8b94a8'), portrait] : token(seat, portrait)),
    label(name, { x, y: y + 102 }, { size: 14, weight: 'bold', anchor: 'middle', width }),
    label(talent, { x, y: y + 120 }, { size: 11, fill: MUTED, anchor: 'middle', width }),
    seat === undefined
      ? [
          statCounter(HEART, health, { x: x - 48, y: y + 145 }),
          statCounter(SWORD, attack, { x: x - 12, y: y + 145 }),
          statCounter(BOOT, speed, { x: x + 24, y: y + 145 }),
        ]
      : [
          rectangle(box, 'none', { rx: 7, stroke: seatColour(seat), 'stroke-width': 2 }),
          nameplate(scene, seat, { x: box.x + 8, y: y + 145 }, width - 4),
        ],
  ];
}

export function roster(scene: SceneOf<View, Pack>): Section {
  const shown = scene.pack.adventurers.slice(0, MAX_SHOWN);
  return {
    spots: shown.map(({ id }, index) => ({ name: id, ...gridBox(index, COLUMNS, CARD_HEIGHT) })),
    height: gridHeight(shown.length, COLUMNS, CARD_HEIGHT),
    content: shown.map((adventurer, index) => adventurerCard(scene, adventurer, gridBox(index, COLUMNS, CARD_HEIGHT))),
  };
}
