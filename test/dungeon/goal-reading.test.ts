import { describe, expect, it } from 'vitest';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { boost, heal } from '../../src/domain/dungeon/pack/shorthand.js';
import { fastChance } from '../../src/domain/engine/chance.js';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { act, promptsOf, start } from '../../src/domain/engine/kernel.js';
import { plannerFor } from '../../src/domain/engine/plan-steps.js';
import { nameOf } from '../support/table.js';
import { hall, planning, withPlans } from './goal-scene.js';
import { monster, newGame, SPARES, shrine, snack, trap, weapon } from './scene.js';

const [axe, club] = [weapon('axe', { attack: 3 }), weapon('club', { attack: 1 })];
const imp = (id) => monster(id, { nickname: 'imp', name: 'Imp' });
const game = planning(
  {
    ...hall(7),
    S4: 'NS',
    S6: shrine(heal(1)),
    S7E1: monster('troll', { name: 'Moss Troll', facing: 'west' }),
    N3: imp('imp-1'),
    N5: imp('imp-2'),
  },
  {
    ada: { hand: [axe, snack('bun', heal(2))], gear: [club] },
    ben: { at: 'S7' },
    deck: [weapon('bow', { attack: 1 }), ...SPARES],
  },
);

describe('reading a goal', () => {
  it.each([
    ['head for S6', ['Walk to s6!', 'go to the shrine', 'please run back to S 6', 'move to S6', 'head for room S6']],
    ['head for ben', ['follow BEN', "go to Ben's", 'meet ben.', 'move to ben']],
    [
      'fight troll until health 1',
      ['fight troll', 'kill the Moss Troll', 'fight S7E1', 'fight tro', 'attack troll until it dies'],
    ],
    [
      'fight troll until health 3',
      [
        'fight troll until my health drops to 3',
        'attack the troll, down to 3 hp',
        'until I have 3 health left, fight the troll',
        'fight troll until it falls or health is 3',
        'fight troll and stop at 3',
      ],
    ],
    ['fight troll until health 0', ['fight the troll to the death']],
    ['fight N3 until health 1', ['fight n3', 'fight the imp at N3']],
    ['rest and heal', ['rest', 'Wait here', 'take a rest', 'rest up', 'stay put']],
    ['explore the dungeon', ['explore', 'keep exploring', 'explore toward a gate', 'head for the boss']],
    ['explore the dungeon for 2 turns', ['explore for two turns']],
  ])('reads `%s`', (command, others) => {
    for (const text of [command, ...others]) expect(game.read(text), text).toMatchObject({ command, isGoal: true });
  });

  it.each(['attack troll', 'move S5', 'move S2', 'go north', 'go S3', 'south', 'join ben', 'heal 1'])(
    'leaves `%s` as an ordinary command',
    (text) => expect(game.read(text, false)).toMatchObject({ command: text, isGoal: false }),
  );

  it.each([
    ['head for S9', 'There is no room at S9.'],
    ['head for S7E1', 'Nobody can enter the Moss Troll. Use `fight troll`'],
    ['go to the troll', 'Nobody can enter the Moss Troll.'],
    ['head for ada', 'That is your own adventurer.'],
    ['head for the hall', 'That could mean the Hall at S4, the Hall at S5 and the Hall at S7.'],
    ['head for S6 not S5', 'That names no room or friend.'],
    ['fight imp', 'That could mean the Imp at N3 and the Imp at N5.'],
    ['fight', 'Name the foe. There are the Moss Troll at S7E1'],
    ['fight not the troll', 'That names no foe on the map.'],
    ['fight troll until health -1', 'That names no foe on the map.'],
    ['fight troll until health 5', 'Your full health is 5, so the level to stop at must be 0 to 4.'],
    ['fight boss', 'The boss is asleep.'],
    ['rest north', 'A rest is taken where you stand.'],
    ['explore east', 'Exploring finds its own way'],
    ['do not fight troll', 'That is not a goal or a command.'],
  ])('refuses `%s`', (text, cause) => expect(game.read(text).refused).toContain(cause));

  it('takes a name for a friend before a word for the boss', () => {
    const planner = plannerFor(game.rules, game.state(), 0, (seat) => ['Ada', 'Boss'][seat]);
    expect(planner.goals.read('follow boss', planner)).toEqual({ goal: { type: 'meet', friend: 1 } });
  });

  it('does not give away the sleeping boss', () => {
    expect(game.read('fight dragon')).toEqual(game.read('fight kraken'));
  });

  it('offers nothing before the adventurer is chosen, and reads only goals that name no place', () => {
    const choosing = withPlans(newGame({ seats: 2, deck: SPARES }));

    expect([choosing.goals(), choosing.suggested()]).toEqual([[], '']);
    for (const text of ['head for N2', 'fight rat', 'draw'])
      expect(choosing.read(text).refused).toMatch(/not on the map yet/);
    expect([choosing.plan('explore'), choosing.stopped()]).toEqual(['', 'You have to choose your adventurer.']);
  });
});

describe('reading a queued command', () => {
  it.each([
    ['eq ax', 'Equip the Axe'],
    ['equip 1', 'Equip card 1'],
    ['draw', 'Draw'],
    ['build axe n', 'Build the Axe north'],
    ['eat bun on Ben', 'Play the Bun on Ben'],
    ['attack troll', 'Attack the Moss Troll'],
  ])('labels `%s`', (text, label) => expect(game.read(text).label).toBe(label));

  it.each([
    ['frobnicate', 'That is not a goal or a command.'],
    ['equip spoon', 'There is no card of that name.'],
    ['equip bun', 'The Bun is not a weapon, armor or spell.'],
    ['eat axe', 'The Axe is not a snack.'],
    ['equip club', 'You have already equipped the Club.'],
    ['draw twice', 'Nothing in this game fits the words after `draw`.'],
  ])('refuses `%s` at any place in a plan', (text, cause) => {
    for (const isFirst of [true, false]) expect(game.read(text, isFirst).refused).toContain(cause);
  });

  it.each([
    ['equip bow', 'The Bow is not in your hand.'],
    ['equip 3', 'Your hand has no card 3.'],
  ])('refuses `%s` only as the first step', (text, refused) => {
    expect(game.read(text)).toEqual({ refused });
    expect(game.read(text, false).command).toBe(text);
  });

  it('accepts every command of a random game, and offers no goal that one of them would take', () => {
    const rules = { ruleset, pack: ruleset.pack };
    const chance = fastChance(1);
    let { state } = start(rules, { ...ruleset.defaults, randomAdventurers: true }, 3, chance);
    for (let moves = 0; moves < 50 && !state.outcome; moves++) {
      const { seat, offers, reaction } = promptsOf(rules, state).find(({ blocking }) => blocking);
      const planner = plannerFor(rules, state, seat, nameOf);
      const wordings = reaction ? [] : offers.map((offer) => offer.say(nameOf));
      for (const { command, aliases = [] } of wordings) {
        for (const text of [command, ...aliases.slice(-1)])
          expect(planner.goals.readCommand(text, planner, true), text).toHaveProperty('label');
      }
      for (const { command } of planner.goals.offers(planner)) expect(matchCommand(command, wordings)).toEqual([]);
      ({ state } = act(rules, state, seat, chance.roll(offers).action, chance));
    }
  });
});

describe('the goals on offer', () => {
  it('lists what can be reached, with rooms on the board alone', () => {
    expect(game.goals().map(({ command, boardOnly }) => (boardOnly ? `(${command})` : command))).toEqual([
      'explore the dungeon',
      'rest and heal',
      'fight troll until health 1',
      'head for ben',
      '(head for S5)',
      '(head for S6)',
      '(head for S7)',
    ]);
  });

  it("gives a fight its foe's spot, the route and the odds", () => {
    expect(game.goals()[2]).toMatchObject({
      label: 'Fight the Moss Troll at S7E1 (91% to win) until it falls or your health drops to 1',
      spot: 'S7E1',
      route: ['S4', 'S5', 'S6', 'S7'],
    });
  });

  it('reads each back', () => {
    for (const { command, label } of game.goals()) expect(game.read(command)).toMatchObject({ command, label });
  });
});

describe('the suggested plan', () => {
  const EXPLORE = 'explore the dungeon for 2 turns';
  const atBoss = (ada) => planning({ S1: 'N' }, { ada: { at: 'S1', ...ada }, boss: { awake: true } });

  it('explores for two turns, after replacing weaker equipment', () => {
    expect(game.suggested()).toBe(`equip axe; ${EXPLORE}`);
  });

  it('opens with no command that a roll or a question could get in the way of', () => {
    const ada = { hand: [axe], gear: [club] };
    const inRound2 = (S4) => planning({ S4, N4: 'N' }, { ada, ben: { at: 'N4' }, rolls: [1, 1] }).play('end; end; end');
    const asked = planning({ S4: 'NS' }, { ada, deck: [monster('rat'), ...SPARES] }).play('draw');

    expect(inRound2('N').suggested()).toBe(`equip axe; ${EXPLORE}`);
    expect([inRound2(trap(1)).suggested(), asked.suggested()]).toEqual([EXPLORE, EXPLORE]);
  });

  it('names a fight that exploring would stop for', () => {
    expect(planning({ S4: 'N', S3: monster('rat', { attack: 3 }) }).suggested()).toBe(
      'fight rat until health 1 for 1 turn; explore the dungeon',
    );
  });

  it('fights the boss, after a snack that helps', () => {
    expect(atBoss({ hand: [snack('jerky', boost('damage', 1))] }).suggested()).toBe(
      'snack jerky; fight dragon until health 1 for 2 turns',
    );
  });

  it('asks a friend in the room for a weapon that the friend has no use for', () => {
    const ben = { hand: [axe], gear: [weapon('maul', { attack: 3 })] };
    const together = planning(hall(5), { ben });

    expect(together.suggested()).toBe(`ask ben; ask axe; ${EXPLORE}`);
    expect(together.plan(together.suggested())).toBe('ask ben; ask axe; equip axe; end; end');
  });

  it('says so if a fight risks a knock-out', () => {
    const weak = atBoss({ damage: 4 });
    expect(weak.read(weak.suggested()).label).toMatch(/until it falls or you are knocked out, for 2 turns$/);
  });
});
