/** The part of the report that shows how two packs differ. */
import { element, type Markup } from '../../render/shared/svg.js';
import type { Comparison, Difference } from '../comparison.js';
import type { Figures } from '../figures.js';
import { changeOf, METHOD, percent, unsharedText, verdict } from '../format.js';
import { LENGTH } from '../tally.js';
import { html, panel } from './html.js';

/** A dot with whiskers, on an axis from `-reach` to `reach` with zero in the middle. */
function whiskers({ difference, low, high }: Difference, reach: number): Markup {
  const at = (change: number) => percent(0.5 + change / reach / 2);
  return element(
    'svg',
    { class: 'bar', 'aria-hidden': 'true' },
    element('rect', { class: 'track', y: 1, width: '100%', height: 14, rx: 3 }),
    element('line', { class: 'zero', x1: '50%', x2: '50%', y2: 16 }),
    element('line', { x1: at(low), x2: at(high), y1: 8, y2: 8 }),
    element('circle', { class: 'fill second', cx: at(difference), cy: 8, r: 4.5 }),
  );
}

export function differencesPanel(comparison: Comparison, main: Figures, against: Figures): Markup {
  const real = comparison.differences.filter(({ isReal }) => isReal);
  const reach = Math.max(...real.filter(({ table }) => table !== LENGTH).flatMap(({ low, high }) => [-low, high]));
  const items = real.map((difference) => {
    const change = changeOf(difference);
    return html(
      'li',
      {},
      html('bdi', {}, difference.name),
      html('span', {}, difference.table !== LENGTH && whiskers(difference, reach)),
      html(
        'span',
        {},
        html('b', {}, `${change.main} → ${change.against} `),
        html('small', {}, `${change.change} (${change.interval})`),
      ),
    );
  });
  return panel(
    `From ${main.pack.label} to ${against.pack.label}`,
    METHOD,
    [
      html('p', { class: 'verdict' }, verdict(comparison)),
      items.length > 0 && html('ul', { class: 'differences' }, items),
      unsharedText(comparison, main, against).map((sentence) => html('p', { class: 'note' }, sentence)),
    ],
    true,
  );
}
