/** Chooses the part of the board to show: how large to draw it, and how far to pan so that the action is in view. */
import { type Box, centreOf, type Point } from './geometry.js';

/** A picture's point is drawn at `point * scale + offset`, in pixels from the frame's corner. */
export interface View extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The smallest target for a finger. A cell of this size also has text of 11 pixels. */
export const TARGET_PX = 44;
const OPENING_CELL_PX = { min: 48, max: 76 };
const OPENING_CELLS = 8;
const MARGIN_PX = 24;

export const scaleToFit = (box: Size, frame: Size): number =>
  Math.min(frame.width / box.width, frame.height / box.height);

/** The scale at which each of these is a large enough target, with a pixel to spare for rounding. */
export const scaleForTargets = (targets: Size[]): number =>
  Math.max(0, ...targets.map(({ width, height }) => (TARGET_PX + 1) / Math.min(width, height)));

const within = (cellPx: number) => Math.min(Math.max(cellPx, OPENING_CELL_PX.min), OPENING_CELL_PX.max);

/** The scale that shows the whole box, as far as its cells can shrink. */
export const scaleToShow = (box: Size, cell: number, frame: Size): number =>
  within(scaleToFit(box, frame) * cell) / cell;

/** A map that is too large to show whole is drawn with a few cells on each side of the action. */
export function openingScale(map: Size, cell: number, frame: Size): number {
  const isTooLarge = scaleToFit(map, frame) * cell < OPENING_CELL_PX.min;
  const side = OPENING_CELLS * cell;
  return scaleToShow(isTooLarge ? { width: side, height: side } : map, cell, frame);
}

/** `area` is the part of the frame to use, in pixels. */
export function centredOn(box: Box, scale: number, area: Box): View {
  const [from, to] = [centreOf(box), centreOf(area)];
  return { scale, x: to.x - from.x * scale, y: to.y - from.y * scale };
}

/** How far to pan along one axis. A span that is too long for the frame needs only its middle in view. */
function shiftToShow(start: number, length: number, frameLength: number): number {
  const slack = frameLength - length;
  const middle = start + length / 2;
  if (slack < 0) return middle > 0 && middle < frameLength ? 0 : frameLength / 2 - middle;
  if (start >= -1 && start <= slack + 1) return 0;
  const margin = Math.min(slack / 2, Math.max(MARGIN_PX, slack / 4));
  return start < 0 ? margin - start : slack - margin - start;
}

/** The first of `wanted` that fits in one of `areas`, with the first area that holds it. Otherwise the last of each. */
export function bestFit(wanted: Box[], scale: number, areas: Box[]): { box: Box; area: Box } | undefined {
  const pairs = wanted.flatMap((box) => areas.map((area) => ({ box, area })));
  return pairs.find(({ box, area }) => scaleToFit(box, area) >= scale) ?? pairs.at(-1);
}

/** Leaves the view as it is if it already shows the box. */
export function revealing(box: Box, { scale, x, y }: View, area: Box): View {
  return {
    scale,
    x: x + shiftToShow(box.x * scale + x - area.x, box.width * scale, area.width),
    y: y + shiftToShow(box.y * scale + y - area.y, box.height * scale, area.height),
  };
}

/** Keeps the map from leaving the frame, while letting its edges come clear of the buttons that lie over it. */
export function keptInFrame(view: View, map: Box, frame: Size, overhang: number): View {
  function clamped(offset: number, start: number, length: number, frameLength: number): number {
    const atStart = -start * view.scale;
    const atEnd = frameLength - (start + length) * view.scale;
    return Math.min(Math.max(offset, Math.min(atStart, atEnd) - overhang), Math.max(atStart, atEnd) + overhang);
  }
  return {
    scale: view.scale,
    x: clamped(view.x, map.x, map.width, frame.width),
    y: clamped(view.y, map.y, map.height, frame.height),
  };
}

/** Whether the box is wholly inside `area`, which is in pixels. */
export function isInView(box: Box, { scale, x, y }: View, area: Box): boolean {
  const [left, top] = [box.x * scale + x, box.y * scale + y];
  const [right, bottom] = [left + box.width * scale, top + box.height * scale];
  return left >= area.x && top >= area.y && right <= area.x + area.width && bottom <= area.y + area.height;
}
