import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { copyJson } from '../../src/domain/engine/json.js';
import { presentGame } from '../../src/domain/match/present.js';
import { presentPlan } from '../../src/domain/match/present-plan.js';
import { runToEnd } from '../../src/domain/match/task.js';
import * as match from '../../src/domain/match/transitions/index.js';

const ruleset = findRuleset('escape');

/** A game of Escape! between people, in which every die shows `face`. `first` has the first round. */
function gameOf(face, seatCount = 2, options = {}) {
  const rules = { ruleset, pack: ruleset.pack };
  const context = { rules, now: new Date(0), maxAutomaticMoves: 2000 };
  const people = ['Ada', 'Ben'].map((name) => ({ id: name, accountId: name, name, key: name, holidays: [] }));
  const seats = people.slice(0, seatCount).map(({ key }) => ({ kind: 'me', as: key }));
  const lobby = match.newLobby(
    context,
    { ruleset: 'escape', seats, options },
    { host: people[0], id: 'g', invite: '', randomSeed: 'goals' },
  );
  let { game } = runToEnd(match.create(lobby, context, seats, people));
  rules.pack = { ...ruleset.pack, die: ruleset.pack.die.map(() => face) };

  function apply(transition) {
    const change = runToEnd(transition);
    game = change.game;
    const moves = change.entries
      .filter(({ action }) => action)
      .map(({ action, by }) => `${action.type.slice(7)} by ${by}`);
    return { moves, stopped: change.replayData.stopped };
  }
  return {
    first: game.waitingOn[0],
    second: 1 - game.waitingOn[0],
    act: (seat, command) => apply(match.act(game, context, seat, match.parseChain({ command }))),
    order: (seat, orders) => apply(match.setOrders(game, context, seat, orders)),
    setPlan: (seat, request) => apply(match.setPlan(game, context, seat, request)),
    plan: (seat) => presentPlan(game, rules, seat),
    seen: (seat) => presentGame(game, rules, people[seat], context.now),
    arrange(change) {
      game = { ...game, state: copyJson(game.state) };
      return change(game.state.world, (seat, kind) =>
        game.state.world.boggarts.find((one) => one.seat === seat && one.kind === kind),
      );
    },
  };
}

/** Stands the first seat's Brute beside the second's, and returns the second's. */
function faceOff(table) {
  return table.arrange((world, boggart) => {
    world.rubble = [];
    const floor = table.seen(0).view.rows;
    const row = floor.findIndex((line) => line.includes('..'));
    const column = floor[row].length - floor[row].indexOf('..');
    boggart(table.first, 'brute').square = `${'ABCDEFGH'[row]}${column}`;
    return Object.assign(boggart(table.second, 'brute'), { square: `${'ABCDEFGH'[row]}${column - 1}`, health: 3 });
  });
}

describe('a goal as a command', () => {
  it("plays the whole round as the player's own moves", () => {
    const table = gameOf('shield');
    const { moves, stopped } = table.act(table.first, 'stay with brute');
    expect(moves).toEqual(['activate', 'shield', 'shield', 'end'].map((type) => `${type} by player`));
    expect([stopped, table.seen(table.first).canUndo, table.plan(table.first).steps]).toEqual([undefined, true, []]);
  });

  it('never changes what a released command means', () => {
    const table = gameOf('hit');
    expect(table.act(table.first, 'run brute').moves).toEqual(['activate by player']);
    expect(() => table.act(table.first, 'move C12')).toThrow(/You can: /);
  });

  it('is refused with its cause: out of turn, for a later round, or for a boggart that has gone', () => {
    const table = gameOf('blank');
    expect(() => table.act(table.second, 'stay with brute')).toThrow(/waiting on/);
    expect(() => table.act(table.first, 'stay with brute for 2 rounds')).toThrow(/this round only/);
    table.act(table.first, 'stay with brute');
    table.act(table.second, 'stay with brute');
    expect(() => table.act(table.first, 'stay with brute')).toThrow(/Your Brute has already gone this turn/);
    table.act(table.first, 'roll sprinter');
    expect(() => table.act(table.first, 'stay with scavenger')).toThrow(/Sprinter has to finish its round/);
  });

  it('ends a round that it finishes early, if the next goal of the chain is for another boggart', () => {
    const table = gameOf('hit', 2, { turnOrder: 'gang' });
    const { command } = table
      .plan(table.first)
      .goals.find((goal) => goal.command.startsWith('send sprinter') && goal.route.length === 2);
    const { moves, stopped } = table.act(table.first, `${command}; stay with brute; stay with scavenger`);

    expect([moves.filter((move) => move === 'end by player').length, stopped]).toEqual([3, undefined]);
    expect(table.seen(table.first).waitingOn).toEqual([table.second]);
  });

  it('waits for another person to answer, and then finishes the round', () => {
    const table = gameOf('hit');
    const foe = faceOff(table);
    table.order(table.second, { reactions: 'ask' });
    expect(table.act(table.first, `brute attack ${foe.id}`).moves).toEqual(['activate by player', 'attack by player']);
    expect(table.act(table.second, 'pass').moves).toEqual(['pass by player', 'attack by plan']);
  });
});

it('a plan starts at once if the seat is awaited, counts rounds, and stops for a boggart that has no step', () => {
  const table = gameOf('blank', 1);
  const { moves } = table.setPlan(0, {
    command: 'stay with brute for 3 rounds; stay with scavenger; stay with sprinter',
  });
  expect(moves).toEqual(Array(4).fill(['activate by plan', 'end by plan']).flat());
  expect(table.plan(0).stopped).toEqual({
    command: 'stay with brute',
    detail: 'Your Brute has already gone this turn, so another boggart must go now.',
  });
});

describe('storing a plan', () => {
  const commandsOf = ({ steps }) => steps.map(({ command }) => command);

  it('takes back its own steps after one has become impossible, but no new step of that kind', () => {
    const table = gameOf('blank');
    table.setPlan(table.second, { command: 'stay with sprinter; stay with brute' });
    table.arrange((_world, boggart) => Object.assign(boggart(table.second, 'brute'), { square: null }));
    const edited = [...commandsOf(table.plan(table.second)), 'stay with scavenger'];

    table.setPlan(table.second, { command: edited.join('; ') });
    expect(commandsOf(table.plan(table.second))).toEqual([
      'stay with sprinter',
      'stay with brute',
      'stay with scavenger',
    ]);
    expect(() => table.setPlan(table.second, { command: 'run brute to exit' })).toThrow(/no longer in the sewer/);
  });

  it('reads a numbered list, and a list with commas', () => {
    const table = gameOf('blank');
    table.setPlan(table.second, { command: '1. Stay with Brute\n2) stay with sprinter.' });

    expect(commandsOf(table.plan(table.second))).toEqual(['stay with brute', 'stay with sprinter']);
    table.setPlan(table.second, { command: 'stay with sprinter, stay with brute' });
    expect(commandsOf(table.plan(table.second))).toEqual(['stay with sprinter', 'stay with brute']);
  });

  it.each(['stay', 'end', 'move w', 'attack ooze', 'shield'])('refuses `%s` before any roll', (command) => {
    const table = gameOf('blank');
    expect(() => table.setPlan(table.second, { command })).toThrow(/needs a round in progress/);

    table.setPlan(table.second, { command: `roll brute; ${command}` });
    expect(commandsOf(table.plan(table.second))).toEqual(['roll brute', command]);
  });
});

describe('an alert', () => {
  it.each([
    [undefined, [], 'Your Brute was wounded, and has 2 health left.'],
    [['killed'], ['stay with sprinter'], undefined],
  ])('with stopOn %j leaves %j', (stopOn, commands, detail) => {
    const table = gameOf('hit');
    const foe = faceOff(table);
    table.order(table.second, { reactions: 'never' });
    table.setPlan(table.second, { command: 'stay with sprinter', stopOn });
    table.act(table.first, `roll brute; attack ${foe.square} hit`);
    const { steps, stopped } = table.plan(table.second);
    expect([steps.map(({ command }) => command), stopped?.detail]).toEqual([commands, detail]);
  });
});

describe('forced moves', () => {
  it.each([[[]], [['burst-of-speed']]])('end a round with no usable dice, with %j in hand', (hand) => {
    const table = gameOf('blank');
    table.arrange((world) => {
      world.hands[table.first] = hand;
    });
    table.order(table.first, { forcedMoves: 'auto' });
    expect(table.act(table.first, 'roll brute').moves).toEqual(['activate by player', 'end by orders']);
  });

  it('are asked for by default, and a real choice always is', () => {
    const [byDefault, withChoice] = [gameOf('blank'), gameOf('hit')];
    withChoice.order(withChoice.first, { forcedMoves: 'auto' });
    for (const table of [byDefault, withChoice])
      expect(table.act(table.first, 'roll brute').moves).toEqual(['activate by player']);
  });

  it('wait for the end of a chain, so that its `end` cannot end the next round', () => {
    const table = gameOf('blank', 1);
    table.order(0, { forcedMoves: 'auto' });
    const { moves, stopped } = table.act(0, 'roll brute; end; roll sprinter; end');
    expect([moves.slice(3), stopped]).toEqual([['end by player', 'activate by orders', 'end by orders'], undefined]);
  });

  it('do not answer a reaction, even when passing is all that the seat can do', () => {
    const table = gameOf('hit');
    const foe = faceOff(table);
    table.arrange((world) => {
      world.hands[table.second] = ['burst-of-speed'];
    });
    table.order(table.second, { reactions: 'ask', forcedMoves: 'auto' });
    table.act(table.first, `roll brute; attack ${foe.square} hit`);
    expect(table.seen(table.second).legal.map(({ command }) => command)).toEqual(['pass']);
  });
});
