/** The report's heat maps. */
import type { Point } from '../../domain/engine/stats-collector.js';
import { type Content, element, type Markup } from '../../render/shared/svg.js';
import type { Figures, HeatMap } from '../figures.js';
import { formatCount, formatInteger } from '../format.js';
import { html, panel } from './html.js';

const CELL = 30;
const SHADES = 6;

const perHundred = (count: number, { uses }: HeatMap) => (100 * count) / uses;
const brief = (heat: number) => (heat < 9.95 ? heat.toFixed(1) : heat.toFixed(0));

function integersSpanning(values: number[]): number[] {
  const min = Math.min(...values);
  return Array.from({ length: Math.max(...values) - min + 1 }, (_, step) => min + step);
}

function square(map: HeatMap, { x, y }: Point, maxHeat: number): Content {
  const isHere = (point: Point) => point.x === x && point.y === y;
  const ground = map.ground.find(isHere);
  const count = map.marks.find(isHere)?.count ?? 0;
  const heat = perHundred(count, map);
  const shade = count > 0 ? Math.ceil((SHADES * heat) / maxHeat - 1e-9) : 0;
  const symbolPlace = count > 0 ? { x: 6, y: 10 } : { x: CELL / 2, y: 19 };
  return element(
    'g',
    { class: ground?.isWall ? 'wall' : `shade${shade}`, transform: `translate(${x * CELL} ${y * CELL})` },
    count > 0 && element('title', {}, `${formatInteger(count)} in ${formatInteger(map.uses)}`),
    element('rect', { x: 0.5, y: 0.5, width: CELL - 1, height: CELL - 1, rx: 3 }),
    count > 0 && element('text', { x: CELL / 2, y: 20 }, heat < 0.05 ? '·' : brief(heat)),
    ground?.symbol && element('text', { class: 'symbol', ...symbolPlace }, ground.symbol),
  );
}

function figure(map: HeatMap, maxHeat: number): Markup {
  const points = [...map.ground, ...map.marks];
  const [columns, rows] = [integersSpanning(points.map(({ x }) => x)), integersSpanning(points.map(({ y }) => y))];
  const viewBox = [columns[0] ?? 0, rows[0] ?? 0, columns.length, rows.length].map((cells) => cells * CELL).join(' ');
  return html(
    'figure',
    { style: `--cells:${columns.length}` },
    element(
      'svg',
      { class: 'map', viewBox, role: 'img', 'aria-label': map.name },
      rows.map((y) => columns.map((x) => square(map, { x, y }, maxHeat))),
    ),
    html('figcaption', {}, html('bdi', {}, map.name), ' ', html('small', {}, formatCount(map.uses, 'time'))),
  );
}

function scale(maxHeat: number): Markup {
  const steps = Array.from({ length: SHADES }, (_, step) =>
    html('span', { class: `shade${step + 1}` }, brief((maxHeat * (step + 1)) / SHADES)),
  );
  return html('p', { class: 'scale' }, 'Up to ', steps);
}

/** An atlas for each pack, all on one scale. */
export function atlasPanel(id: string, { name, note }: Figures['atlases'][string], packs: Figures[]): Markup {
  const mapsOf = ({ atlases }: Figures) => atlases[id]?.maps ?? [];
  const maxHeat = packs
    .flatMap(mapsOf)
    .flatMap((map) => map.marks.map(({ count }) => perHundred(count, map)))
    .reduce((max, heat) => Math.max(max, heat), 0);
  const sets = packs.map((pack) => [
    packs.length > 1 && html('h4', {}, `With ${pack.pack.label}`),
    html(
      'div',
      { class: mapsOf(pack).length > 1 ? 'maps' : 'maps single' },
      mapsOf(pack).map((map) => figure(map, maxHeat)),
    ),
  ]);
  return panel(name, note, [sets, maxHeat > 0 && scale(maxHeat)], true);
}
