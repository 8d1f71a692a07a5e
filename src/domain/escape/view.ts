/** What one viewer sees. Built field by field, so that a new field of the state stays hidden until it is added here. */

import { memoize } from '../engine/memoize.js';
import type { Viewer } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import { GANG_COLOURS } from './options.js';
import { cardView } from './pack/text.js';
import { scoreOf, swallowedCount } from './rules/ending.js';
import { boggartAt, currentRound, handOf, isRunning, oozeLives, sewerAt } from './rules/figures.js';
import { stepsLeft } from './rules/ooze.js';
import { tilesToLay } from './rules/tiles.js';
import type { Boggart, Round } from './state.js';
import type { Position } from './types.js';
import type { BoggartView, View } from './view-schema.js';

const shownCard = memoize(cardView);

function boggartView(boggart: Boggart): BoggartView {
  const { id, seat, kind, status, health, shields, goods, hasGone, stuck, slowed, slowedNext } = boggart;
  const square = isRunning(boggart) ? boggart.square : null;
  return { id, seat, kind, status, square, health, shields, goods, hasGone, stuck, slowed, slowedNext };
}

function roundView({ boggart, dice, midStride, freeSteps, diagonals, extraDamage, reach }: Round): View['round'] {
  return { boggart, dice: [...dice], midStride, freeSteps, diagonals, extraDamage, reach };
}

function pendingView({ world, stack }: Position): View['pending'] {
  const frame = stack.at(-1);
  const plain = { damage: null, to: null };
  switch (frame?.kind) {
    case 'wound':
      return { kind: 'damage', boggart: frame.figure, damage: frame.damage, to: null };
    case 'push':
    case 'swallow': {
      const victim = boggartAt(world, frame.square);
      return victim
        ? { kind: frame.kind, boggart: victim.id, damage: null, to: 'to' in frame ? frame.to : null }
        : null;
    }
    case 'boost':
    case 'swap':
    case 'teleport':
    case 'decoy':
      return { kind: frame.kind, boggart: frame.boggart, ...plain };
    case 'lucky':
      return { kind: 'reroll', boggart: currentRound(world).boggart, ...plain };
    default:
      return null;
  }
}

export function view(position: Position, viewer: Viewer): View {
  const { world, pack } = position;
  const { ooze, round, oozeRound } = world;
  return {
    type: 'escape',
    turn: world.turn,
    turnLimit: world.turnLimit,
    turnOrder: world.turnOrder,
    order: [...world.order],
    tiles: [...world.tiles],
    tilesToLay: tilesToLay(position),
    rows: [...sewerAt(position).floorPlan],
    rubble: world.rubble.map(({ square, card }) => ({
      square,
      card: card ? { ...shownCard(byId(pack.tileCards, card)) } : null,
    })),
    goods: world.goods.map(({ square, count }) => ({ square, count })),
    goodsSupply: world.goodsSupply,
    boggarts: world.boggarts.map(boggartView),
    gangs: GANG_COLOURS.slice(0, world.hands.length).map((colour, seat) => {
      const { goods, boggarts } = scoreOf(world, seat);
      return { seat, colour, cards: handOf(world, seat).length, goodsOut: goods, boggartsOut: boggarts };
    }),
    ooze: {
      square: oozeLives(world) ? ooze.square : null,
      health: ooze.health,
      seat: ooze.seat,
      swallowed: swallowedCount(world),
    },
    round: round && roundView(round),
    oozeRound: oozeRound && { dice: [...oozeRound.dice], stepsLeft: stepsLeft(oozeRound) },
    pending: pendingView(position),
    hand: viewer === null ? [] : handOf(world, viewer).map((id) => ({ ...shownCard(byId(pack.actionCards, id)) })),
    actionDeck: world.actionDeck.length,
    played: [...world.playedEarlier, ...world.playedThisRound],
    tileDeck: world.tileDeck.length,
    tileCardsEaten: [...world.tileCardsEaten],
  };
}
