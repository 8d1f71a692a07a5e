/** Declares `turnkeep pack`. */
import type { Command } from 'commander';

const GAME = 'the id of a game, such as escape or dungeon';

export function addPackCommands(program: Command): void {
  const pack = program.command('pack').description('write and check your own cards and tiles');

  pack
    .command('export')
    .description("print a game's built-in pack as YAML, to edit")
    .argument('<game>', GAME)
    .action(async (game) => (await import('./actions.js')).exportPack(game));

  pack
    .command('check')
    .description('list every fault of a pack, with its line and a likely fix')
    .argument('<file>', 'YAML or JSON, or - for standard input')
    .option('--ruleset <game>', 'the game that it must be for (default: detected from the file)')
    .addHelpText('after', '\nExits with 0 if the pack can be played, even with warnings, and otherwise with 1.')
    .action(async (file, options) => (await import('./actions.js')).check(file, options));

  pack
    .command('schema')
    .description("print the JSON Schema of a game's pack files, for an editor")
    .argument('<game>', GAME)
    .action(async (game) => (await import('./actions.js')).printSchema(game));
}
