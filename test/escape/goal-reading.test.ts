import { describe, expect, it } from 'vitest';
import { planning } from './goal-scene.js';
import { BEN, BLANKS } from './scene.js';

// biome-ignore format: a picture
const PICTURE = [
  'E . $ . S s 1 . . .',
  'E # ^ . B b . . . O',
  'E . . . R . . . . .',
];
const settings = { turned: { C9: 'spike-trap' }, hands: [['burst-of-speed', 'swap-amulet', 'dodge']] };
const table = (changes = {}) => planning(PICTURE, { ...settings, ...changes });

describe('a typed goal', () => {
  const game = table();

  it.each([
    [
      'run brute to exit',
      [
        'run brute',
        'Brute, RUN!',
        'run my Brute for the exit',
        'move brute to the exit',
        'get the brute out',
        'run red brute',
        "run Ada's brute",
        'run bru',
        'run brute, no cards',
        'run brute avoiding rubble',
      ],
    ],
    [
      'run brute to exit over rubble with cards',
      ['run brute with cards through rubble', 'with cards, run brute over the rubble'],
    ],
    ['run brute until out', ['run brute all the way']],
    ['run brute to exit for 2 rounds', ['run brute for two turns']],
    ['send brute to A7', ['send brute a7', 'walk the brute to A 7', 'brute to A7', 'run brute to A7']],
    [
      'fetch A8 with brute',
      ['fetch goods with brute', 'brute: grab the goods at A8, then run', 'brute pick up the nearest goods'],
    ],
    ['fetch nearby goods with brute', ['brute loot nearby']],
    [
      'brute attack green scavenger',
      ["attack Ben's scavenger with my brute", 'send brute to fight A5', 'brute kill green scav'],
    ],
    ['brute attack green brute', ['attack brute with brute']],
    ['brute attack blue scavenger', ['attack Cy using brute']],
    ['brute attack ooze', ['fight the Ooze with the Brute']],
    ['stay with brute', ['brute stay', 'brute, stay put and take shields', 'shield up brute']],
  ])('reads as `%s`', (command, texts) => {
    for (const text of [command, ...texts]) expect(game.read(text), text).toMatchObject({ command, isGoal: true });
  });

  it.each([
    ['run for the exit', 'Say which boggart. You have `scavenger`, `brute` and `sprinter`.'],
    ['run goblin', 'You have no boggart called "goblin". You have `scavenger`, `brute` and `sprinter`.'],
    ['attack ooze with goblin', 'You have no boggart called "goblin". You have `scavenger`, `brute` and `sprinter`.'],
    ['run green brute', 'That figure is not yours. You have `scavenger`, `brute` and `sprinter`.'],
    ['do not run brute', '"do not" was not understood. Try `run brute to exit`.'],
    ['brute never attack ooze', '"never" was not understood. Try `brute attack ooze`.'],
    ['send brute to the moon', '"moon" was not understood. Try `send brute to C7`.'],
    ['send brute', 'Say where it goes, as in `send brute to C7` or `run brute to exit`.'],
    ['send brute to B9', 'B9 is a wall.'],
    ['send brute to F2', 'F2 is not a square: the laid tiles run from A1 to C11.'],
    ['send brute to B1', 'The Ooze is on B1.'],
    ['send brute to C9', 'C9 holds a trap (Spike Trap), which no goal enters. Use `move C9`.'],
    ['send brute to A7 then exit', 'Give one goal at a time: `send brute to A7; run brute to exit`.'],
    ['fetch A7 with brute', 'There are no goods at A7.'],
    ['brute attack sprinter', 'That is your own figure.'],
    ['brute attack scavenger', 'That could mean `green scavenger` and `blue scavenger`. Name one.'],
    [
      'brute attack dragon',
      'No figure is called "dragon". You can name `green scavenger`, `blue scavenger`, `green brute` and `ooze`.',
    ],
    ['stay with brute with cards', 'A boggart that stays does nothing else. Try `stay with brute`.'],
    ['run brute with cards without cards', 'That both allows and forbids cards.'],
    ['hunt green brute', "Only the Ooze's player hunts. A boggart attacks, as in `brute attack green sprinter`."],
  ])('refuses `%s`', (text, refused) => {
    expect(game.read(text)).toEqual({ refused });
  });

  it('refuses a figure that has left, and goods that cannot be carried', () => {
    const later = table({ boggarts: { R: { status: 'escaped' }, b: { status: 'escaped' }, B: { goods: 3 } } });

    expect(later.read('run sprinter').refused).toBe('Your Sprinter is no longer in the sewer.');
    expect(later.read('brute attack green brute').refused).toBe("Ben's Brute is no longer in the sewer.");
    expect(later.read('fetch A8 with brute').refused).toBe('Your Brute can carry no more goods.');
  });

  it("is not confused by a player's name", () => {
    const named = table({ names: ['Exit', 'Blue', 'Run DMC'] });

    expect(named.read('run brute to exit').command).toBe('run brute to exit');
    expect(named.read('brute attack blue scavenger').command).toBe('brute attack blue scavenger');
    expect(named.read('attack Run DMC with brute').command).toBe('brute attack blue scavenger');
  });

  it.each(['go', 'hit'])('is not confused by a kind of boggart called `%s`', (kind) => {
    const odd = table({ kinds: [kind], boggarts: { B: { kind, id: `red-${kind}` } }, dice: ['hit'], active: 'S' });

    expect(['move A7', 'move A7 hit'].map((text) => odd.read(text).label)).toEqual(['Step to A7', 'Step to A7']);
    expect(odd.read(`send ${kind} to A7`)).toMatchObject({ command: `send ${kind} to A7`, isGoal: true });
  });

  it("is a hunt for the Ooze's player", () => {
    const ooze = planning(['E S B O'], { options: { oozePlayer: true }, seat: BEN });

    expect(ooze.read("chase Ada's brute").command).toBe('hunt red brute');
    expect(ooze.read('hunt the closest boggart').command).toBe('hunt nearest');
    expect(ooze.read('run brute').refused).toBe('You play the Ooze, whose goal is `hunt`, as in `hunt nearest`.');
  });
});

describe('a queued command', () => {
  const game = table({ dice: ['hit', 'critical', 'shield'], active: 'B' });

  it('can be any that is on offer', () => {
    for (const command of game.commands()) expect(game.read(command), command).toMatchObject({ isGoal: false });
  });

  it.each([
    ['move brute', 'Roll for the Brute'],
    ['brute', 'Roll for the Brute'],
    ['run west', 'Step west'],
    ['mo we crit', 'Step west'],
    ['move A7 with shields', 'Step to A7'],
    ['attack green brute with crit', "Make one attack on Ben's Brute"],
    ['take shield', 'Take a shield token'],
    ['stay', "Give up a critical's second step"],
    ['burst', 'Play Burst of Speed'],
    ['play swap brute', 'Play Magic Amulet (swap) for the Brute'],
    ['lay hoard', 'Lay the Hoard'],
  ])('`%s` stays a single action', (command, label) => {
    expect(game.read(command)).toEqual({ command, label, isGoal: false });
  });

  it.each([
    [
      'frobnicate',
      'That is neither a goal nor a command. Try `run scavenger to exit`, `send scavenger to C7` or `roll scavenger`.',
    ],
    ['play fireball', 'There is no such card.'],
    ['play lucky', 'You do not hold Lucky.'],
    ['move B9', 'B9 is a wall, or is not on the board.'],
    ['block', 'A plan does not answer threats: you or your standing orders do.'],
  ])('refuses `%s`', (text, refused) => {
    expect(game.read(text)).toEqual({ refused });
  });

  it('may play a card that an earlier step could draw, but never a reaction', () => {
    expect(game.read('play lucky', false).label).toBe('Play Lucky');
    const noRubble = planning(['E . S'], { arrange: (world) => Object.assign(world, { middleTiles: -1 }) });
    expect(noRubble.read('play lucky', false)).toEqual({ refused: 'You do not hold Lucky.' });
    expect(game.read('play dodge', false).refused).toMatch(/A plan does not answer threats/);
  });
});

describe('the goals on offer', () => {
  const game = table();
  const offers = game.goals();
  const offer = (command) => offers.find((other) => other.command === command);

  it('each read back as themselves', () => {
    for (const { group, boardOnly, ...wording } of offers)
      expect(game.read(wording.command)).toEqual({ ...wording, isGoal: true });
  });

  it('make a short menu, with the squares left to the board', () => {
    const listed = offers.filter(({ boardOnly }) => !boardOnly);

    expect(listed.length).toBeLessThanOrEqual(21);
    expect(listed.filter(({ command }) => command.startsWith('send'))).toEqual([]);
    expect(offer('send brute to A9')).toEqual({
      command: 'send brute to A9',
      label: 'Send the Brute to A9',
      group: 'Brute',
      boardOnly: true,
      spot: 'A9',
      route: ['B6', 'B7', 'A7', 'A8', 'A9'],
    });
    expect(offer('sprinter attack ooze')).toMatchObject({ spot: 'B1' });
    expect([offer('send brute to C9'), offer('send brute to B1')]).toEqual([undefined, undefined]);
  });

  it('reach ten steps', () => {
    const sends = planning(['E . . . . . . . . . . . S'])
      .goals()
      .filter(({ boardOnly }) => boardOnly);
    expect(sends.at(-1).spot).toBe('A11');
  });
});

describe('the suggested plan', () => {
  const fetching = (kind) => `fetch nearby goods with ${kind} for 1 round`;

  it('has one round for each boggart: the one in progress, those yet to go from the back, then the rest', () => {
    const picture = ['E S R . B'];
    const boggarts = { R: { goods: 2 } };

    expect(planning(picture, { boggarts }).suggested()).toBe(
      `${fetching('brute')}; run sprinter to exit; ${fetching('scavenger')}`,
    );
    expect(planning(picture, { boggarts: { ...boggarts, B: { hasGone: true } }, dice: BLANKS }).suggested()).toBe(
      `${fetching('scavenger')}; run sprinter to exit; ${fetching('brute')}`,
    );
  });

  it('takes a healthy boggart over rubble that is near', () => {
    expect(planning(['E ^ B', '. . .']).suggested()).toBe('fetch nearby goods with brute over rubble for 1 round');
  });

  it('takes a frail boggart over rubble only if there is no way around', () => {
    expect(planning(['E ^ R', '. . .']).suggested()).toBe(fetching('sprinter'));
    expect(planning(['E ^ R']).suggested()).toBe('fetch nearby goods with sprinter over rubble for 1 round');
  });

  it('waits behind the Ooze', () => {
    expect(planning(['E O . S']).suggested()).toBe('stay with scavenger');
  });

  it('hunts for the Ooze, and is empty for a gang that has left', () => {
    expect(planning(['E S O'], { options: { oozePlayer: true }, seat: BEN }).suggested()).toBe('hunt nearest');
    expect(planning(['E s S'], { boggarts: { S: { status: 'escaped' } } }).suggested()).toBe('');
  });
});
