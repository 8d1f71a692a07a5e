/** Assembles the dungeon's map alone, for a client that pans and zooms. */
import type { Event } from '../../domain/dungeon/events.js';
import { CENTRE, type Cell } from '../../domain/dungeon/grid.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { type MapPart, recentEvents, type SceneOf } from '../shared/scene.js';
import { padded } from '../shared/shapes.js';
import { mapLayoutOf } from './layout.js';
import { map } from './map.js';
import { pieces } from './pieces.js';
import { drawPreview } from './preview.js';
import { markedCells, previewMarks } from './preview-marks.js';
import { lastMoves, type Move } from './recent-events.js';
import { rosterMap } from './roster.js';
import { mapSpots } from './spots.js';

type Scene = SceneOf<View, Pack>;

/** An event can name a cell where nothing stands any more, such as that of a room that has burned. */
function cellsNamedIn(event: Event): Cell[] {
  return [
    ...('cell' in event && event.cell ? [event.cell] : []),
    ...('area' in event ? (event.area ?? []) : []),
    ...(event.type === 'dungeon.moved' || event.type === 'dungeon.shifted' ? [event.from] : []),
  ];
}

function focusCell({ view, you }: Scene, moves: Move[]): Cell {
  const cellOf = (seat: number | null | undefined) => view.party.find((member) => member.seat === seat)?.cell;
  return cellOf(view.pending?.subject) ?? cellOf(view.turn?.seat) ?? cellOf(you) ?? moves.at(-1)?.to ?? CENTRE;
}

export function mapPart(scene: Scene): MapPart {
  const { view } = scene;
  if (view.pending?.kind === 'adventurer') return rosterMap(scene);

  const events = recentEvents<Event>(scene);
  const [moves, marks] = [lastMoves(events), previewMarks(scene)];
  const layout = mapLayoutOf(view, [...events.flatMap(cellsNamedIn), ...markedCells(marks)]);
  const preview = drawPreview(scene, layout, marks);
  const active = layout.cells.get(focusCell(scene, moves));
  return {
    bounds: layout.grid,
    focus: preview.focus ?? (active ? padded(active, layout.size) : layout.grid),
    content: [map(view, layout), pieces(scene, layout, moves), preview.content],
    spots: mapSpots(view, layout),
  };
}
