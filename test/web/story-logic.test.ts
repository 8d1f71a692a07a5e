/** How the web table divides events into steps, picks its headline, and finds terms in a text. No browser is needed. */
import { describe, expect, it } from 'vitest';
import { termSplitter } from '../../web/src/reference/term-splitter.js';
import { headlineOf, lastByOrders, ownRoll, recentEvents } from '../../web/src/story/highlights.js';
import { durationOf, MAX_STEPS, MAX_TOTAL_MS, stepsOf } from '../../web/src/story/steps.js';

const dice = [{ label: 'Ada', faces: ['4'] }];
const ada = { you: 0, seats: [{ name: 'Ada' }, { name: 'Ben' }] };

/** Each row is a version, a seat, a weight, a text and any other fields. */
const log = (...rows) =>
  rows.map(([version, seat, weight, text, rest], index) => {
    return { seq: index + 1, type: 'test.event', version, seat, weight, text, ...rest };
  });
const captions = (steps) => steps.map(({ events }) => events.map(({ text }) => text).join(' '));

describe('the steps of a playback', () => {
  it('joins minor movements into one way, and leaves out minor lines and talk', () => {
    const events = log(
      [2, 1, 'minor', 'To B.', { spots: ['A', 'B'] }],
      [3, 1, 'minor', 'To C.', { spots: ['B', 'C'] }],
      [3, 0, 'normal', 'Hello.', { type: 'game.message' }],
      [4, 1, 'minor', 'Ends.'],
      [4, null, 'major', 'Flood.', { spots: ['D'] }],
    );
    const steps = stepsOf(events, 0);
    expect(captions(steps)).toEqual(['To C.', 'Flood.']);
    expect(steps).toMatchObject([
      { version: 3, spots: ['A', 'B', 'C'] },
      { version: 4, spots: ['D'] },
    ]);
  });

  it("tells a seat's moves at one place together", () => {
    const events = log(
      [2, 1, 'normal', 'Builds B.', { spots: ['B'] }],
      [3, 1, 'normal', 'Walks in.', { spots: ['A', 'B'] }],
      [4, 1, 'normal', 'Builds C.', { spots: ['C'] }],
    );
    expect(stepsOf(events, 0)).toMatchObject([
      { version: 3, spots: ['A', 'B'], events: events.slice(0, 2) },
      { version: 4, spots: ['C'] },
    ]);
  });

  it('drops a minor line once the event that it led to is told', () => {
    const events = log(
      [2, 1, 'minor', 'About to.', { spots: ['B'] }],
      [3, 1, 'normal', 'Pushes.', { spots: ['A', 'B'] }],
    );
    expect(captions(stepsOf(events, 0))).toEqual(['Pushes.']);
  });

  it('gives each roll a caption of its own', () => {
    const events = log(
      [2, 0, 'normal', 'Rolls.', { dice }],
      [2, 0, 'normal', 'Wins.'],
      [2, 1, 'normal', 'Too.', { dice }],
    );
    expect(captions(stepsOf(events, 0))).toEqual(['Rolls. Wins.', 'Too.']);
  });

  it.each([5, 120])('bounds a long run of %i-character lines, and keeps my roll and the major event', (length) => {
    const filler = Array.from({ length: 200 }, (_, index) => [index + 4, 1, 'normal', 'x'.repeat(length)]);
    const steps = stepsOf(log([2, 0, 'normal', 'Mine.', { dice }], [3, 1, 'major', 'Falls.'], ...filler), 0);
    expect(steps.length).toBeLessThanOrEqual(MAX_STEPS);
    expect(steps.reduce((sum, step) => sum + durationOf(step), 0)).toBeLessThanOrEqual(MAX_TOTAL_MS);
    expect(captions(steps).slice(0, 2)).toEqual(['Mine.', 'Falls.']);
    expect(steps.at(-1).version).toBe(203);
  });
});

describe('the events shown outside the story', () => {
  it('heads the summary with the major event about the player, with or without a marker', () => {
    const events = log(
      [1, null, 'major', "Ada's old loss."],
      [2, 0, 'minor', 'Ada ends.'],
      [2, null, 'major', "Ada's Brute is swallowed."],
      [2, null, 'major', "Ben's Brute is swallowed."],
      [2, null, 'minor', 'Turn 3 begins.', { startsTurn: 'Turn 3' }],
    );
    for (const newAfter of [0, 1]) {
      expect(recentEvents(ada, events, newAfter)).toEqual(events.slice(1));
      expect(headlineOf(ada, recentEvents(ada, events, newAfter))).toBe(events[2]);
    }
    expect(headlineOf({ ...ada, you: null }, events)).toBe(events[3]);
    expect(headlineOf({ ...ada, result: { winners: [1] } }, events)).toBe(events[3]);
  });

  it("keeps the player's roll through a pass and a bot's roll, until their next move", () => {
    const events = log(
      [1, 0, 'normal', 'Ada rolls to start.', { dice }],
      [1, 0, 'minor', 'Turn 1.', { startsTurn: 'Turn 1' }],
      [2, 0, 'normal', 'Ada rolls.', { dice }],
      [3, 0, 'minor', 'Ada passes.'],
      [4, 1, 'normal', 'Ben rolls.', { dice: [{ label: 'Ben', faces: ['2'] }] }],
      [4, 0, 'normal', "Ada's sword is upgraded."],
      [5, 0, 'normal', 'Ada walks.'],
    );
    expect(ownRoll(events.slice(0, 2), 0)).toBeUndefined();
    expect(ownRoll(events.slice(0, 6), 0)).toBe(events[2]);
    expect(ownRoll(events, 0)).toBeUndefined();
  });

  it("shows the player's roll as another seat's card left it, and not into their next turn", () => {
    const events = log(
      [1, 0, 'minor', "Ada's turn.", { startsTurn: 'Ada' }],
      [2, 0, 'normal', 'Ada rolls.', { dice }],
      [3, 1, 'normal', 'Ben adds 2.', { dice: [{ ...dice[0], total: 6 }] }],
      [3, 0, 'minor', "Ada's turn.", { startsTurn: 'Ada' }],
      [4, 0, 'minor', 'Ada ends.'],
    );
    expect(ownRoll(events.slice(0, 4), 0)).toBe(events[2]);
    expect(ownRoll(events, 0)).toBeUndefined();
  });

  it('tells of standing orders until the player moves by hand', () => {
    const events = log(
      [2, 0, 'minor', 'Passes.', { byOrders: true }],
      [2, 0, 'normal', 'Wins.'],
      [3, 0, 'minor', 'Ends.'],
    );
    expect(lastByOrders(events.slice(0, 2), 0)).toBe(events[0]);
    expect(lastByOrders(events, 0)).toBeUndefined();
  });
});

describe('finding terms', () => {
  const glossary = [{ term: 'burn', forms: ['burns'] }, { term: 'burn pip' }, { term: 'ward' }, { term: '+1 (die)' }];

  it.each([
    ['A Burn Pip burns, and burns again.', ['Burn Pip', 'burns']],
    ['A reward, towards the wardé.', []],
    ['Ward builds a ward.', ['ward']],
    ['Take +1 (die).', ['+1 (die)']],
  ])('in "%s"', (text, terms) => {
    const parts = termSplitter(glossary, ['Ward'])(text);
    expect(parts.filter(({ entry }) => entry).map((part) => part.text)).toEqual(terms);
    expect(parts.map((part) => part.text).join('')).toBe(text);
  });
});
