/** The text board of Escape!. The sewer is cut into bands, the farthest first, so it reads like wrapped lines. */
import type { NameOf } from '../../domain/engine/ruleset.js';
import { figureName } from '../../domain/escape/names.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import { rowLetter, type Square, squareAt, TERRAIN } from '../../domain/escape/sewer.js';
import type { BoggartView, View } from '../../domain/escape/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { counted } from '../../domain/shared/phrases.js';

const BAND_COLUMNS = 10;
const CELL_WIDTH = 3;
const GROUND: Record<string, string> = { [TERRAIN.wall]: '##', [TERRAIN.exit]: '<<' };

function markOf(pack: Pack, boggart: BoggartView): string {
  return boggart.id.charAt(0) + byId(pack.boggarts, boggart.kind).letter;
}

function cell(view: View, pack: Pack, square: Square, ground: string): string {
  const boggart = view.boggarts.find((candidate) => candidate.square === square);
  if (boggart) return markOf(pack, boggart);
  if (view.ooze.square === square) return '@@';
  const rubble = view.rubble.find((pile) => pile.square === square);
  const goods = view.goods.some((pile) => pile.square === square);
  return `${goods ? '$' : ''}${rubble ? (rubble.card ? '!' : '?') : ''}` || (GROUND[ground] ?? '.');
}

function bands(view: View, pack: Pack): string[] {
  const length = view.rows[0]?.length ?? 0;
  const lines: string[] = [];
  for (let nearest = 1; nearest <= length; nearest += BAND_COLUMNS) {
    const farthest = Math.min(length, nearest + BAND_COLUMNS - 1);
    const columns = Array.from({ length: farthest - nearest + 1 }, (_, index) => farthest - index);
    const line = (label: string, text: (column: number) => string) =>
      `${label} ${columns.map((column) => text(column).padStart(2).padEnd(CELL_WIDTH)).join('')}`.trimEnd();
    const rows = view.rows.map((ground, row) =>
      line(rowLetter(row), (column) => cell(view, pack, squareAt(row, column), ground.charAt(length - column))),
    );
    lines.unshift(line(' ', String), ...rows, '');
  }
  return lines;
}

function boggartLine({ round }: View, pack: Pack, boggart: BoggartView): string {
  const kind = byId(pack.boggarts, boggart.kind);
  const start = `${markOf(pack, boggart)} ${kind.name.padEnd(9)}`;
  if (boggart.status === 'escaped') return `${start} escaped $${boggart.goods}`;
  if (!boggart.square) return `${start} ${boggart.status}`;
  const progress = round?.boggart === boggart.id ? 'now' : boggart.hasGone && 'done';
  const notes = [progress, (boggart.slowed || boggart.slowedNext) && 'slow'].filter(Boolean);
  const stats = `hp${boggart.health} sh${boggart.shields} $${boggart.goods}`;
  return [start, boggart.square.padEnd(3), stats, ...notes].join(' ');
}

function diceLines({ round, oozeRound }: View, pack: Pack, nameOf: NameOf): string[] {
  if (round) return [`${figureName(pack, nameOf, round.boggart)}: ${round.dice.join(', ') || 'no dice left'}`];
  return oozeRound ? [`The Ooze: ${counted(oozeRound.stepsLeft, 'step')} left`] : [];
}

export function escapeText(view: View, pack: Pack, nameOf: NameOf): string[] {
  const { ooze } = view;
  const oozePlayer = ooze.seat === null ? '' : ` (${nameOf(ooze.seat)})`;
  const oozeScore = ooze.seat === null ? [] : [`   Score: ${ooze.swallowed} of ${view.boggarts.length} swallowed`];
  const finds = view.rubble.flatMap(({ square, card }) => (card ? [`!  ${square} ${card.name}`] : []));
  return [
    `Turn ${view.turn} of ${view.turnLimit}. Run west (left).`,
    ...diceLines(view, pack, nameOf),
    ...(view.tilesToLay > 0 ? [`${counted(view.tilesToLay, 'more tile')} beyond the far edge`] : []),
    '',
    ...bands(view, pack),
    '$ goods  ? rubble  ! turned  << exit',
    ...finds,
    '',
    `@@ Ooze${oozePlayer} ${ooze.square ? `${ooze.square} hp${ooze.health}` : 'dead'}`,
    ...oozeScore,
    ...view.gangs.flatMap(({ seat, colour, cards }) => [
      `${nameOf(seat)} (${colour}), ${counted(cards, 'card')}`,
      ...view.boggarts.filter((boggart) => boggart.seat === seat).map((boggart) => boggartLine(view, pack, boggart)),
    ]),
    ...(view.hand.length > 0 ? ['', `Your cards: ${view.hand.map((card) => card.name).join(', ')}`] : []),
  ];
}
