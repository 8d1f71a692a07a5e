/** Assembles the picture of Escape!. The viewer's hand is never drawn, because pictures get pasted in public. */
import type { Event } from '../../domain/escape/events.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import type { View } from '../../domain/escape/view-schema.js';
import { counted } from '../../domain/shared/phrases.js';
import { stacked } from '../shared/frame.js';
import { MUTED } from '../shared/palette.js';
import { type Board, type Drawing, recentEvents, type SceneOf } from '../shared/scene.js';
import { line } from '../shared/shapes.js';
import { type LegendEntry, legendSection } from '../shared/stats.js';
import { TRAIL_SYMBOL } from '../shared/trail.js';
import { cardArt } from './cards.js';
import { describe } from './description.js';
import { findSymbol, GOODS, RUBBLE } from './items.js';
import { type Layout, layoutOf } from './layout.js';
import { mapPart } from './map-part.js';
import { diceAndOoze, gangs } from './panels.js';
import { lastDice } from './recent-events.js';
import { drawSewer } from './sewer.js';

function legendEntries(view: View, pack: Pack, { columnsAhead, plots }: Layout): LegendEntry[] {
  const shown = view.rubble.filter(({ square }) => plots.has(square));
  const finds = new Map(shown.flatMap(({ card }) => (card ? [[card.id, card.name]] : [])));
  const west = columnsAhead > 0 ? `Run west: ${counted(columnsAhead, 'more column')} not shown` : 'Run west';
  return [
    { symbol: line('M16-30l-32 30l32 30', MUTED, 12), meaning: west },
    { symbol: TRAIL_SYMBOL, meaning: 'Last path' },
    { symbol: GOODS, meaning: 'Goods' },
    { symbol: RUBBLE, meaning: 'Rubble' },
    ...[...finds].map(([id, name]) => ({ symbol: findSymbol(pack, id), meaning: name })),
  ];
}

function board(scene: SceneOf<View, Pack>): Board {
  const { view, pack } = scene;
  const events = recentEvents<Event>(scene);
  const { layout, content, focus } = drawSewer(scene, layoutOf);
  const sewer = {
    height: layout.height,
    content,
    focus,
    spots: [...layout.plots.values()]
      .filter(({ ground }) => ground !== 'wall')
      .map(({ square, x, y, width, height }) => ({ name: square, x, y, width, height })),
  };
  return {
    progress: `Turn ${view.turn} of ${view.turnLimit}`,
    ...stacked([
      sewer,
      diceAndOoze(scene, lastDice(view, events)),
      gangs(scene),
      legendSection(legendEntries(view, pack, layout)),
    ]),
  };
}

export const escapeDrawing: Drawing = { board, map: mapPart, card: cardArt, describe };
