/** What stands on the sewer's squares: rubble, goods, the last paths, boggarts and the Ooze. */
import { OOZE } from '../../domain/escape/names.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import { columnOf, type Square } from '../../domain/escape/sewer.js';
import type { BoggartView, View } from '../../domain/escape/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { TARGET } from '../shared/icons.js';
import { figure, MAP_TEXT, YOURS } from '../shared/map-part.js';
import { GOLD, INK, PAPER, SLIME, WHITE } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { token } from '../shared/seats.js';
import { centreOf, disc, type Point, placed } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { trail } from '../shared/trail.js';
import { squareNames } from './bands.js';
import { boggartPortrait, OOZE_PORTRAIT } from './figures.js';
import { findSymbol, GOODS, RUBBLE } from './items.js';
import type { Layout } from './layout.js';
import type { Move } from './recent-events.js';

export function boggartToken(pack: Pack, { seat, kind }: BoggartView, isActive = false): Content {
  return token(seat, boggartPortrait(byId(pack.boggarts, kind)), isActive);
}

/** A move between two bands is drawn as two segments: out of one band's end, and into the other's. */
export function segments({ bands, plots }: Layout, { from, to, isWalked }: Omit<Move, 'figure'>) {
  const [start, end] = [plots.get(from), plots.get(to)];
  if (!start || !end) return [];
  const [startBand, endBand] = [start, end].map((plot) => bands.find((band) => band.plots.includes(plot)));
  const [startPoint, endPoint] = [centreOf(start), centreOf(end)];
  if (!startBand || startBand === endBand) return [{ from: startPoint, to: endPoint, isWalked }];
  const [west, east] = [startBand.x, startBand.x + startBand.width];
  const [leaves, enters] = columnOf(to) > columnOf(from) ? [west, east] : [east, west];
  return [
    { from: startPoint, to: { x: leaves, y: startPoint.y }, isWalked },
    { from: { x: enters, y: endPoint.y }, to: endPoint, isWalked },
  ];
}

function countBadge(count: number, at: Point, isMapPart: boolean): Content {
  const small = count > 9 ? 8 : 10;
  return [
    disc(at.x, at.y, isMapPart ? 10 : 6.5, INK, { stroke: GOLD }),
    label(count, at, { size: isMapPart ? MAP_TEXT : small, weight: 'bold', fill: PAPER, anchor: 'middle' }),
  ];
}

export function pieces({ view, pack, you }: SceneOf<View, Pack>, layout: Layout, moves: Move[]): Content {
  const { size, isMapPart } = layout;
  const on = (square: Square | null | undefined, scale: number, art: Content, right = 0, down = 0) => {
    const plot = layout.plots.get(square ?? '');
    return plot && placed({ x: plot.x + size * (0.5 + right), y: plot.y + size * (0.5 + down) }, size * scale, art);
  };
  const held = new Set([view.ooze, ...view.boggarts].map(({ square }) => square));
  const rubbleArt = ({ card }: View['rubble'][number]) => (card ? findSymbol(pack, card.id) : RUBBLE);
  const paths = (ofOoze: boolean) =>
    moves.filter((move) => (move.figure === OOZE) === ofOoze).flatMap((move) => segments(layout, move));

  const goods = view.goods.map(({ square, count }) => {
    const plot = layout.plots.get(square);
    const isCrowded = held.has(square) || view.rubble.some((pile) => pile.square === square);
    return [
      isCrowded ? on(square, 0.42, GOODS, 0.28, 0.28) : on(square, 0.64, GOODS, 0.04, 0.12),
      plot &&
        count > 1 &&
        countBadge(count, { x: plot.x + size - 7, y: plot.y + size * (isCrowded ? 0.45 : 0.8) }, isMapPart),
    ];
  });
  const isActive = ({ id }: BoggartView) => id === view.round?.boggart;
  const boggarts = view.boggarts.toSorted((first, second) => Number(isActive(first)) - Number(isActive(second)));
  const isThreat = view.pending && ['damage', 'push', 'swallow'].includes(view.pending.kind);
  const threatened = isThreat ? boggarts.find(({ id }) => id === view.pending?.boggart) : undefined;
  const glow = [62, 52].map((radius) => disc(0, 0, radius, SLIME, { 'fill-opacity': 0.2, stroke: 'none' }));

  return [
    view.rubble.map((pile) => !held.has(pile.square) && on(pile.square, 0.72, rubbleArt(pile), 0.03, 0.12)),
    trail(paths(true), SLIME, size),
    trail(paths(false), WHITE, size),
    squareNames(layout, held),
    figure(OOZE, on(view.ooze.square, 1.1, [glow, OOZE_PORTRAIT], 0, -0.02)),
    boggarts.map((boggart) => {
      const art = [boggartToken(pack, boggart, isActive(boggart)), isMapPart && boggart.seat === you && YOURS];
      return figure(boggart.id, on(boggart.square, isActive(boggart) ? 0.86 : 0.92, art));
    }),
    view.rubble.map((pile) => held.has(pile.square) && on(pile.square, 0.4, rubbleArt(pile), -0.3, 0.3)),
    goods,
    on(threatened?.square, 0.92, TARGET),
    on(view.pending?.to, 0.6, TARGET),
  ];
}
