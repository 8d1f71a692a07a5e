/** What a previewed action or goal would touch, worked out from the view alone. */
import type { Action } from '../../domain/escape/actions.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import { columnOf, type Square, sewerOf, squaresMarked, TERRAIN } from '../../domain/escape/sewer.js';
import { spotOf } from '../../domain/escape/spots.js';
import type { View } from '../../domain/escape/view-schema.js';
import { type Arrow, arrowsAlong } from '../shared/preview.js';
import { previewIn, type SceneOf } from '../shared/scene.js';
import { laidColumns } from './layout.js';

/** A tile that is not laid yet. */
export interface NewTile {
  /** The view's `rows`, with the tile added. */
  rows: string[];
  squares: Square[];
  rubble: Square[];
  goods: Square[];
}

export interface Marks {
  tile?: NewTile;
  arrows?: Arrow[];
  outlined?: Square | null | undefined;
  attacked?: Square;
}

function newTile(view: View, pack: Pack, face: string): NewTile {
  const sewer = sewerOf(pack, [...view.tiles, face]);
  const onTile = (squares: Square[]) => squares.filter((square) => columnOf(square) > laidColumns(view));
  return {
    rows: sewer.floorPlan,
    squares: onTile([...sewer.marks.keys()]),
    rubble: onTile(squaresMarked(sewer, TERRAIN.rubble)),
    goods: onTile(squaresMarked(sewer, TERRAIN.goods)).slice(0, view.goodsSupply),
  };
}

function arrow(from: Square | null | undefined, to: Square | null, isWalked: boolean): Arrow[] {
  return from && to ? [{ from, to, isWalked }] : [];
}

function actionMarks({ view, pack }: SceneOf<View, Pack>, action: Action): Marks {
  const squareOf = (figure: string | undefined) => view.boggarts.find(({ id }) => id === figure)?.square;
  const [active, affected] = [squareOf(view.round?.boggart), squareOf(view.pending?.boggart)];
  const spot = spotOf(view, action);
  const movingFrom = (from: Square | null | undefined, isWalked: boolean) => ({
    arrows: arrow(from, spot, isWalked),
    outlined: spot,
  });
  switch (action.type) {
    case 'escape.lay':
      return { tile: newTile(view, pack, action.tile) };
    case 'escape.move':
      return movingFrom(active, true);
    case 'escape.shove':
      return movingFrom(active, false);
    case 'escape.attack':
      return { arrows: arrow(active, spot, false), attacked: action.square };
    case 'escape.boost':
      return movingFrom(affected, true);
    case 'escape.push':
    case 'escape.teleport':
    case 'escape.swap':
      return movingFrom(affected, false);
    case 'escape.decoy':
    case 'escape.ooze-move':
      return movingFrom(view.ooze.square, true);
    default:
      return { outlined: spot };
  }
}

export function previewMarks(scene: SceneOf<View, Pack>): Marks {
  const preview = previewIn<Action>(scene);
  if (!preview) return {};
  if ('action' in preview) return actionMarks(scene, preview.action);
  return { arrows: arrowsAlong(preview.route ?? []), outlined: preview.spot ?? preview.route?.at(-1) };
}

export function markedSquares({ tile, arrows = [], outlined, attacked }: Marks): Square[] {
  return [
    ...(tile?.squares ?? []),
    ...arrows.flatMap(({ from, to }) => [from, to]),
    ...[outlined, attacked].flatMap((square) => square ?? []),
  ];
}
