import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { runScript } from '../support/process.js';

const api = useApi();

it('the example for other chat systems seats two users and takes their typed moves, in under 80 lines', async () => {
  const example = runScript('examples/chat.ts', [api.url]);

  example.child.stdin.end(
    ['ada: !look', 'ada: !new dungeon 2', 'ben: !join', 'ben: knight', 'ada: knight', 'ben: !look'].join('\n'),
  );

  expect(await example.exited, example.output).toBe(0);
  expect(example.output.match(/^\(to \w+\) .{12}/gm).map((line) => line.trim())).toEqual([
    '(to ada) Start a game',
    '(to ada) Your cards:',
    '(to ben) Your cards:',
    '(to ben) The game is',
    '(to ada) Your cards:',
    '(to ben) Choose your',
  ]);
  expect(readFileSync('examples/chat.ts', 'utf8').split('\n').length).toBeLessThan(80);
});

it('the example lists goals, and plays one as a whole turn', async () => {
  const example = runScript('examples/chat.ts', [api.url]);

  example.child.stdin.end(['ada: !new escape 1', 'ada: !goals', 'ada: stay with brute'].join('\n'));

  expect(await example.exited, example.output).toBe(0);
  expect(example.output).toMatch(/\(to ada\) Your goals: .*stay with brute[\s\S]*Brute .* done/);
});
