/** The adventurers on offer, shown while the seats choose, since there is no dungeon yet (D6). */

import type { Action } from '../../domain/dungeon/actions.js';
import { CENTRE } from '../../domain/dungeon/grid.js';
import type { Adventurer, Pack } from '../../domain/dungeon/pack/schema.js';
import { spotOf } from '../../domain/dungeon/spots.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { GAP, gridBox, gridHeight, nameplate, panel, type Section } from '../shared/frame.js';
import { BOOT, HEART, SWORD } from '../shared/icons.js';
import { figure, MAP_CELL, MAP_TEXT } from '../shared/map-part.js';
import { MUTED } from '../shared/palette.js';
import { type DrawnPreview, drawnPreview, outline } from '../shared/preview.js';
import { type MapPart, previewIn, type SceneOf, type Spot } from '../shared/scene.js';
import { seatColour, token } from '../shared/seats.js';
import { type Box, boundsOf, centreOf, disc, padded, placed, rectangle } from '../shared/shapes.js';
import { statCounter } from '../shared/stats.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { adventurerPortrait } from './adventurers.js';
import { bossPortrait } from './bosses.js';
import { bossChamber } from './rooms.js';

const COLUMNS = 4;
const MAP_COLUMNS = 3;
const CARD_HEIGHT = 164;
/** A custom pack may have more. The prompt lists them all. */
const MAX_SHOWN = 16;

/** The seat that has chosen an adventurer, if any. */
export function seatOf({ party, pending }: View, adventurer: string): number | undefined {
  const seat = (pending?.chosen ?? party.map((member) => member.adventurer)).indexOf(adventurer);
  return seat < 0 ? undefined : seat;
}

export const NEUTRAL_BASE = disc(0, 0, 50, '#8b94a8');

function portraitOnBase(view: View, id: string, name: string): Content {
  const [seat, portrait] = [seatOf(view, id), adventurerPortrait(id, name)];
  return seat === undefined ? [NEUTRAL_BASE, portrait] : token(seat, portrait);
}

function adventurerCard(scene: SceneOf<View, Pack>, adventurer: Adventurer, box: Box): Content {
  const { id, name, talent, health, attack, speed } = adventurer;
  const seat = seatOf(scene.view, id);
  const [{ x }, { y }, width] = [centreOf(box), box, box.width - 12];
  return [
    panel(box),
    placed({ x, y: y + 48 }, 76, portraitOnBase(scene.view, id, name)),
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

/** Outlines the adventurer that is being previewed. */
function choicePreview(scene: SceneOf<View, Pack>, spots: Spot[]): DrawnPreview {
  const preview = previewIn<Action>(scene);
  const chosen = preview && 'action' in preview ? spotOf(scene.view, preview.action) : null;
  const boxes = spots.filter(({ name }) => name === chosen);
  return drawnPreview(boxes, boxes.map(outline));
}

export function roster(scene: SceneOf<View, Pack>): Section {
  const shown = scene.pack.adventurers.slice(0, MAX_SHOWN);
  const spots = shown.map(({ id }, index) => ({ name: id, ...gridBox(index, COLUMNS, CARD_HEIGHT) }));
  const cards = shown.map((adventurer, index) =>
    adventurerCard(scene, adventurer, gridBox(index, COLUMNS, CARD_HEIGHT)),
  );
  const { content, focus } = choicePreview(scene, spots);
  return { spots, height: gridHeight(shown.length, COLUMNS, CARD_HEIGHT), content: [cards, content], focus };
}

/** For the map alone: the sleeping boss in its own cell, and beneath it portraits and names, each two cells across. */
export function rosterMap(scene: SceneOf<View, Pack>): MapPart {
  const side = 2 * MAP_CELL;
  const lair = { name: CENTRE, x: 0, y: 0, width: MAP_CELL, height: MAP_CELL };
  const [left, top] = [(MAP_CELL - MAP_COLUMNS * side) / 2, MAP_CELL + GAP];
  const cards = scene.pack.adventurers.map(({ id, name }, index) => {
    const corner = { x: left + (index % MAP_COLUMNS) * side, y: top + Math.floor(index / MAP_COLUMNS) * side };
    const box = { ...corner, width: side, height: side };
    const { x } = centreOf(box);
    const content = [
      panel(padded(box, -3)),
      placed({ x, y: box.y + 46 }, 68, portraitOnBase(scene.view, id, name)),
      label(name, { x, y: box.y + 94 }, { size: MAP_TEXT, weight: 'bold', anchor: 'middle', width: side - 10 }),
    ];
    return { spot: { name: id, ...box }, content };
  });
  const spots = [lair, ...cards.map(({ spot }) => spot)];
  const bounds = boundsOf(spots) ?? lair;
  const preview = choicePreview(scene, spots);
  const boss = [
    placed(centreOf(lair), MAP_CELL, bossChamber(false)),
    figure('boss', placed(centreOf(lair), MAP_CELL * 0.7, bossPortrait(null))),
  ];
  const content = [boss, cards.map((card) => card.content), preview.content];
  return { bounds, focus: preview.focus ?? bounds, content, spots };
}
