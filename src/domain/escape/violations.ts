/** The invariants that must hold between moves in a game of Escape!. */
import { allCopies, distinct, miscounted } from '../shared/deck.js';
import { sum } from '../shared/ranking.js';
import { isRunning, kindOf, oozeLives, runners, sewerAt } from './rules/figures.js';
import { isExit, isLaid } from './sewer.js';
import type { Boggart } from './state.js';
import type { Position } from './types.js';

function boggartViolations(position: Position, boggart: Boggart): string[] {
  const { health, maxShields, maxGoods } = kindOf(position, boggart);
  const within = (value: number, low: number, high: number) => Number.isInteger(value) && value >= low && value <= high;
  const isAlive = isRunning(boggart) || boggart.status === 'escaped';
  // A boggart pushed onto the exit leaves when its landing is resolved, which may be waiting behind another's.
  const isLanding = position.stack.some((frame) => frame.kind === 'land' && frame.who.boggart === boggart.id);
  const faults = [
    !within(boggart.health, isAlive ? 1 : 0, isAlive ? health : 0) && `${boggart.health} health`,
    !within(boggart.shields, 0, maxShields) && `${boggart.shields} shields`,
    !within(boggart.goods, 0, maxGoods ?? position.pack.goodsTokens) && `${boggart.goods} goods`,
    isRunning(boggart) && !isLanding && isExit(sewerAt(position), boggart.square) && 'not left by the exit',
  ];
  return faults.filter(Boolean).map((fault) => `${boggart.id} has ${fault}`);
}

export function violations(position: Position): string[] {
  const { world, pack } = position;
  const sewer = sewerAt(position);
  const squares = [
    ...runners(world).map((boggart) => boggart.square),
    ...(oozeLives(world) ? [world.ooze.square] : []),
  ];
  const actionCards = [...world.actionDeck, ...world.hands.flat(), ...world.playedThisRound, ...world.playedEarlier];
  const tileCards = [...world.tileDeck, ...world.tileCardsEaten, ...world.rubble.flatMap(({ card }) => card ?? [])];
  const goods =
    world.goodsSupply +
    world.goodsEaten +
    sum(world.goods.map((pile) => pile.count)) +
    sum(world.boggarts.map((boggart) => boggart.goods));

  return [
    ...miscounted(allCopies(pack.actionCards), actionCards),
    ...miscounted(allCopies(pack.tileCards), tileCards),
    ...world.boggarts.flatMap((boggart) => boggartViolations(position, boggart)),
    ...squares.filter((square) => !isLaid(sewer, square)).map((square) => `a figure is off the floor at ${square}`),
    ...(distinct(squares).length < squares.length ? ['two figures share a square'] : []),
    ...(isExit(sewer, world.ooze.square) ? ['the Ooze is in the exit'] : []),
    ...(goods === pack.goodsTokens ? [] : [`${goods} goods tokens, not ${pack.goodsTokens}`]),
    ...(world.turn > world.turnLimit ? ['the turn limit has passed'] : []),
  ];
}
