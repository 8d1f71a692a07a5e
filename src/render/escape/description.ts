/** The alt text for a position of Escape!. */
import { figureName } from '../../domain/escape/names.js';
import type { Pack } from '../../domain/escape/pack/schema.js';
import type { BoggartView, View } from '../../domain/escape/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { counted, listed } from '../../domain/shared/phrases.js';
import type { SceneOf } from '../shared/scene.js';
import { laidColumns } from './layout.js';

function describeBoggart(pack: Pack, { kind, status, square, health, shields, goods }: BoggartView): string {
  const { name } = byId(pack.boggarts, kind);
  if (status === 'escaped') return `${name} escaped with ${goods} goods`;
  if (!square) return `${name} ${status}`;
  const guard = shields > 0 ? `${counted(shields, 'shield')}, ` : '';
  return `${name} at ${square}, ${health} health, ${guard}${goods} goods`;
}

export function describe({ view, pack, names }: SceneOf<View, Pack>): string[] {
  const nameOf = (seat: number) => names[seat] ?? '';
  const { ooze, round, oozeRound, tilesToLay } = view;
  const theOoze = ooze.seat === null ? 'The Ooze' : `The Ooze (${nameOf(ooze.seat)})`;
  const end = tilesToLay > 0 ? `, with ${counted(tilesToLay, 'tile')} still to lay` : ', where the exit is';
  const places = (heading: string, items: string[]) => (items.length > 0 ? [`${heading} ${listed(items)}.`] : []);
  return [
    `Turn ${view.turn} of ${view.turnLimit}. The sewer runs west to column ${laidColumns(view)}${end}.`,
    ooze.square ? `${theOoze} is at ${ooze.square} with ${ooze.health} health.` : `${theOoze} is dead.`,
    ...(ooze.seat === null ? [] : [`It has swallowed ${counted(ooze.swallowed, 'boggart')}.`]),
    ...(round ? [`${figureName(pack, nameOf, round.boggart)} has dice left: ${listed(round.dice) || 'none'}.`] : []),
    ...(oozeRound ? [`It has ${counted(oozeRound.stepsLeft, 'step')} left.`] : []),
    ...view.gangs.map(({ seat, colour }) => {
      const boggarts = view.boggarts.filter((boggart) => boggart.seat === seat);
      return `${nameOf(seat)} (${colour}): ${boggarts.map((boggart) => describeBoggart(pack, boggart)).join('; ')}.`;
    }),
    ...places(
      'Goods lie at',
      view.goods.map(({ square }) => square),
    ),
    ...places(
      'Turned up:',
      view.rubble.flatMap(({ square, card }) => (card ? [`${card.name} at ${square}`] : [])),
    ),
    ...places(
      'Rubble lies at',
      view.rubble.flatMap(({ square, card }) => (card ? [] : [square])),
    ),
  ];
}
