/** Boxes in the units of the board's picture. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Spot extends Box {
  name: string;
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The smallest box that holds them all. */
export function unionOf(boxes: Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** In the order of `names`. A name that the picture lacks is left out. */
export const spotsNamed = (spots: Spot[], names: (string | undefined)[]): Spot[] =>
  names.flatMap((name) => spots.find((spot) => spot.name === name) ?? []);

function holdsCentreOf(inner: Box, outer: Box): boolean {
  const { x, y } = centreOf(inner);
  return x > outer.x && x < outer.x + outer.width && y > outer.y && y < outer.y + outer.height;
}

/** The spots that share a place with this one, as a door does with the cell behind it. It comes first. */
export const spotsUnder = (spots: Spot[], top: Spot): Spot[] => [
  top,
  ...spots.filter((spot) => spot !== top && holdsCentreOf(top, spot)),
];

/** The nearest spot in a direction, preferring one that is straight ahead. */
export function nextSpot(spots: Spot[], from: Spot, direction: Point): Spot | undefined {
  const start = centreOf(from);
  // Of several in one place, the last is on top.
  const ranked = spots.toReversed().map((spot) => {
    const { x, y } = centreOf(spot);
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    return { spot, ahead, cost: ahead + 3 * aside };
  });
  return ranked.filter(({ ahead }) => ahead > 1).sort((one, other) => one.cost - other.cost)[0]?.spot;
}

/**
 * The spots as targets, with those on offer on top and then those that have a piece. One that is only part of a cell,
 * such as a door, is too small for a finger: it is left out unless it is on offer, and fills the cell if it can.
 */
export function targetsOf(spots: Spot[], offered: string[], occupied: string[]): Spot[] {
  const cellOf = (part: Spot) => spots.find((other) => other.width > part.width && holdsCentreOf(part, other));
  const cells = new Map(spots.map((spot) => [spot, cellOf(spot)]));
  const kept = spots.filter((spot) => !cells.get(spot) || offered.includes(spot.name));
  const enlarged = kept.map((spot) => {
    const cell = cells.get(spot);
    const isAlone = cell && kept.every((other) => other === spot || cells.get(other) !== cell);
    return isAlone ? { ...cell, name: spot.name } : spot;
  });
  const rank = ({ name }: Spot) => 2 * Number(offered.includes(name)) + Number(occupied.includes(name));
  return enlarged.sort((one, other) => rank(one) - rank(other));
}
