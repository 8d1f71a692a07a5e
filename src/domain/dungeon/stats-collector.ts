/** What the lab counts in a game of Shuffle Dungeons. */
import {
  type Atlas,
  type Counter,
  countShares,
  type FinishedGame,
  named,
  SHARE,
  type StatsCollector,
  seatRows,
  type TableSpec,
  WON,
} from '../engine/stats-collector.js';
import { beyond, CENTRE, type Cell, offsetOf, SIDES } from './grid.js';
import { findLoops } from './loops/search.js';
import { itemOf } from './pack/lookup.js';
import type { Pack } from './pack/schema.js';
import { ATTACK_TABLE, countAttacks } from './stats-attacks.js';
import { cardTables, countCards } from './stats-cards.js';
import type { Dungeon } from './types.js';

type Game = FinishedGame<Dungeon>;

const ENDINGS = {
  won: 'The boss is beaten',
  fallen: 'Lost: all have fallen',
  time: 'Lost: out of time',
};

const CAUSES = { boss: 'The boss', monster: 'A monster', trap: 'A trap', own: "The party's own cards" };
type Cause = keyof typeof CAUSES;

/** The map always extends at least this far from the boss, which is as far as the starting rooms. */
const MAP_REACH = 4;

function pointOf(cell: Cell) {
  const { east, south } = offsetOf(cell);
  return { x: east, y: south };
}

const KNOCK_OUT_MAP: Atlas = {
  id: 'dungeon',
  name: 'Where adventurers are knocked out',
  note: 'Knock-outs in each cell in 100 games, with north at the top. B is the boss.',
  maps: [
    {
      id: 'all',
      name: 'Every dungeon, laid one over another',
      ground: [
        { ...pointOf(CENTRE), isWall: true, symbol: 'B' },
        ...SIDES.map((side) => pointOf(beyond(CENTRE, side, MAP_REACH))),
      ],
    },
  ],
};

function tableSpecs(pack: Pack, seats: number): TableSpec[] {
  return [
    {
      id: 'initiative',
      name: 'Wins by initiative',
      note: 'The party wins or loses as one, so this goes by the seat that took the first turn.',
      columns: [WON],
      rows: seatRows(seats).map(({ id, name }) => ({ id, name: `${name} goes first` })),
    },
    {
      id: 'adventurer',
      name: 'Wins by adventurer',
      note: 'Of the parties that had this adventurer.',
      columns: [WON],
      rows: pack.adventurers,
    },
    { id: 'boss', name: 'Wins by boss', note: 'Of the parties that met this boss.', columns: [WON], rows: pack.bosses },
    { id: 'ending', name: 'Endings', note: 'Of all games.', columns: [SHARE], rows: named(ENDINGS) },
    {
      id: 'death',
      name: 'Causes of knock-outs',
      note: 'Of all knock-outs, whether for good or not.',
      columns: [SHARE],
      rows: named(CAUSES),
    },
    ATTACK_TABLE,
    ...cardTables(pack),
  ];
}

function hurts(pack: Pack, card: string): boolean {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' && item.effects.some(({ kind }) => kind === 'damage');
}

/** A knock-out event has no cell or cause, so both are tracked through the earlier events. */
function knockOutsIn({ pack, world, events }: Game): { cause: Cause; cell: Cell }[] {
  let cells: Cell[] = [];
  let cause: Cause = 'own';
  return events.flatMap((event) => {
    switch (event.type) {
      case 'dungeon.arrived':
      case 'dungeon.moved':
        cells[event.seat] = event.cell;
        return [];
      case 'dungeon.shifted':
        cells = cells.map((cell) => (cell === event.from ? event.to : cell));
        return [];
      case 'dungeon.roll-settled':
        if (event.trap) cause = 'trap';
        else if (event.won) cause = 'own';
        else cause = event.against === world.boss.id ? 'boss' : 'monster';
        return [];
      case 'dungeon.ability-used':
      case 'dungeon.snacked':
        if (event.type === 'dungeon.ability-used' || hurts(pack, event.card)) cause = 'own';
        return [];
      case 'dungeon.knocked-out':
        return [{ cause, cell: cells[event.seat] ?? CENTRE }];
      default:
        return [];
    }
  });
}

function countResult({ world, winners, events }: Game, counter: Counter): void {
  const won = winners.length > 0;
  counter.rate('initiative', `${world.order[0]}`, WON.id, won);
  for (const { adventurer } of world.party) counter.rate('adventurer', adventurer, WON.id, won);
  counter.rate('boss', world.boss.id, WON.id, won);
  const endings = events.flatMap((event) => (event.type === 'dungeon.finished' ? [event.ending] : []));
  countShares(counter, 'ending', ENDINGS, endings);
}

export const statsCollector: StatsCollector<Dungeon> = {
  unit: 'rounds',
  lengthOf: (world) => world.round,
  layout: (pack, _options, seats) => ({ tableSpecs: tableSpecs(pack, seats), atlases: [KNOCK_OUT_MAP] }),
  count(game, counter) {
    const knockOuts = knockOutsIn(game);
    const causes = knockOuts.map(({ cause }) => cause);
    const points = knockOuts.map(({ cell }) => pointOf(cell));
    countResult(game, counter);
    countShares(counter, 'death', CAUSES, causes);
    counter.map(KNOCK_OUT_MAP.id, 'all', points);
    countAttacks(game, counter);
    countCards(game, counter);
  },
  findLoops,
};
