/** Declares `turnkeep simulate`. */
import type { Command } from 'commander';
import { optionFlag } from '../option-flag.js';

const EXAMPLES = `
Examples:
  turnkeep simulate escape --games 2000 --seats 3 --report escape.html
  turnkeep simulate escape --bots steady,random --rotate --json
  turnkeep simulate dungeon --seats 4 --against my-cards.yaml
  turnkeep simulate escape --seats 3 --by-post

\`turnkeep play --help\` lists each game's options.`;

export function addLabCommands(program: Command): void {
  program
    .command('simulate')
    .summary('have bots play many games, and report on balance')
    .description('Have bots play many games on every core, and report win rates, deaths and the use of each card.')
    .argument('<game>', 'the game to play, such as escape or dungeon')
    .option('--games <count>', 'how many games to play (default: 1000)')
    .option('--seats <count>', 'how many bots play (default: 2, or one for each level in --bots)')
    .option('--bots <levels>', 'random, steady or strong; or one for each seat, with commas (default: steady)')
    .option('--rotate', 'rotate the bots by one seat after each game')
    .option('--by-post', 'every seat looks in once a day; --bots may then say planner, which is its default')
    .option('--pack <file>', 'play with this pack (default: the built-in one)')
    .option('--against <file>', 'play the same seeds with this pack too, and compare the two')
    .option('--seed <text>', 'the same seed gives the same figures (default: lab)')
    .addOption(optionFlag())
    .option('--threads <count>', 'how many games to play at once (default: one for each core)')
    .option('--json', 'print the figures as JSON')
    .option('--report <file>', 'also write an HTML page with charts and maps')
    .addHelpText('after', EXAMPLES)
    .action(async (game, flags) => (await import('./index.js')).simulateCommand(game, flags));
}
