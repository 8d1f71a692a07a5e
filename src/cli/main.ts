#!/usr/bin/env node
/** The `turnkeep` command. */
import { Command, CommanderError } from 'commander';
import { version } from '../version.js';
import { addAdminCommands } from './admin/command.js';
import { EXIT } from './exit-codes.js';
import { addLabCommands } from './lab/command.js';
import { optionFlag } from './option-flag.js';
import { addPackCommands } from './pack/command.js';
import { UsageError } from './usage-error.js';

const SETTINGS_HELP = `
Settings come from the environment, or from a .env file:
  PORT, HOST        where to listen (3000, 127.0.0.1)
  DATABASE_URL      a PostgreSQL server, 15 or later
  DATA_DIR          the embedded database's folder, used without DATABASE_URL (./data)
  PUBLIC_URL        the URL that clients use, with any path prefix
  LOG_LEVEL         silent, fatal, error, warn, info, debug or trace (info)
  TRUST_PROXY       true, or the proxies' addresses, comma-separated (false)
  RATE_LIMIT        requests a minute for each caller; 0 turns rate limits off (600)
  REGISTRATION_KEY  if set, required to create a player
  WEBHOOK_ALLOW_PRIVATE
                    true allows hooks to http:// URLs and private networks (false)
  SMTP_URL, MAIL_FROM
                    set both to send email, as in smtps://user:password@host
  IMAP_URL          the mailbox of MAIL_FROM, to read replies from
  DISCORD_APPLICATION_ID, DISCORD_PUBLIC_KEY, DISCORD_BOT_TOKEN
                    set all three to enable the Discord bot
  DISCORD_API_URL   the base URL of Discord's API (https://discord.com/api)`;

const program = new Command('turnkeep')
  .description('A referee for tabletop games over REST.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

program
  .command('serve')
  .description('serve the API')
  .addHelpText('after', SETTINGS_HELP)
  .action(async () => (await import('./serve.js')).serve());

// The manual lists the games' options, and loading the games would slow every other command.
const playManual = process.argv.includes('play') ? (await import('./play/manual.js')).MANUAL : '';

program
  .command('play')
  .summary('play in the terminal, against bots or on a server')
  .description('Play in the terminal: against bots with no server, or on a server with --server.')
  .argument('[game]', 'the game to start (see below), or a link to a game on a server')
  .option('--name <name>', 'your name at the table (default: Player)')
  .optionsGroup('A new game:')
  .option('--seats <count>', 'the number of players, including you (default: 2)')
  .option('--bots <level>', 'how the bots play: random, steady or strong (default: steady)')
  .option('--pack <file>', 'play with a custom pack, which also selects the game')
  .option('--seed <text>', 'the same seed and moves give the same game')
  .addOption(optionFlag())
  .optionsGroup('On a server:')
  .option('--server <url>', "the server's address, or a link to a game on it")
  .option('--open <count>', 'leave seats of a new game open for other players, and print the invite')
  .option('--game <id>', 'resume this game if you have a seat, join it if you may, or else watch')
  .option('--invite <invite>', 'the invite that lets you join')
  .option('--watch', 'watch without taking an open seat')
  .option('--list', 'list your open games, nearest deadline first')
  .option('--token <token>', 'your token; without one, a new player is registered')
  .option('--registration-key <key>', 'for a server that needs one to register')
  .addHelpText('after', playManual)
  .action(async (game, flags) => (await import('./play/index.js')).play(game, flags));

program
  .command('verify')
  .description('check every roll, shuffle and action of an exported game, with no server')
  .argument('<file>', 'the response of GET /v1/games/{id}/export, or - for standard input')
  .option('--seed-hash <hash>', 'the seedHash that the game showed while it was being played')
  .addHelpText('after', '\nExits with 0 if the record is valid. Otherwise prints the first error and exits with 1.')
  .action(async (file, options) => (await import('./verify.js')).verify(file, options));

addPackCommands(program);
addLabCommands(program);
addAdminCommands(program);

program
  .command('discord')
  .description('set up the Discord bot')
  .command('register')
  .description('install the /turnkeep command, and print the link that adds the bot to a server')
  .addHelpText('after', '\nNeeds DISCORD_APPLICATION_ID and DISCORD_BOT_TOKEN, from the environment or a .env file.')
  .action(async () => (await import('./discord.js')).register());

// A reader that closes the pipe early, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`turnkeep: Cannot write the output: ${error.message}`);
  process.exit(EXIT.failure);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help or version that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    console.error(`turnkeep: ${error instanceof Error ? error.message : error}`);
    process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.failure;
  }
}
