import { expect, it } from 'vitest';
import { discrepancies } from '../../scripts/faults/discrepancies.js';

const action = { type: 'step' };
const event = (version) => ({ seq: version, version });
const sent = (atVersion, outcome = 'acknowledged') => ({
  ...{ seat: 0, action, atVersion, outcome },
  events: outcome === 'acknowledged' ? [event(atVersion + 1)] : [],
});
const stored = (...versions) => versions.map((version) => ({ seat: 0, action, version }));
const story = [1, 2, 3, 4].map(event);

it.each([
  ['only acknowledged actions', [sent(1), sent(2)], stored(2, 3), []],
  ['an unanswered action that was stored', [sent(1, 'unknown'), sent(2)], stored(2, 3), []],
  ['an unanswered action that was not stored', [sent(1, 'unknown'), sent(1)], stored(2), []],
  ['a lost action', [sent(1), sent(2)], stored(2), ['not stored']],
  ['another action in its place', [sent(1)], [{ seat: 0, action: {}, version: 2 }], ['not stored', 'duplicate']],
  ['a duplicated action', [sent(1)], stored(2, 3), ['duplicate']],
  ['an unanswered action, duplicated', [sent(1, 'unknown')], stored(2, 3), ['duplicate']],
  ['a refused action that was stored', [sent(1, 'refused')], stored(2), ['refused']],
  ['actions out of order', [sent(2), sent(1)], stored(2, 3), ['out of order']],
  ['changed events', [{ ...sent(1), events: [{ ...event(2), roll: 6 }] }], stored(2), ['different events']],
])("the fault test's comparison, given %s", (_what, requests, moves, findings) => {
  expect(discrepancies(requests, moves, [story])).toEqual(findings.map((words) => expect.stringContaining(words)));
});
