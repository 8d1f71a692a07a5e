import { describe, expect, it } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { offsetOf } from '../../src/domain/dungeon/grid.js';
import { sum } from '../../src/domain/shared/ranking.js';
import { counts, experimentOf, summary } from './experiments.js';

/** The lab's games, played again without it. */
const replayed = ({ ruleset, games, bots }) =>
  Array.from({ length: games }, (_, game) => botGame(findRuleset(ruleset), { seed: `lab-${game}`, levels: bots }));

/** What a stats collector counts for a real game's last position with these events in place of its own. */
function collectedStats({ rules, snapshot }, events) {
  const entries = { rates: {}, maps: {} };
  rules.ruleset.statsCollector.count(
    { pack: rules.pack, ...snapshot.state, winners: [0], events },
    {
      rate(table, row, column, count) {
        if (count) entries.rates[`${table} ${row} ${column}`] = Number(count);
      },
      map(atlas, map, marks) {
        if (marks.length > 0) entries.maps[`${atlas} ${map}`] = marks;
      },
    },
  );
  return entries;
}

const startingWith = (rates, start) =>
  Object.fromEntries(Object.entries(rates).filter(([key]) => key.startsWith(start)));
const marksIn = ({ maps }) => sum(maps.flatMap(({ marks }) => marks.map(({ count }) => count)));

describe('in Escape!', () => {
  const experiment = experimentOf('escape', { games: 4, bots: ['steady', 'steady'] });
  const [found, games] = [summary(experiment), replayed(experiment)];
  const ends = games.map(({ snapshot }) => snapshot.state);
  const boggarts = ends.flatMap(({ world }) => world.boggarts);
  const withStatus = (status) => boggarts.filter((boggart) => boggart.status === status).length;

  it('wins, actions and lengths are those of the games', () => {
    const wins = (seatIn) => ends.filter((end) => end.outcome.winners.includes(seatIn(end))).length;

    expect(found.winRate).toEqual([wins(() => 0) / 4, wins(() => 1) / 4]);
    expect(counts(found, 'initiative')).toEqual({
      first: [wins(({ world }) => world.order[0]), 4],
      second: [wins(({ world }) => world.order[1]), 4],
    });
    expect(found.actions).toBe(sum(games.map(({ moves }) => moves.length - 1)));
    const turns = ends.map(({ world }) => world.turn).toSorted((left, right) => left - right);
    expect(found.length).toMatchObject({
      mean: sum(turns) / 4,
      median: (turns[1] + turns[2]) / 2,
      shortest: turns[0],
      longest: turns[3],
    });
  });

  it('every death has one cause, and one place on each kind of map', () => {
    const { swallowed, attack, trap, fall } = counts(found, 'death');
    const dead = 24 - withStatus('escaped');

    expect([swallowed, attack[0] + trap[0] + fall[0]]).toEqual([[withStatus('swallowed'), 24], withStatus('killed')]);
    expect([marksIn(found.atlases.sewer), marksIn(found.atlases.tile)]).toEqual([dead, dead]);
  });

  it('a death from wounds is attributed to the source of the last wound, on the tile where it happened', () => {
    const wound = (figure) => ({ type: 'escape.wounded', figure });
    const death = (figure, square) => ({ type: 'escape.died', figure, cause: 'wounds', square });
    const { rates, maps } = collectedStats(games[0], [
      ...[{ type: 'escape.attacked', target: 'red-brute' }, wound('red-brute')],
      ...[{ type: 'escape.rubble-searched', boggart: 'red-brute' }, wound('red-brute'), death('red-brute', 'B7')],
      ...[{ type: 'escape.attacked', target: 'green-brute' }, wound('green-brute'), death('green-brute', 'D5')],
      ...[{ type: 'escape.attacked', target: 'ooze' }, wound('ooze'), death('ooze', 'C9')],
    ]);
    const [starter, second] = ends[0].world.tiles;

    expect(startingWith(rates, 'death')).toEqual({ 'death attack share': 1, 'death trap share': 1 });
    expect(maps[`tile ${starter}`]).toEqual([{ x: 0, y: 3 }]);
    expect(maps[`tile ${second}`]).toEqual([{ x: 3, y: 1 }]);
  });

  it('a card is on the winning side only for the gang that played it', () => {
    const { rates } = collectedStats(games[0], [
      { type: 'escape.cards-drawn', seat: 0, cards: ['dodge', 'dodge', 'decoy'] },
      { type: 'escape.cards-drawn', seat: 1, cards: ['lucky'] },
      ...[0, 0].map((seat) => ({ type: 'escape.card-played', seat, card: 'dodge' })),
      { type: 'escape.card-played', seat: 1, card: 'lucky' },
    ]);

    expect(startingWith(rates, 'card')).toEqual({
      ...{ 'card dodge drawn': 1, 'card dodge played': 2, 'card dodge won': 1 },
      ...{ 'card lucky drawn': 1, 'card lucky played': 1, 'card decoy drawn': 1 },
    });
  });
});

describe('in Shuffle Dungeons', () => {
  const experiment = experimentOf('dungeon', { games: 1, bots: ['steady', 'steady'] });
  const [found, [game]] = [summary(experiment), replayed(experiment)];
  const { world, outcome } = game.snapshot.state;

  it("the result goes to the party's adventurers, its boss and its first seat", () => {
    const result = [Number(outcome.winners.length > 0), 1];

    expect(counts(found, 'adventurer')).toEqual(
      Object.fromEntries(world.party.map((hero) => [hero.adventurer, result])),
    );
    expect(counts(found, 'boss')).toEqual({ [world.boss.id]: result });
    expect(counts(found, 'initiative')).toEqual({ [world.order[0]]: result });
    expect(counts(found, 'ending')[outcome.event.ending]).toEqual([1, 1]);
  });

  it('a card counts as a room only if it was built from the hand', () => {
    const { rates } = collectedStats(game, [
      { type: 'dungeon.took', cards: ['blink', 'fireball', 'longbow'] },
      { type: 'dungeon.equipped', card: 'blink' },
      { type: 'dungeon.built', card: 'fireball' },
      { type: 'dungeon.burned', cards: ['longbow'] },
      ...['longbow', 'unmake'].map((card) => ({ type: 'dungeon.built', card })),
      { type: 'dungeon.ability-used', source: 'unmake-room' },
    ]);

    expect({ ...startingWith(rates, 'card'), ...startingWith(rates, 'ability') }).toEqual({
      ...{ 'card blink drawn': 1, 'card blink item': 1, 'card blink itemWon': 1 },
      ...{ 'card fireball drawn': 1, 'card fireball room': 1, 'card fireball roomWon': 1 },
      ...{ 'card longbow drawn': 1, 'ability unmake-room used': 1 },
    });
  });

  it('an attack counts by its odds before the dice, and is a last stand only once the others are out', () => {
    const attack = (dice, lead) => {
      const total = dice.length + 10 + lead;
      return { type: 'dungeon.rolled', dice, total, foeDice: [6], toBeat: 16 };
    };
    const trapRoll = { type: 'dungeon.rolled', dice: [1], total: 1, foeDice: [], toBeat: 20 };
    const fall = (forGood) => ({ type: 'dungeon.knocked-out', seat: 1, forGood });
    const { rates } = collectedStats(game, [
      ...[attack([1], 1), attack([1], 0), attack([1], -4), trapRoll],
      ...[attack([1], -5), attack([1, 1], -10), fall(false), attack([1], -5)],
      ...[fall(true), attack([1], -5)],
    ]);

    expect(startingWith(rates, 'attack')).toEqual({
      ...{ 'attack favoured share': 1, 'attack uphill share': 2 },
      ...{ 'attack hopeless share': 3, 'attack last-stand share': 1 },
    });
  });

  it('a knock-out is counted with its cause and the cell where it happened', () => {
    const fall = { type: 'dungeon.knocked-out', seat: 0 };
    const lost = (against, trap = false) => ({ type: 'dungeon.roll-settled', against, trap, won: false });
    const { rates, maps } = collectedStats(game, [
      ...[{ type: 'dungeon.arrived', seat: 0, cell: 'S4' }, lost('longbow', true), fall],
      ...[{ type: 'dungeon.moved', seat: 0, cell: 'S1' }, lost(world.boss.id), fall],
      ...[lost('cellar-rat'), { type: 'dungeon.shifted', from: 'S1', to: 'S1E1' }, fall],
      ...[{ type: 'dungeon.ability-used' }, fall],
    ]);

    expect(Object.values(startingWith(rates, 'death'))).toEqual([1, 1, 1, 1]);
    expect(maps['dungeon all']).toEqual(
      ['S4', 'S1', 'S1E1', 'S1E1'].map(offsetOf).map(({ east, south }) => ({ x: east, y: south })),
    );
  });
});
