/** Which part of a dungeon is drawn. The map has no edge, so a very large one is cropped around the active adventurer. */
import { CENTRE, type Cell, type Offset, offsetOf } from '../../domain/dungeon/grid.js';
import type { View } from '../../domain/dungeon/view-schema.js';

const MAX_CELLS_ACROSS = 27;

interface Viewport {
  /** Steps east of the boss, and south of it. */
  columns: number[];
  rows: number[];
  isCropped: boolean;
}

/** The bounding box of `cells`, cropped to the maximum size. */
export function viewportFor({ party, turn }: View, cells: Cell[], maxAcross = MAX_CELLS_ACROSS): Viewport {
  const offsets = cells.map(offsetOf);
  const focus = offsetOf(party.find(({ seat }) => seat === turn?.seat)?.cell ?? CENTRE);
  let isCropped = false;

  function along(axis: keyof Offset): number[] {
    const steps = offsets.map((offset) => offset[axis]);
    const [least, most] = [Math.min(...steps), Math.max(...steps)];
    const length = Math.min(most - least + 1, maxAcross);
    const first = Math.max(least, Math.min(focus[axis] - Math.floor(length / 2), most - length + 1));
    isCropped ||= length <= most - least;
    return Array.from({ length }, (_, index) => first + index);
  }
  return { columns: along('east'), rows: along('south'), isCropped };
}
