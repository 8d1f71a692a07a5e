/** Declares the admin commands: `db`, `player`, `game`, `series` and `mail`. */
import { type Command, Option } from 'commander';
import type { TaskName } from './tasks.js';

const WHICH_DATABASE = '\nIt uses DATABASE_URL, or else DATA_DIR, as `turnkeep serve` does.';
const CONFIRM = 'confirm; without this, it only prints what it would do';

/** Declares a command that works while a server runs, on either database. */
function addTask(group: Command, name: TaskName, description: string): Command {
  const command = group
    .command(name.slice(group.name().length + 1))
    .description(description)
    .addHelpText('after', `${WHICH_DATABASE} The server may keep running.`);
  return command.action(async () =>
    (await import('./run.js')).run({ name, args: command.args, flags: command.opts() }),
  );
}

/** Its first argument is an id. */
function addTaskOnId(group: Command, name: TaskName, description: string): Command {
  return addTask(group, name, description).argument('<id>', `as \`turnkeep ${group.name()} find\` shows it`);
}

function addPlayerCommands(player: Command): void {
  addTask(player, 'player find', 'list the players that match, with their ids').argument(
    '<text>',
    "part of a name, or the whole of a player's id, a sub-player's key or a game's id",
  );
  addTaskOnId(player, 'player rename', "change a player's name in every game").argument('<name>', 'the new name');
  addTaskOnId(player, 'player suspend', 'refuse every request of a player and its sub-players');
  addTaskOnId(player, 'player unsuspend', 'end a suspension');
  addTaskOnId(player, 'player remove', "remove a player and their data, and keep other people's games").option(
    '--yes',
    CONFIRM,
  );
}

function addGameCommands(game: Command): void {
  const visibility = new Option('--visibility <visibility>', 'who can see it (default: it stays private)');
  addTask(game, 'game find', 'list the games that match, newest first, with their ids').argument(
    '<text>',
    'part of a name, or the whole id of a game, a player or a series',
  );
  addTaskOnId(game, 'game rename', "change a game's name").argument('<name>', 'the new name');
  addTaskOnId(game, 'game hide', 'make a game private, so that its host cannot undo it');
  addTaskOnId(game, 'game unhide', 'undo `hide`').addOption(visibility.choices(['private', 'unlisted', 'public']));
  addTaskOnId(game, 'game delete', 'delete a game for everyone').option('--yes', CONFIRM);
  addTaskOnId(game, 'game messages', "list a game's table talk, with each message's number and author");
  addTaskOnId(game, 'game remove-message', "replace one message's text with (removed)")
    .argument('<number>', 'as `turnkeep game messages` shows it')
    .option('--yes', CONFIRM);
}

function addSeriesCommands(series: Command): void {
  addTask(series, 'series find', 'list the series that match, newest first, with their ids').argument(
    '<text>',
    'part of a name, or the whole id of a series, its creator or one of its games',
  );
  addTaskOnId(series, 'series rename', "change a series' name").argument('<name>', 'the new name');
}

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

  addPlayerCommands(program.command('player').description('find, rename, suspend or remove a player'));
  addGameCommands(program.command('game').description('find, rename, hide or delete a game, or remove a message'));
  addSeriesCommands(program.command('series').description('find or rename a series'));

  program
    .command('mail')
    .description('check the mail settings')
    .command('test')
    .description('send a test mail, and check that replies can arrive')
    .argument('<address>', 'where to send it')
    .addHelpText('after', '\nIt uses SMTP_URL, MAIL_FROM and IMAP_URL, as `turnkeep serve` does.')
    .action(async (address) => (await import('./mail.js')).testMail(address));
}
