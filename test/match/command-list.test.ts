import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { readCommandList } from '../../src/domain/match/command-list.js';
import { presentGame } from '../../src/domain/match/present.js';
import { presentPlan } from '../../src/domain/match/present-plan.js';
import { situationOf } from '../../src/domain/match/situation.js';
import { runToEnd } from '../../src/domain/match/task.js';
import * as match from '../../src/domain/match/transitions/index.js';

/** A game of two, seen from the seat that moves first. */
function gameOf(id, { names = ['Ada', 'Ben'], changePack = () => ({}) } = {}) {
  const ruleset = findRuleset(id);
  const rules = { ruleset, pack: ruleset.pack };
  const context = { rules, now: new Date(0), maxAutomaticMoves: 2000 };
  const people = names.map((name) => ({ id: name, accountId: name, name, key: name, holidays: [] }));
  const seats = people.map(({ key }) => ({ kind: 'me', as: key }));
  const origin = { host: people[0], id: 'g', invite: '', randomSeed: 'goals' };
  const lobby = match.newLobby(context, { ruleset: id, seats }, origin);
  let { game } = runToEnd(match.create(lobby, context, seats, people));
  rules.pack = { ...ruleset.pack, ...changePack(ruleset.pack) };
  const seat = () => game.waitingOn[0];
  const attempt = (command) => runToEnd(match.act(game, context, seat(), match.parseChain({ command })));
  return {
    seen: () => presentGame(game, rules, people[seat()], context.now),
    read: (text, when = 'now') => readCommandList(situationOf(game, rules), seat(), text, when),
    /** What the text would do. The game stays as it is. */
    outcome(command) {
      const { entries, replayData } = attempt(command);
      return { actions: entries.map(({ action }) => action), stopped: replayData.stopped?.command };
    },
    play(command) {
      game = attempt(command).game;
    },
    setDice(dice) {
      game = structuredClone(game);
      game.state.world.round.dice = dice;
    },
    planned(command) {
      const other = 1 - seat();
      const change = runToEnd(match.setPlan(game, context, other, { command }));
      return presentPlan(change.game, rules, other).steps.map((step) => step.command);
    },
  };
}

const allHits = { changePack: ({ die }) => ({ die: die.map(() => 'hit') }) };

describe('in Escape!', () => {
  const table = gameOf('escape', allHits);

  it.each([
    'roll brute, then end.',
    'Roll brute and then end!',
    'roll brute and end',
    'roll brute. End.',
    'roll brute,end',
    'roll brute -> end',
    'roll brute ➡️ end',
    'roll brute > end',
    'roll brute / end',
    'roll brute、end',
    'First roll brute, and finally end, please',
    'roll brute first, then end',
    'roll brute\nthen end',
    '1. roll brute 2. end',
    '@Referee roll brute & end',
    'roll brute, end <@123>',
  ])('%j is a chain', (text) => {
    expect(table.outcome(text)).toEqual(table.outcome('roll brute; end'));
    expect(table.outcome(text).actions).toHaveLength(2);
    expect(table.planned(text).map((step) => step.toLowerCase().replace(/\.$/, ''))).toEqual(['roll brute', 'end']);
  });

  it.each([
    ['brute, stay put and take shields', 'stay with brute'],
    ['with cards, run brute over the rubble', 'run brute to exit over rubble with cards'],
    ['run brute, no cards', 'run brute to exit'],
    ['roll, brute', 'roll brute'],
    ['roll brute, then run to exit', 'roll brute; run to exit'],
    ['roll brute; move, west', 'roll brute; move west'],
    ['roll brute, n, w, end', 'roll brute; n; w; end'],
  ])('%j plays as %j', (text, chain) => expect(table.outcome(text)).toEqual(table.outcome(chain)));

  it.each([
    ['run brute, with cards, run sprinter', ['run brute to exit with cards', 'run sprinter to exit']],
    ['brute, stay put and take shields, then sprinter, run', ['stay with brute', 'run sprinter to exit']],
    ['roll brute; north, west', ['roll brute', 'north', 'west']],
  ])('%j is planned as %j', (text, steps) => expect(table.planned(text)).toEqual(steps));

  it.each([
    'roll brute, but only if Ben agrees',
    'roll brute, or sprinter',
    'roll brute, no, sprinter',
    'roll brute, no wait',
    'run brute to exit, over the rubble if need be',
    'if Ben agrees, roll brute',
    'roll brute/sprinter',
  ])('nothing of %j is played or planned', (text) => {
    const refusal = expect.objectContaining({ body: expect.objectContaining({ code: 'illegal-action' }) });
    expect(() => table.outcome(text)).toThrow(refusal);
    expect(() => table.planned(text)).toThrow(refusal);
  });

  it('names the item that is not understood, or at which the list stopped', () => {
    expect(() => table.outcome('roll brute, fly, end')).toThrow('"fly" was not understood, so none of that list');
    expect(table.outcome('roll brute, roll sprinter, end').stopped).toBe('roll sprinter');
  });

  it('counts the items of a list towards the limit', () => {
    const text = `roll brute${', w'.repeat(20)}`;
    expect(() => table.outcome(text)).toThrow('at most 20');
    expect(() => table.planned(text)).toThrow('at most 20');
  });

  it('refuses a line that is both one legal command and two', () => {
    const mixed = gameOf('escape');
    mixed.play('roll sprinter');
    mixed.setDice(['hit', 'shield', 'shield']);

    expect(mixed.read('west, shield')).toMatchObject({ code: 'ambiguous-command' });
    expect(mixed.read('west, hit')).toEqual({ steps: ['west, hit'] });
  });

  it.each(['Salt and Pepper', 'Stop, End', 'Now. Then End'])('keeps the card name %j whole in a list', (name) => {
    const changePack = ({ actionCards }) => ({
      actionCards: actionCards.map((card) => (card.id === hand[0].id ? { ...card, name } : card)),
    });
    const hand = table.seen().view.hand.filter(({ text }) => /own round/.test(text));

    expect(gameOf('escape', { changePack }).read(`roll brute, play ${name}, end`)).toEqual({
      steps: ['roll brute', `play ${name}`, 'end'],
    });
  });
});

describe('in Shuffle Dungeons', () => {
  const table = gameOf('dungeon');
  while (table.seen().legal.every(({ command }) => command !== 'end')) table.play(table.seen().legal[0].command);

  it('reads a list during set-up', () => {
    expect(gameOf('dungeon').read('choose knight, turn 1, then draw').steps).toEqual([
      'choose knight',
      'turn 1',
      'draw',
    ]);
  });

  it.each([
    ['rest and heal', ['rest and heal']],
    ['draw, rest and heal for 2 turns, then explore', ['draw', 'rest and heal for 2 turns', 'explore']],
    ['draw and end', ['draw', 'end']],
    ['draw, build 1 north, doors north, east, then end', ['draw', 'build 1 north', 'doors north east', 'end']],
  ])('%j has the steps %j', (text, steps) => expect(table.read(text, 'later')).toEqual({ steps }));
});

it.each(['escape', 'dungeon'])('no legal command of %s is cut, even with commas between its words', (id) => {
  const table = gameOf(id, { names: ['Ada, then End', 'Ben and Co.'] });
  for (let move = 0; move < 20; move++) {
    const { legal } = table.seen();
    for (const { command } of legal) {
      const text = command.replace(' ', ', ');
      expect(table.read(text).steps ?? [text], command).toEqual([text]);
    }
    table.play(legal[move % legal.length].command);
  }
});
