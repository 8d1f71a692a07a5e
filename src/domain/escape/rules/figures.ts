/** Queries about who and what is where. Nothing here changes the world. */
import type { Seat } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { OOZE } from '../names.js';
import type { BoggartKind } from '../pack/schema.js';
import { type Sewer, type Square, sewerOf } from '../sewer.js';
import type { Boggart, MoveStamp, Round, World } from '../state.js';
import type { Position } from '../types.js';

export const sewerAt = ({ pack, world }: Position): Sewer => sewerOf(pack, world.tiles);
export const kindOf = ({ pack }: Position, boggart: Boggart): BoggartKind => byId(pack.boggarts, boggart.kind);
export const boggartNamed = (world: World, id: string): Boggart => byId(world.boggarts, id);
export const isRunning = (boggart: Boggart): boolean => boggart.status === 'running';
export const runners = (world: World): Boggart[] => world.boggarts.filter(isRunning);
export const gangOf = (world: World, seat: Seat): Boggart[] =>
  world.boggarts.filter((boggart) => boggart.seat === seat);
export const handOf = (world: World, seat: Seat): string[] => world.hands[seat] ?? [];
export const oozeLives = (world: World): boolean => world.ooze.health > 0;

export function boggartAt(world: World, square: Square): Boggart | undefined {
  return world.boggarts.find((boggart) => boggart.square === square && isRunning(boggart));
}

/** The id of the boggart or Ooze on a square. */
export function figureAt(world: World, square: Square): string | undefined {
  return oozeLives(world) && world.ooze.square === square ? OOZE : boggartAt(world, square)?.id;
}

export const isFree = (world: World, square: Square): boolean => figureAt(world, square) === undefined;
export const rubbleAt = (world: World, square: Square) => world.rubble.find((rubble) => rubble.square === square);
export const goodsAt = (world: World, square: Square): number =>
  world.goods.find((pile) => pile.square === square)?.count ?? 0;

export const stampOf = ({ id, moves }: Boggart): MoveStamp => ({ boggart: id, moves });

/** The boggart, unless it has moved or died since the stamp was taken (E13, E24). */
export function unmovedSince(world: World, stamp: MoveStamp): Boggart | undefined {
  const boggart = boggartNamed(world, stamp.boggart);
  return isRunning(boggart) && boggart.moves === stamp.moves ? boggart : undefined;
}

export function currentRound(world: World): Round {
  if (!world.round) throw new Error('No boggart is taking its round');
  return world.round;
}

/** Whether another seat is playing, so that standing orders may answer for this one. */
export function isOutOfTurn({ world, stack }: Position, seat: Seat): boolean {
  if (world.round) return boggartNamed(world, world.round.boggart).seat !== seat;
  return !stack.some((frame) => frame.kind === 'pick' && frame.seat === seat);
}
