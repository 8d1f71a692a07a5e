/** What the lab counts in a game of Escape!. */
import {
  type Counter,
  countShares,
  type FinishedGame,
  named,
  SHARE,
  type StatsCollector,
  type TableSpec,
  WON,
} from '../engine/stats-collector.js';
import { countOf, distinct } from '../shared/deck.js';
import type { Event, EventOf } from './events.js';
import { OOZE, partsOf } from './names.js';
import type { Pack } from './pack/schema.js';
import type { Square } from './sewer.js';
import { atlases, countDeathPlaces } from './stats-maps.js';
import type { Escape } from './types.js';

type Game = FinishedGame<Escape>;

const PLACES = { first: 'Goes first', second: 'Goes second', third: 'Goes third' };

const ENDINGS = {
  outright: 'One gang wins',
  shared: 'Gangs share the win',
  ooze: 'All die, and the Ooze wins',
  nobody: 'Nobody wins',
};

const CAUSES = {
  swallowed: 'Swallowed by the Ooze',
  attack: 'Killed by a rival',
  trap: 'Killed by a trap',
  fall: 'Fell to their death',
  time: 'Out of time',
};

function tableSpecs(pack: Pack): TableSpec[] {
  return [
    {
      id: 'initiative',
      name: 'Wins by initiative',
      note: 'By the place of a gang in the playing order.',
      columns: [WON],
      rows: named(PLACES),
    },
    { id: 'ending', name: 'Endings', note: 'Of all games.', columns: [SHARE], rows: named(ENDINGS) },
    {
      id: 'death',
      name: 'Causes of death',
      note: 'Of all boggarts that set out.',
      columns: [SHARE],
      rows: named(CAUSES),
    },
    {
      id: 'boggart',
      name: 'Escapes by boggart',
      note: 'Of the boggarts of each kind that set out.',
      columns: named({ escaped: 'Escaped' }),
      rows: pack.boggarts,
    },
    {
      id: 'card',
      name: 'Action cards',
      note: 'Drawn: of all games. Played: of the copies drawn. Won: of the gangs that played it.',
      columns: named({ drawn: 'Drawn', played: 'Played', won: 'Won' }),
      rows: pack.actionCards,
      isDetail: true,
    },
    {
      id: 'tileCard',
      name: 'Tile cards',
      note: 'Drawn: of all games. Won: of the gangs that landed on it.',
      columns: named({ drawn: 'Drawn', won: 'Won' }),
      rows: pack.tileCards,
      isDetail: true,
    },
  ];
}

function eventsOf<Tag extends Event['type']>({ events }: Game, type: Tag): EventOf<Tag>[] {
  return events.filter((event): event is EventOf<Tag> => event.type === type);
}

/** A death event gives only `wounds` as its cause, so the source of the damage is read from the earlier events. */
function deathsIn({ events }: Game): { cause: keyof typeof CAUSES; square: Square }[] {
  const underAttack = new Set<string>();
  let wasAttack = false;
  return events.flatMap((event) => {
    if (event.type === 'escape.attacked') underAttack.add(event.target);
    if (event.type === 'escape.rubble-searched') underAttack.delete(event.boggart);
    if (event.type === 'escape.wounded') wasAttack = underAttack.delete(event.figure);
    if (event.type !== 'escape.died' || event.figure === OOZE) return [];
    const wounds = wasAttack ? 'attack' : 'trap';
    return [{ cause: event.cause === 'wounds' ? wounds : event.cause, square: event.square }];
  });
}

function countResult(game: Game, counter: Counter): void {
  const { world, winners } = game;
  Object.keys(PLACES).forEach((place, index) => {
    const seat = world.order[index];
    if (seat !== undefined) counter.rate('initiative', place, WON.id, winners.includes(seat));
  });
  const byGang = winners.length > 1 ? 'shared' : 'outright';
  const endings = eventsOf(game, 'escape.finished').map(({ ending }) => (ending === 'gang' ? byGang : ending));
  countShares(counter, 'ending', ENDINGS, endings);
  for (const { kind, status } of world.boggarts) counter.rate('boggart', kind, 'escaped', status === 'escaped');
}

function countActionCards(game: Game, counter: Counter): void {
  const drawn = eventsOf(game, 'escape.cards-drawn').flatMap(({ cards }) => cards ?? []);
  const plays = eventsOf(game, 'escape.card-played');
  for (const { id } of game.pack.actionCards) {
    const players = plays.filter(({ card }) => card === id).map(({ seat }) => seat);
    counter.rate('card', id, 'drawn', drawn.includes(id));
    counter.rate('card', id, 'played', players.length, countOf(drawn, id));
    for (const seat of distinct(players)) counter.rate('card', id, WON.id, game.winners.includes(seat));
  }
}

function countTileCards(game: Game, counter: Counter): void {
  const searches = eventsOf(game, 'escape.rubble-searched');
  for (const { id } of game.pack.tileCards) {
    const finders = searches.filter(({ card }) => card === id).map(({ boggart }) => partsOf(game.pack, boggart).seat);
    counter.rate('tileCard', id, 'drawn', finders.length > 0);
    for (const seat of distinct(finders)) counter.rate('tileCard', id, WON.id, game.winners.includes(seat));
  }
}

export const statsCollector: StatsCollector<Escape> = {
  unit: 'turns',
  lengthOf: (world) => world.turn,
  layout: (pack, options) => ({ tableSpecs: tableSpecs(pack), atlases: atlases(pack, options) }),
  count(game, counter) {
    const deaths = deathsIn(game);
    const causes = deaths.map(({ cause }) => cause);
    const squares = deaths.map(({ square }) => square);
    countResult(game, counter);
    countShares(counter, 'death', CAUSES, causes, game.world.boggarts.length);
    countDeathPlaces(game, squares, counter);
    countActionCards(game, counter);
    countTileCards(game, counter);
  },
};
