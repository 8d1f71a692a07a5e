/** Draws routes over the board, through the centres of their spots: those of goals, and that of a move being replayed. */
import type { PlanStep } from '../api/types.js';
import { boxOf, centreOf, type Spot, spotsNamed } from './geometry.js';

export interface DrawnRoute extends Pick<PlanStep, 'spot' | 'route'> {
  kind: 'chosen' | 'planned' | 'suggested' | 'replayed';
  /** Its place in a plan, from 1. */
  number?: number;
}

/** In cells. */
const BADGE = { radius: 0.22, fontSize: 0.3 };

function pointOf(spot: Spot): string {
  const { x, y } = centreOf(spot);
  return `${x},${y}`;
}

const areNeighbours = (one: Spot, other: Spot, cell: number) =>
  Math.abs(one.x - other.x) <= 1.5 * cell && Math.abs(one.y - other.y) <= 1.5 * cell;

/** Between spots that are not neighbours, the line is faint. */
function Line({ spots, cell }: { spots: Spot[]; cell: number }) {
  if (spots.length < 2) return null;
  const segments = spots.map((spot, index) => {
    const previous = spots[index - 1];
    return `${previous && areNeighbours(previous, spot, cell) ? 'L' : 'M'}${pointOf(spot)}`;
  });
  return (
    <>
      <polyline points={spots.map(pointOf).join(' ')} />
      <path class="casing" d={segments.join('')} />
      <path d={segments.join('')} />
    </>
  );
}

/** `earlier` is the number of badges that the spot already has. */
function Badge({ target, number, earlier, cell }: { target: Spot; number: number; earlier: number; cell: number }) {
  const radius = BADGE.radius * cell;
  const [x, y] = [target.x + radius * (0.5 + 2 * earlier), target.y + radius / 2];
  return (
    <>
      <circle cx={x} cy={y} r={radius} />
      <text x={x} y={y} font-size={BADGE.fontSize * cell}>
        {number}
      </text>
    </>
  );
}

export function Routes({ routes, spots, cell }: { routes: DrawnRoute[]; spots: Spot[]; cell: number }) {
  const targets = routes.map(({ spot, route = [] }) => spotsNamed(spots, [spot, route.at(-1)])[0]);
  return (
    <g class="routes">
      {routes.map(({ route = [], kind, number }, index) => {
        const target = targets[index];
        const earlier = targets.slice(0, index).filter((other) => other === target).length;
        return (
          <g key={index} class={`route ${kind}`}>
            <Line spots={spotsNamed(spots, route)} cell={cell} />
            {target && <rect {...boxOf(target)} />}
            {target && number && <Badge {...{ target, number, earlier, cell }} />}
          </g>
        );
      })}
    </g>
  );
}
