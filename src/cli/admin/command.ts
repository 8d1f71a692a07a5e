/** Declares the admin commands: `db` and `player`. */
import type { Command } from 'commander';

const WHICH_DATABASE = '\nIt uses DATABASE_URL, or else DATA_DIR, as `turnkeep serve` does.';

export function addAdminCommands(program: Command): void {
  const db = program.command('db').description('back up or restore the database');
  db.command('backup')
    .description('save the whole database to a file; a server on PostgreSQL may keep running')
    .argument('<file>', 'where to save it, such as turnkeep.backup')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', WHICH_DATABASE)
    .action(async (file, flags) => (await import('./backups.js')).backUpTo(file, flags));
  db.command('restore')
    .description('load a backup into a database that has no players')
    .argument('<file>', 'an automatic backup or one from `turnkeep db backup`, of this release or an earlier one')
    .addHelpText('after', WHICH_DATABASE)
    .action(async (file) => (await import('./backups.js')).restoreFrom(file));

  const player = program.command('player').description('find or remove a player');
  player
    .command('find')
    .description('list the players that match, with their ids')
    .argument('<text>', "part of a name, or the whole of a player's id, a sub-player's key or a game's id")
    .addHelpText('after', WHICH_DATABASE)
    .action(async (text) => (await import('./players.js')).find(text));
  player
    .command('remove')
    .description("remove a player and their data, and keep other people's games")
    .argument('<id>', 'as `turnkeep player find` shows it')
    .option('--yes', 'confirm; without this, it only prints what it would do')
    .addHelpText('after', WHICH_DATABASE)
    .action(async (id, flags) => (await import('./players.js')).remove(id, flags));
}
