/** Reads each adventurer's last path and the last dice roll from the recent events. */
import type { Event, EventOf } from '../../domain/dungeon/events.js';
import type { Cell } from '../../domain/dungeon/grid.js';

export interface Move {
  seat: number;
  from: Cell;
  to: Cell;
  isWalked: boolean;
}

export type DiceRoll = Omit<EventOf<'dungeon.rolled'>, 'type'> & { won?: boolean };

/** Each adventurer's moves in the latest turn in which it moved. */
export function lastMoves(events: Event[]): Move[] {
  const cells = new Map<number, Cell>();
  const paths = new Map<number, { turn: number; moves: Move[] }>();
  let turn = 0;
  const addMove = (seat: number, from: Cell, to: Cell, isWalked: boolean) => {
    const path = paths.get(seat);
    const earlier = path?.turn === turn ? path.moves : [];
    paths.set(seat, { turn, moves: [...earlier, { seat, from, to, isWalked }] });
    cells.set(seat, to);
  };

  for (const event of events) {
    if (event.type === 'dungeon.turn-began') turn += 1;
    if (event.type === 'dungeon.arrived') cells.set(event.seat, event.cell);
    if (event.type === 'dungeon.moved' && event.how !== 'covered')
      addMove(event.seat, event.from, event.cell, event.how === 'walk');
    if (event.type === 'dungeon.shifted') {
      // Events from the first revision of the rules do not say who was carried.
      const riders = event.carried ?? [...cells].flatMap(([seat, cell]) => (cell === event.from ? [seat] : []));
      for (const seat of riders) addMove(seat, event.from, event.to, false);
    }
  }
  return [...paths.values()].flatMap(({ moves }) => moves);
}

export function lastDice(events: Event[]): DiceRoll | undefined {
  let thrown: DiceRoll | undefined;
  for (const event of events) {
    if (event.type === 'dungeon.rolled') thrown = { ...event };
    if (thrown && event.type === 'dungeon.roll-changed') Object.assign(thrown, event);
    if (thrown && event.type === 'dungeon.roll-settled') thrown.won = event.won;
  }
  return thrown;
}
