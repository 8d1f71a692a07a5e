/** The parts of a generated pack that are grids of characters, which a schema alone cannot describe. */
import type { Pack, TileFace } from '../../src/domain/escape/pack/schema.js';
import { type Random, range } from './random-values.js';

type TileRole = keyof Pack['tiles'];

/** The area of a Shuffle Dungeons ward, monster or boss. */
export function randomArea({ number, happens, extremePercent }: Random, isBoss: boolean): string[] {
  const reach = number(1, 3);
  const indexes = range(2 * reach + 1);
  function mark(row: number, column: number): string {
    const distance = Math.abs(row - reach) + Math.abs(column - reach);
    if (distance === 0) return '@';
    const isNeeded = distance === 1 && (isBoss || row > reach);
    return isNeeded || happens(extremePercent + 15) ? 'x' : '.';
  }
  return indexes.map((row) => indexes.map((column) => mark(row, column)).join(''));
}

/** Escape! tiles that always connect: each open row runs the whole width, and other open squares touch such a row. */
export function randomTiles(random: Random, boggartKinds: number): Pack['tiles'] {
  const { number, happens, between, pick } = random;
  const height = number(3, 10);
  const openRows = range(height).map((row) => row === 1 || happens(40));
  const floor = () => (happens(random.extremePercent + 10) ? pick(['^', '^', '$']) : '.');

  function squaresOf(role: TileRole, row: number, width: number): string[] {
    const squares = range(width).map((column) => {
      const isInside = column > 0 && column < width - 1;
      const isAlcove = isInside && (openRows[row - 1] || openRows[row + 1]) && happens(50);
      return openRows[row] || isAlcove || (role === 'starter' && column > 0) ? floor() : '#';
    });
    if (role === 'exit' && row === 1) squares[0] = 'E';
    if (role === 'starter' && row < 3) squares.fill('s', 1, boggartKinds + 1);
    if (role === 'starter' && row === 1) {
      const oozeColumn = width > boggartKinds + 1 ? width - 1 : 0;
      squares[0] = '.';
      squares[oozeColumn] = 'O';
    }
    return squares;
  }

  function face(role: TileRole): TileFace {
    const width = role === 'starter' ? between(boggartKinds + 1, 10) : number(role === 'exit' ? 2 : 1, 10);
    const rows = range(height).map((row) => squaresOf(role, row, width).join(''));
    return { id: random.word(48, '-'), name: random.name(), rows };
  }

  const tile = (role: TileRole) => range(number(1, 4)).map(() => face(role));
  return { starter: tile('starter'), middle: range(number(2, 12)).map(() => tile('middle')), exit: tile('exit') };
}
