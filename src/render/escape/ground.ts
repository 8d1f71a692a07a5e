/** The sewer itself: flagstones, the water channel, brick walls and the exit. */

import { MAP_TEXT } from '../shared/map-part.js';
import { GOLD, INK } from '../shared/palette.js';
import { centreOf, disc, group, line, patch, placed, range, rectangle, scatter, shape } from '../shared/shapes.js';
import { type Content, rounded } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import type { Band, Layout, Plot } from './layout.js';

/** Masonry is drawn in squares of this side, and scaled to the band. */
const UNIT = 60;
const COURSE = 15;
const BRICK = 30;
const FLAGSTONES = ['#66706d', '#5f6968', '#6c756f'];
const BRICKS = ['#7d3f2e', '#6d3629', '#8c4a34', '#5f3229'];
const MORTAR = '#2a1a19';
const MOSS = '#5f8a34';

interface Block {
  plot: Plot;
  left: number;
  top: number;
}

const covering = (blocks: Block[], inset = 0) => {
  const side = UNIT - 2 * inset;
  return blocks.map(({ left, top }) => `M${left + inset} ${top + inset}h${side}v${side}h-${side}z`).join('');
};
const oneIn = (count: number, salt: string, blocks: Block[]) =>
  blocks.filter(({ plot }) => scatter(plot.square + salt, count) === 0);
const each = (blocks: Block[], path: string) => blocks.map(({ left, top }) => `M${left} ${top}${path}`).join('');

function flagstones(floor: Block[]): Content {
  const inShade = (shade: number) => floor.filter(({ plot }) => scatter(plot.square, FLAGSTONES.length) === shade);
  return [
    FLAGSTONES.map((colour, shade) => patch(covering(inShade(shade)), colour)),
    patch(each(floor, 'm2 58v-56h56l-2 2h-52v52z'), '#8a948c'),
    line(each(oneIn(5, 'crack', floor), 'm58 34l-10 5l-3 9l-8 3m11-12l-8-4'), '#434c4c', 1.3),
    patch(each(oneIn(6, 'moss', floor), 'm1 59v-17q8-1 9 6q9-1 10 5q7 1 7 6z'), MOSS, 0.75),
  ];
}

/** The channel is only scenery. It runs down the middle row, under any wall in its way. */
function water(channel: Block[]): Content {
  return [
    patch(each(channel, 'm0 1h60v58h-60z'), '#1b5c69'),
    patch(each(channel, 'm0 14q15-6 30 0t30 0v34q-15 6-30 0t-30 0z'), '#257680'),
    patch(each(channel, 'h60v7h-60z'), '#123d49'),
    line(each(channel, 'm32 26q5-4 10 0t10 0'), '#7fd0cb', 1.6),
    line(each(oneIn(2, 'ripple', channel), 'm9 43q5-4 10 0t10 0'), '#7fd0cb', 1.6),
  ];
}

function brickwork(walls: Block[]): Content {
  const byShade = BRICKS.map(() => '');
  for (const { left, top, plot } of walls) {
    for (const course of range(UNIT / COURSE)) {
      const stagger = (course % 2) * (BRICK / 2);
      for (let start = -stagger; start < UNIT; start += BRICK) {
        // A brick that spans two squares is drawn in halves, which must agree on their shade.
        const [from, to] = [Math.max(0, start + 1), Math.min(UNIT, start + BRICK - 1)];
        const shade = scatter(`${plot.row} ${course} ${plot.column * UNIT - start}`, BRICKS.length);
        byShade[shade] += `M${left + from} ${top + course * COURSE + 1}h${to - from}v${COURSE - 2}h-${to - from}z`;
      }
    }
  }
  return [patch(covering(walls), MORTAR), BRICKS.map((colour, shade) => patch(byShade[shade] ?? '', colour))];
}

const DRAIN = [
  shape('M-24 40v-20a24 24 0 0 1 48 0v20z', '#0d1114', { stroke: '#4d4448', 'stroke-width': 6 }),
  line('M-11 2v36M0-2v40M11 2v36', '#565d6b', 3.5),
  patch('M-19 34h38l3 18q-8 7-14 2q-8 8-16 0q-8 5-14-2z', '#3f9c9c'),
];

const TORCH = [
  disc(0, -6, 46, GOLD, { 'fill-opacity': 0.13, stroke: 'none' }),
  disc(0, -6, 31, GOLD, { 'fill-opacity': 0.2, stroke: 'none' }),
  shape('M-9 4h18l-6 32h-6z', '#3a3340'),
  patch('M2-36q2 12 10 20q8 20-12 20t-11-19q4 2 5 4q0-16 8-25z', '#ff8a2b'),
  patch('M1-16q12 18-1 19t1-19z', '#fff0a8'),
];

const FITTINGS = [TORCH, null, DRAIN, null];

/** Moss, drains and torches, on walls that have floor below them. */
function fittings(faces: Block[]): Content {
  return [
    patch(each(oneIn(2, 'drip', faces), 'm4 60q2-9 9-6q5-7 11-1q8-2 9 7q-3 7-6 1q-3 11-7 0q-5 5-8 0z'), MOSS),
    faces.map(({ plot, left, top }) => {
      const fitting = FITTINGS[(plot.column + plot.row) % FITTINGS.length];
      return fitting && placed({ x: left + UNIT / 2, y: top + UNIT / 2 }, UNIT, fitting);
    }),
  ];
}

function exitSquare(plot: Plot, isMapPart: boolean): Content {
  const { x, y } = centreOf(plot);
  const textStyle = { size: isMapPart ? MAP_TEXT : 9.5, weight: 'bold', fill: '#5c3408', anchor: 'middle' } as const;
  return [
    rectangle(plot, '#ffdf8a', { stroke: '#c9962e' }),
    placed({ x, y: y + 1 }, plot.width * 0.42, patch('M-50 0l50-38v22h46v32h-46v22z', '#7a4a14')),
    label('EXIT', { x, y: plot.y + plot.height - textStyle.size / 2 - 2.25 }, textStyle),
  ];
}

export function ground(band: Band, { size, rows, isMapPart }: Layout): Content {
  const blocks = band.plots.map((plot) => ({
    plot,
    left: Math.round(((plot.x - band.x) / size) * UNIT),
    top: plot.row * UNIT,
  }));
  const floor = blocks.filter(({ plot }) => plot.ground === 'floor');
  const walls = blocks.filter(({ plot }) => plot.ground === 'wall');
  const isAt = (among: Block[], left: number, top: number) =>
    among.some((block) => block.left === left && block.top === top);
  const under = floor.filter(({ left, top }) => top === 0 || isAt(walls, left, top - UNIT));
  const beside = floor.filter(({ left, top }) => isAt(walls, left - UNIT, top));

  return [
    group(
      { transform: `translate(${band.x} ${band.y}) scale(${rounded(size / UNIT)})` },
      flagstones(floor),
      water(floor.filter(({ plot }) => plot.row === Math.floor(rows.length / 2))),
      line(each(floor, 'h60v60h-60z'), '#2c3638', 1.6),
      patch(each(under, 'h60v6h-60z') + each(beside, 'h4v60h-4z'), INK, 0.35),
      brickwork(walls),
      fittings(walls.filter(({ left, top }) => isAt(floor, left, top + UNIT))),
    ),
    band.plots.filter((plot) => plot.ground === 'exit').map((plot) => exitSquare(plot, isMapPart)),
  ];
}
