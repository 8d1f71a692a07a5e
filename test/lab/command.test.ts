import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { addLabCommands } from '../../src/cli/lab/command.js';
import { experimentFrom } from '../../src/cli/lab/flags.js';
import { simulateCommand } from '../../src/cli/lab/index.js';
import { UsageError } from '../../src/cli/usage-error.js';
import { changedPack } from './experiments.js';

const folder = mkdtempSync(join(tmpdir(), 'turnkeep-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const packFile = join(folder, 'pack.json');
writeFileSync(packFile, JSON.stringify(changedPack('escape', (pack) => Object.assign(pack, { name: 'Mine' })).pack));

it('prints nothing but JSON with --json, and writes the report', async () => {
  const report = join(folder, 'report.html');
  const flags = ['--games', '2', '--seats', '3', '--threads', '1', '--option', 'turnLimit=1', '--json'];
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const program = new Command().exitOverride();
  addLabCommands(program);

  await program.parseAsync(['simulate', 'escape', ...flags, '--against', packFile, '--report', report], {
    from: 'user',
  });

  expect(JSON.parse(printed.mock.calls.join('\n'))).toMatchObject({
    games: 2,
    actions: expect.any(Number),
    seconds: expect.any(Number),
    winRate: [0, 0, 0],
    length: { longest: 1 },
    against: { pack: { name: 'Mine' }, games: 2 },
  });
  expect(readFileSync(report, 'utf8')).toContain('Where boggarts die');
});

it('stops when interrupted, with 130 and no report', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const others = process.listeners('SIGINT');
  const ours = () => process.listeners('SIGINT').filter((listener) => !others.includes(listener));
  onTestFinished(() => {
    said.mockRestore();
    process.exitCode = undefined;
  });

  const runOptions = simulateCommand('escape', { games: '1000000', threads: '1', report: join(folder, 'never.html') });
  await vi.waitUntil(() => ours().length > 0, { timeout: 30_000 });
  ours()[0]('SIGINT');
  await runOptions;

  expect([process.exitCode, said.mock.calls]).toEqual([130, [['turnkeep: Interrupted, so there are no figures.']]]);
  expect(readdirSync(folder)).not.toContain('never.html');
});

it.each([
  [{}, ['steady', 'steady']],
  [{ seats: '3', bots: 'random' }, ['random', 'random', 'random']],
  [{ bots: 'Steady, random,steady' }, ['steady', 'random', 'steady']],
])('seats the bots for %j', async (flags, bots) => {
  expect(await experimentFrom('escape', flags)).toMatchObject({ bots, games: 1000 });
});

// So many games would never finish, so each refusal is known to come before them.
it.each([
  ['chess', {}, 'There is no game called chess'],
  ['escape', { games: '0' }, '--games must be a whole number'],
  ['escape', { games: '1e3' }, '--games must be a whole number'],
  ['escape', { seats: '5' }, '--seats must be a whole number from 1 to 4'],
  ['escape', { threads: '0' }, '--threads must be a whole number'],
  ['escape', { bots: 'steady,' }, '--bots has no level called ""'],
  ['escape', { bots: 'steady,random', seats: '3' }, '--bots names 2 levels, but --seats is 3'],
  ['escape', { bots: Array(5).fill('random').join() }, 'has from 1 to 4 seats'],
  ['escape', { seed: '' }, '--seed'],
  ['escape', { option: ['turnLimit=0'] }, '--option turnLimit'],
  ['dungeon', { option: ['adventurers=knight,bard'] }, '--option adventurers must be among'],
  ['escape', { pack: '' }, '--pack needs the name of a file'],
  ['escape', { report: join(folder, 'none', 'report.html') }, 'its folder does not exist'],
  ['escape', { report: folder }, 'it is a folder'],
  ['escape', { report: packFile, pack: packFile }, 'it would overwrite the pack'],
])('refuses wrong usage %#', async (game, flags, reason) => {
  const refusal = await simulateCommand(game, { games: '100000000', ...flags }).catch((error) => error);

  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toContain(reason);
});
