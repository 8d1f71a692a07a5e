import { describe, expect, it } from 'vitest';
import { showMenu } from '../../src/cli/play/display.js';
import { parseLink } from '../../src/cli/play/link.js';
import { parsePlayOptions } from '../../src/cli/play/options.js';
import { createScreen, stripControls } from '../../src/cli/play/screen.js';
import { UsageError } from '../../src/cli/usage-error.js';
import { FIRST_CHOICES, start } from './play-terminal.js';

const ESC = '\x1b';
const escapeGame = (terminal?) => start('escape', { seed: 'a', name: 'Ada' }, terminal);
const after = (output, typed) => output.slice(output.lastIndexOf(`> ${typed}\n`));

describe('with no server', () => {
  it.each([
    ['escape', 'turnLimit=3'],
    ['dungeon', 'roundLimit=3'],
  ])('plays %s to its end, the same way for the same seed', async (ruleset, limit) => {
    const whole = () => start(ruleset, { seed: 'a', seats: '3', option: [limit] }).finish(...FIRST_CHOICES);
    const output = await whole();

    expect(output).toMatch(/\* Steady bot 2.*\n[\s\S]*\nGame over\. .+\n$/);
    expect(await whole()).toBe(output);
  });

  it('plays the game of a pack file, and names the lines of one with faults', async () => {
    const pack = 'examples/packs/mushroom-caves.yaml';

    expect(await start(undefined, { pack, option: ['adventurers=forager,knight'] }).finish()).toMatch(/Forager/);
    await expect(start('escape', { pack }).finish()).rejects.toThrow(/has 1 fault:\n.*mushroom-caves\.yaml:\d+: /);
  });

  it("gives a hint that makes no move, and stops a chain at a strong bot's turn, as a server does", async () => {
    const client = start('escape', { seed: 'a', bots: 'strong' });
    client.type('hint');
    const [, command] = await client.prints(/> hint\nThe strong bot would play `(roll \w+)`/);

    const output = await client.finish(`${command}; end; roll brute; fly; end`);

    expect(output).toMatch(/\* Strong bot.* rolls[\s\S]*Stopped at `roll brute`.*waiting on Strong bot/);
    expect(output).not.toContain("Player's Brute rolls");
  });

  it('shows the events, the board, the hand, the prompt and the menu, in that order', async () => {
    expect(await escapeGame().finish()).toMatch(
      /\* The game begins\.[\s\S]*Turn 1 of 50[\s\S]*Your hand:\n {2}- Dodge: Play this when about[\s\S]*\n {2}1\. roll scavenger/,
    );
  });

  it('takes a number, a command, and a chain that starts with either', async () => {
    const [byNumber, byCommand, chained, mixed] = await Promise.all(
      [['1', '1'], ['ro sca', 'W'], ['roll scavenger; west'], ['1; west']].map((lines) =>
        escapeGame().finish(...lines),
      ),
    );
    for (const output of [byNumber, byCommand, chained, mixed]) expect(output).toContain("Ada's Scavenger moves to B6");
  });

  it('takes a list, and plays nothing of a quote that is pasted line by line', async () => {
    const pasted = [
      '>>> end',
      'roll brute',
      'menu',
      '> roll brute',
      '[quote=Ben]',
      'roll sprinter',
      '[/quote]',
      '1, then **west**.',
    ];
    const output = await escapeGame().finish(...pasted);

    expect(output).toMatch(/only quoted[\s\S]*not closed[\s\S]*Ada's Scavenger moves to B6/);
    expect(output).not.toMatch(/Ada's (Brute|Sprinter) rolls/);
  });

  it.each([
    ['xyzzy', 'You can: roll scavenger'],
    ['roll', 'That could mean: roll scavenger'],
    ['0', 'Choose a number from 1 to'],
    ['99', 'Choose a number from 1 to'],
    ['1; 1', 'Only the first step of a chain can be a number'],
    ['undo', 'There is no move to take back'],
    ['say', 'Put your words after `say`'],
    ['constructor', 'You can: roll scavenger'],
  ])('explains why `%s` is refused, and continues', async (typed, reason) => {
    const output = await escapeGame().finish(typed, 'roll scavenger');

    expect(after(output, typed).split('\n')[1]).toContain(reason);
    expect(after(output, 'roll scavenger')).toContain("Spend the Scavenger's dice");
  });

  it('keeps what a chain did before it stopped', async () => {
    const output = await escapeGame().finish('1; west; xyzzy; end');
    expect(output).toMatch(/moves to B6[\s\S]*Scavenger's dice: critical, blank\n[\s\S]*Stopped at `xyzzy`/);
  });

  it('takes back steps one by one, but not a roll', async () => {
    const output = await escapeGame().finish('1; west; west', 'undo', 'undo', 'undo');
    const squares = [...output.matchAll(/rS Scavenger (\w+)/g)].map(([, square]) => square);

    expect(squares).toEqual(['B5', 'B7', 'B6', 'B5']);
    expect(after(output, 'undo')).toContain('There is no move to take back');
  });

  it('answers help, board and say, and reads nothing after quit', async () => {
    const output = await escapeGame().finish('help', 'BOARD', 'say hello; all', 'quit', '1');

    expect(after(output, 'help')).toContain('say TEXT');
    expect(after(output, 'BOARD')).toContain('Turn 1 of 50');
    expect(output).toMatch(/\* Ada says: hello; all\n> quit\n$/);
  });

  it('plays a last line that has no line break, and reads CRLF as one', async () => {
    const client = escapeGame();
    client.stdin.end('1\r\nwest');
    await client.ended;
    expect(client.output.match(/^> .*/gm)).toEqual(['> 1', '> west']);
  });
});

describe('the terminal', () => {
  const bold = `${ESC}[1m`;

  it('gets colour unless NO_COLOR is set, and a pipe gets no escape at all', async () => {
    expect(await escapeGame({ isTTY: true }).finish('quit')).toContain(bold);
    expect(await escapeGame({ isTTY: true, env: { NO_COLOR: '1' } }).finish('quit')).not.toContain(bold);
    expect(await escapeGame({ isTTY: true, env: { TERM: 'dumb' } }).finish('quit')).not.toContain(ESC);
    expect(await escapeGame().finish('1')).not.toContain(ESC);
  });

  it('breaks long labels at spaces to fit its width', async () => {
    const output = await start('dungeon', { seed: 'a' }, { columns: 70 }).finish();
    const menu = output.slice(output.indexOf('Choose your adventurer'));

    expect(menu.split('\n').filter((line) => line.length > 70)).toEqual([]);
    expect(menu.replace(/\s+/g, ' ')).toContain('Shield Wall. It gives +1 when you assist.');
  });

  it('prints a long menu in columns, and labels it when asked', () => {
    const legal = Array.from({ length: 13 }, (_, index) => ({ command: `move C${index + 1}`, label: 'Step' }));
    const menu = (withLabels) => {
      const lines = [];
      showMenu(
        createScreen({ columns: 30 }, {}, (line) => lines.push(line.trim())),
        { prompt: { text: 'Go' }, legal },
        withLabels,
      );
      return lines;
    };

    expect(menu(false)).toEqual(expect.arrayContaining(['1. move C1    8. move C8', '7. move C7']));
    expect(menu(true).at(-1)).toBe('13. move C13  Step');
  });

  it('exits with 130 on the Ctrl-C key', async () => {
    const client = escapeGame({ isTTY: true });
    await client.prints(/`quit`/);
    client.stdin.write('ro\x03');
    await client.ended;
    expect(client.exitCode).toBe(130);
  });

  it('is sent no control characters', () => {
    expect(stripControls(`${ESC}[2JZoë${ESC}]0;title\x07\u202e\x9b31m\x08\n* won 🎲`)).toBe('Zoë * won 🎲');
  });
});

describe('the command line', () => {
  const server = 'http://127.0.0.1:3000';

  it.each([
    ['chess', {}, 'There is no game called chess. Try: escape, dungeon.'],
    ['escape', { seats: '5' }, '--seats must be a whole number from 1 to 4.'],
    ['escape', { bots: 'clever' }, '--bots must be one of: random, steady, strong.'],
    ['escape', { pack: '-' }, '--pack must name a file.'],
    [undefined, { server, game: 'abc', pack: 'mine.yaml' }, '--pack is only for a new game.'],
    ['escape', { name: ' ' }, '--name must be one line of text'],
    ['escape', { seed: '' }, '--seed must not be empty.'],
    ['escape', { option: ['middleTiles'] }, '--option takes key=value'],
    ['escape', { option: ['middleTiles=9'] }, '--option middleTiles must be at most 7.'],
    ['escape', { option: ['tiles=4'] }, '--option tiles is not a known field (known: oozePlayer,'],
    ['escape', { seats: '1', option: ['oozePlayer=true'] }, '--option oozePlayer needs at least two seats'],
    ['dungeon', { option: ['adventurers=knight'] }, '--option adventurers must be chosen for every seat, or for none.'],
    ['escape', { registrationKey: 'key' }, '--registration-key needs --server.'],
    ['escape', { server: 'localhost:3000' }, "is not a server's address"],
    ['escape', { server, seats: '2', open: '2' }, '--open must be less than --seats'],
    ['escape', { server, invite: 'abc' }, '--invite needs --game.'],
    ['escape', { server, token: 'two words' }, '--token does not hold a token.'],
    [undefined, { server, game: 'abc', seed: 'a' }, '--seed is only for a new game.'],
    [undefined, { server, game: '../me' }, "is not a game's id"],
    ['http://127.0.0.1:3001/play/#/games/abc', { server }, 'Two servers are given'],
  ])('refuses %s with %j', async (argument, flags, message) => {
    await expect(parsePlayOptions(argument, flags, {})).rejects.toThrow(UsageError);
    await expect(parsePlayOptions(argument, flags, {})).rejects.toThrow(message);
  });

  it('asks for the seats and options that the flags give', async () => {
    const flags = { server, seats: '3', open: '1', bots: 'random', option: ['roundLimit=9', 'randomAdventurers=true'] };
    expect((await parsePlayOptions('dungeon', flags, {})).game.request).toEqual({
      ruleset: 'dungeon',
      seats: [{ kind: 'me' }, { kind: 'open' }, { kind: 'bot', level: 'random' }],
      options: { roundLimit: 9, randomAdventurers: true },
    });
  });

  it.each([
    [`${server}/`, { server }],
    [`${server}/v1`, { server }],
    [`${server}/play/#/games/abc`, { server, gameId: 'abc' }],
    [`${server}/play/#/games/abc/join/def.`, { server, gameId: 'abc', invite: 'def' }],
    [`${server}/play/#/games/abc/join/`, { server, gameId: 'abc' }],
    [`${server}/keep/play/#/games/abc?x=1&invite=def`, { server: `${server}/keep`, gameId: 'abc', invite: 'def' }],
  ])('reads the link %s', (link, parts) => {
    expect(parseLink(link)).toEqual(parts);
  });
});
