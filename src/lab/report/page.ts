/** The lab's report: one page that needs no script and fetches nothing. */
import type { LoopSearch } from '../../domain/engine/stats-collector.js';
import { type Content, xmlOf } from '../../render/shared/svg.js';
import type { Figures } from '../figures.js';
import { formatInteger, loopLines, percent, settingsText } from '../format.js';
import type { Summary } from '../simulate.js';
import { lengthPanel, ratePanel, SERIES } from './charts.js';
import { differencesPanel } from './differences.js';
import { html, panel } from './html.js';
import { atlasPanel } from './maps.js';
import { STYLE } from './style.js';

const CHART_NOTE = 'Each bar runs from 0 to 100%. Its whiskers, and the small numbers beside it, give a 95% interval.';
const LOOP_NOTE = 'A loop is a way to play some cards that gains something again and again, with no risk.';
const CAUTION =
  'A card that is often on the winning side need not be why it won: long games draw more cards, and a bot plays only what it understands.';

function header(summary: Summary, packs: Figures[]): Content {
  const { title, games, actions, length, byPost, winRate } = summary;
  const [min, max] = [percent(Math.min(...winRate)), percent(Math.max(...winRate))];
  const headlines = [
    ['Games', formatInteger(games)],
    ['Actions', formatInteger(actions)],
    [`Median ${length.unit}`, `${length.median}`],
    ...(byPost ? [['Median days by post', `${byPost.days.median}`]] : []),
    ['Wins by seat', min === max ? min : `${min.slice(0, -1)}–${max}`],
  ];
  return html(
    'header',
    {},
    html('p', { class: 'eyebrow' }, 'Turnkeep playtest report'),
    html('h1', {}, title),
    html('p', {}, settingsText(summary)),
    packs.map(({ pack }, series) =>
      html('p', { class: `key ${SERIES[series]}` }, html('bdi', {}, pack.name), ` (${pack.label})`),
    ),
    html(
      'dl',
      {},
      headlines.map(([name, value]) => html('div', {}, html('dt', {}, name), html('dd', {}, value))),
    ),
  );
}

function part(heading: string, note: string | undefined, panels: Content): Content {
  return [
    html('h2', {}, heading),
    note && html('p', { class: 'note' }, note),
    html('div', { class: 'panels' }, panels),
  ];
}

function loopPanel(loopSearch: LoopSearch, label: string): Content {
  const [verdict = '', ...loops] = loopLines(loopSearch);
  return panel(
    `Loops in ${label}`,
    verdict,
    loops.map((loop) => html('p', {}, html('bdi', {}, loop))),
  );
}

function body(summary: Summary): Content {
  const { against, comparison, tables, atlases } = summary;
  const packs = against ? [summary, against] : [summary];
  const ratePanels = (areDetails: boolean) =>
    Object.entries(tables)
      .filter(([, { isDetail = false }]) => isDetail === areDetails)
      .map(([id, table]) => ratePanel(id, table, packs));
  const atlasPanels = Object.entries(atlases).map(([id, atlas]) => atlasPanel(id, atlas, packs));
  const loopPanels = packs.flatMap(({ loopSearch, pack }) => (loopSearch ? [loopPanel(loopSearch, pack.label)] : []));
  return [
    header(summary, packs),
    html(
      'main',
      {},
      against && comparison && part('Differences', undefined, differencesPanel(comparison, summary, against)),
      part('Results', CHART_NOTE, [ratePanels(false), lengthPanel(summary, packs)]),
      loopPanels.length > 0 && part('Loops', LOOP_NOTE, loopPanels),
      part('Maps', undefined, atlasPanels),
      part('Cards', CAUTION, ratePanels(true)),
    ),
    html(
      'footer',
      { class: 'note' },
      'Played by bots. Turnkeep is unofficial, and its own cards, tiles and dice include stand-ins.',
    ),
  ];
}

export function reportPage(summary: Summary): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${xmlOf(html('title', {}, `${summary.title}: playtest report`))}
<style>${STYLE}</style>
</head>
${xmlOf(html('body', {}, body(summary)))}
</html>
`;
}
