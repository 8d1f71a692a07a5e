/** Reads the outline of one TrueType glyph as SVG path data, in the font's units with y pointing up. */
import type { Font, Glyph } from './font.js';
import { range } from './shapes.js';

const HEADER_BYTES = 10;
const FLAGS = {
  onCurve: 1,
  repeats: 8,
  x: { isByte: 2, isSameOrPositive: 16 },
  y: { isByte: 4, isSameOrPositive: 32 },
};

interface Knot {
  x: number;
  y: number;
  isOnCurve: boolean;
}

function readContours(record: Buffer): Knot[][] {
  const ends = range(record.readInt16BE(0)).map((index) => record.readUInt16BE(HEADER_BYTES + index * 2) + 1);
  const hinting = HEADER_BYTES + ends.length * 2;
  let cursor = hinting + 2 + record.readUInt16BE(hinting);

  const flags: number[] = [];
  while (flags.length < (ends.at(-1) ?? 0)) {
    const flag = record.readUInt8(cursor++);
    const copies = 1 + (flag & FLAGS.repeats ? record.readUInt8(cursor++) : 0);
    flags.push(...range(copies).map(() => flag));
  }
  const readAxis = ({ isByte, isSameOrPositive }: typeof FLAGS.x) => {
    let position = 0;
    return flags.map((flag) => {
      if (flag & isByte) {
        position += record.readUInt8(cursor++) * (flag & isSameOrPositive ? 1 : -1);
      } else if (!(flag & isSameOrPositive)) {
        position += record.readInt16BE(cursor);
        cursor += 2;
      }
      return position;
    });
  };
  const [across, up] = [readAxis(FLAGS.x), readAxis(FLAGS.y)];
  const knots = flags.map((flag, index) => ({
    x: across[index] ?? 0,
    y: up[index] ?? 0,
    isOnCurve: (flag & FLAGS.onCurve) !== 0,
  }));
  return ends.map((end, index) => knots.slice(ends[index - 1] ?? 0, end));
}

/** Between two knots that are off the curve, the curve passes through their midpoint. */
function contourPath(knots: Knot[]): string {
  const steps = knots.map((knot, index) => {
    const next = knots[(index + 1) % knots.length] ?? knot;
    if (knot.isOnCurve) return { command: 'L', end: `${knot.x} ${knot.y}` };
    const end = next.isOnCurve ? `${next.x} ${next.y}` : `${(knot.x + next.x) / 2} ${(knot.y + next.y) / 2}`;
    return { command: `Q${knot.x} ${knot.y} `, end };
  });
  return `M${steps.at(-1)?.end}${steps.map(({ command, end }) => command + end).join('')}z`;
}

/** Undefined for a glyph that is made of other glyphs. */
export function outlineOf({ file }: Font, { start, end }: Glyph): string | undefined {
  if (start === end) return '';
  const record = file.subarray(start, end);
  return record.readInt16BE(0) < 0 ? undefined : readContours(record).map(contourPath).join('');
}
