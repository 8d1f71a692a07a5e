/** What every picture has around its board: the background, the heading, panels, and the spots on top. */
import { boxAttribute, spotLayer, svgDocument } from './document.js';
import { EDGE, GOLD, INK, MUTED, PANEL } from './palette.js';
import type { Board, Scene, Spot } from './scene.js';
import { seatMark } from './seats.js';
import { type Box, moved, type Point, rectangle, shape } from './shapes.js';
import type { Content, Markup } from './svg.js';
import { label, shortened, widthOf, wrapped } from './text-layout.js';

/** One unit is one pixel in a chat window. */
export const WIDTH = 550;
export const MARGIN = 8;
export const GAP = 6;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

const STATUS_MIDDLE = 44;
const STATUS_LINE = 18;

/** A part of a board that is stacked on others, measured from its own top. */
export interface Section {
  height: number;
  content: Content;
  spots?: Spot[];
  focus?: Box | undefined;
}

export function stacked(sections: Section[]): Omit<Board, 'progress'> {
  const board = { height: 0, content: [] as Content[], spots: [] as Spot[], focus: undefined as Box | undefined };
  for (const { height, content, spots = [], focus } of sections.filter((section) => section.height > 0)) {
    board.content.push(moved({ x: 0, y: board.height }, content));
    board.spots.push(...spots.map((spot) => ({ ...spot, y: spot.y + board.height })));
    if (focus) board.focus = { ...focus, y: focus.y + board.height };
    board.height += height + GAP;
  }
  return board;
}

/** The box of item `index`, where items of one height fill the picture's width in rows of `columns`. */
export function gridBox(index: number, columns: number, height: number): Box {
  const width = (INNER_WIDTH + GAP) / columns - GAP;
  return {
    x: MARGIN + (index % columns) * (width + GAP),
    y: Math.floor(index / columns) * (height + GAP),
    width,
    height,
  };
}

export const gridHeight = (count: number, columns: number, height: number): number =>
  Math.ceil(count / columns) * (height + GAP) - GAP;

export function panel(box: Box, isWaitedOn = false): Markup {
  return rectangle(box, PANEL, { rx: 7, stroke: isWaitedOn ? GOLD : EDGE, 'stroke-width': isWaitedOn ? 2 : 1 });
}

/** A player's name, with an arrow if the game waits on them and a tag if it is the viewer. */
export function nameplate(scene: Scene, seat: number, { x, y }: Point, width: number, size = 13): Content {
  const arrow = scene.waitingOn.includes(seat) ? 12 : 0;
  const tag = scene.you === seat ? 31 : 0;
  const textStyle = { size, weight: 'bold', width: width - arrow - tag } as const;
  const name = shortened(scene.names[seat] ?? '', textStyle);
  const end = x + arrow + widthOf(name, textStyle);
  return [
    arrow > 0 && shape(`M${x} ${y - 5.5}l9 5.5l-9 5.5z`, GOLD),
    label(name, { x: x + arrow, y }, { ...textStyle, fill: arrow > 0 ? GOLD : undefined }),
    tag > 0 && [
      rectangle({ x: end + 3, y: y - 6.5, width: 28, height: 13 }, MUTED, { rx: 6.5 }),
      label('you', { x: end + 17, y: y - 0.8 }, { size: 9.5, weight: 'bold', fill: INK, anchor: 'middle' }),
    ],
  ];
}

function heading({ title, status, waitingOn }: Scene, progress: string): Section {
  const aside = { size: 12, fill: MUTED, anchor: 'end' } as const;
  const left = MARGIN + 4;
  const right = WIDTH - left;
  const indent = left + waitingOn.length * 20;
  const statusStyle = { size: 14, weight: 'bold', fill: GOLD, width: right - indent } as const;
  const lines = wrapped(status, statusStyle, 3);
  const height = STATUS_MIDDLE + (lines.length - 1) * STATUS_LINE + 15;
  const content = [
    rectangle({ x: 0, y: 0, width: WIDTH, height }, PANEL),
    rectangle({ x: 0, y: height - 1, width: WIDTH, height: 1 }, EDGE),
    label(title, { x: left, y: 20 }, { size: 19, weight: 'bold', width: right - left - widthOf(progress, aside) - 12 }),
    label(progress, { x: right, y: 21 }, aside),
    waitingOn.map((seat, index) => seatMark(seat, { x: left + 8 + index * 20, y: STATUS_MIDDLE }, 16)),
    lines.map((text, index) => label(text, { x: indent, y: STATUS_MIDDLE + index * STATUS_LINE }, statusStyle)),
  ];
  return { height, content };
}

export function framed(scene: Scene, board: Board, description: string): Markup {
  const whole = stacked([heading(scene, board.progress), board]);
  const height = Math.ceil(whole.height - GAP);
  const bounds = { x: 0, y: 0, width: WIDTH, height };
  const attributes = { 'data-focus': whole.focus && boxAttribute(whole.focus) };
  return svgDocument({ bounds, title: scene.title, description, attributes }, whole.content, spotLayer(whole.spots));
}
