#!/usr/bin/env node
/** The `turnkeep` command. */
import { Command } from 'commander';
import { version } from '../version.js';

const SETTINGS_HELP = `
Settings come from the environment, or from a .env file:
  PORT, HOST        where to listen (3000, 127.0.0.1)
  DATABASE_URL      a PostgreSQL server, 15 or later
  DATA_DIR          without one, the embedded database's folder (./data)
  PUBLIC_URL        the address that clients use
  LOG_LEVEL         silent, fatal, error, warn, info, debug or trace (info)
  TRUST_PROXY       true, or the proxies' addresses with commas (false)
  RATE_LIMIT        requests a minute for each caller; 0 is no limit (600)
  REGISTRATION_KEY  if set, needed to create a player
  WEBHOOK_ALLOW_PRIVATE
                    true lets hooks use plain HTTP and private addresses (false)`;

const program = new Command('turnkeep').description('A referee for tabletop games over REST.').version(version);

program
  .command('serve')
  .description('serve the API')
  .addHelpText('after', SETTINGS_HELP)
  .action(async () => (await import('./serve.js')).serve());

program
  .command('verify')
  .description('check every roll, shuffle and action of an exported game, with no server')
  .argument('<file>', 'the reply of GET /v1/games/{id}/export, or - for standard input')
  .option('--seed-hash <hash>', 'the seedHash that the game showed while it was played')
  .addHelpText('after', '\nExits with 0 if the record is sound, and otherwise with 1 and the first fault.')
  .action(async (file, options) => (await import('./verify.js')).verify(file, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`turnkeep: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
