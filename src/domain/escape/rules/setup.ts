/** Setting up a game, as far as the first turn (E1 to E6). */
import type { Chance } from '../../engine/chance.js';
import { done } from '../../engine/next.js';
import type { Seat, State } from '../../engine/ruleset.js';
import { allCopies } from '../../shared/deck.js';
import { clockwiseFrom, rollOff } from '../../shared/ranking.js';
import { boggartId } from '../names.js';
import { GANG_COLOURS, gangCount, type Options } from '../options.js';
import type { BoggartKind, Pack } from '../pack/schema.js';
import { columnOf, type Square, squaresMarked, TERRAIN } from '../sewer.js';
import type { Boggart } from '../state.js';
import type { Escape, RuleContext, RulesOf } from '../types.js';
import { rollDice, starsOf } from './dice.js';
import { sewerAt } from './figures.js';
import { fromSupply } from './goods.js';
import { drawCards } from './hands.js';
import { layTile, tilesToLay } from './tiles.js';
import { beginTurn } from './turn.js';

const OPENING_MIDDLE_TILES = 2;
const INITIATIVE_DICE = 3;

export function newBoggart(seat: Seat, kind: BoggartKind, square: Square, goods: number): Boggart {
  return {
    id: boggartId(seat, kind.id),
    seat,
    kind: kind.id,
    status: 'running',
    square,
    moves: 0,
    health: kind.health,
    shields: 0,
    goods,
    hasGone: false,
    stuck: false,
    slowed: false,
    slowedNext: false,
  };
}

export function setup(options: Options, seats: number, pack: Pack, chance: Chance): Omit<State<Escape>, 'outcome'> {
  const gangs = Array.from({ length: gangCount(options, seats) }, (_, seat) => seat);
  return {
    stack: [{ kind: 'set-up' }],
    world: {
      turn: 0,
      turnLimit: options.turnLimit,
      middleTiles: options.middleTiles,
      turnOrder: options.turnOrder,
      order: gangs,
      tiles: [],
      rubble: [],
      goods: [],
      goodsSupply: pack.goodsTokens,
      goodsEaten: 0,
      boggarts: [],
      ooze: { square: 'A1', health: pack.ooze.health, seat: gangs.length < seats ? seats - 1 : null },
      declinedOoze: [],
      hands: gangs.map(() => []),
      actionDeck: chance.shuffle(allCopies(pack.actionCards)),
      playedThisRound: [],
      playedEarlier: [],
      tileDeck: chance.shuffle(allCopies(pack.tileCards)),
      tileCardsEaten: [],
      boostsUsed: [],
      round: null,
      oozeRound: null,
    },
  };
}

/** Each kind takes one rank of start squares, and the gangs rotate through the rows, so none has a head start (E4). */
function placeFigures(context: RuleContext): void {
  const { world, pack } = context;
  const starts = squaresMarked(sewerAt(context), TERRAIN.start).toSorted(
    (left, right) => columnOf(right) - columnOf(left),
  );
  const squaresPerRank = GANG_COLOURS.length;
  for (const seat of world.order) {
    pack.boggarts.forEach((kind, rank) => {
      const square = starts[rank * squaresPerRank + ((seat + rank) % squaresPerRank)];
      if (!square) throw new Error('The starter tile has too few start squares');
      world.boggarts.push(newBoggart(seat, kind, square, fromSupply(world, pack.startingGoods)));
    });
  }
  const [oozeStart] = squaresMarked(sewerAt(context), TERRAIN.oozeStart);
  if (!oozeStart) throw new Error('The starter tile has no square for the Ooze');
  world.ooze.square = oozeStart;

  if (!context.inForce.logsFiguresPlaced) return;
  const boggarts = world.boggarts.map(({ id, seat, kind, square, health, goods }) => ({
    id,
    seat,
    kind,
    square,
    health,
    goods,
  }));
  const { square, health, seat } = world.ooze;
  const table = {
    turnLimit: world.turnLimit,
    turnOrder: world.turnOrder,
    tilesToLay: tilesToLay(context),
    goodsSupply: world.goodsSupply,
    actionDeck: world.actionDeck.length,
    tileDeck: world.tileDeck.length,
  };
  context.emit({ type: 'escape.figures-placed', boggarts, ooze: { square, health, seat }, table });
}

function rollInitiative(context: RuleContext): void {
  const { order } = context.world;
  const first = rollOff(order, (seat) => {
    const dice = rollDice(context, INITIATIVE_DICE);
    context.emit({ type: 'escape.initiative-rolled', seat, dice });
    return starsOf(dice);
  });
  context.world.order = clockwiseFrom(order, first);
  context.emit({ type: 'escape.initiative-won', seat: first, order: context.world.order });
}

export const setUp: RulesOf<'set-up'> = {
  advance(_frame, context) {
    const { pack, world, chance } = context;
    layTile(context, chance.roll(pack.tiles.starter), null);
    placeFigures(context);
    for (const faces of chance.shuffle(pack.tiles.middle).slice(0, OPENING_MIDDLE_TILES)) {
      layTile(context, chance.roll(faces), null);
    }
    for (const seat of world.order) drawCards(context, seat, pack.startingCards);
    rollInitiative(context);
    return done(beginTurn(context));
  },
};
