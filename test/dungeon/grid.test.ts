import { expect, it } from 'vitest';
import { areaAround, MAX_CACHED_CELLS, offsetOf } from '../../src/domain/dungeon/grid.js';

it('bounds its cache of cells', () => {
  const picture = ['@', 'x'];
  const ask = (cell) => [offsetOf(cell), areaAround(picture, cell, 0)];
  const first = ask('S4');

  for (let east = 1; east <= MAX_CACHED_CELLS; east++) ask(`N900E${east}`);

  const again = ask('S4');
  expect(again).toEqual([{ east: 0, south: 4 }, ['S5']]);
  for (const [index, answer] of again.entries()) expect(answer).not.toBe(first[index]);
});
