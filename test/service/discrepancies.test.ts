import { expect, it } from 'vitest';
import { discrepancies } from '../../scripts/faults/discrepancies.js';

const action = { type: 'step' };
const event = (version) => ({ seq: version, version });
const sent = (atVersion, fate = 'acknowledged') => ({
  ...{ seat: 0, action, atVersion, fate },
  events: fate === 'acknowledged' ? [event(atVersion + 1)] : [],
});
const stored = (...versions) => versions.map((version) => ({ seat: 0, action, version }));
const story = [1, 2, 3, 4].map(event);

it.each([
  ['all that was acknowledged', [sent(1), sent(2)], stored(2, 3), []],
  ['an unanswered action that landed', [sent(1, 'unknown'), sent(2)], stored(2, 3), []],
  ['an unanswered action that did not', [sent(1, 'unknown'), sent(1)], stored(2), []],
  ['a lost action', [sent(1), sent(2)], stored(2), ['not stored']],
  ['another action in its place', [sent(1)], [{ seat: 0, action: {}, version: 2 }], ['not stored', 'double']],
  ['a doubled action', [sent(1)], stored(2, 3), ['double']],
  ['an unanswered action, doubled', [sent(1, 'unknown')], stored(2, 3), ['double']],
  ['a refused action that landed', [sent(1, 'refused')], stored(2), ['refused']],
  ['actions out of order', [sent(2), sent(1)], stored(2, 3), ['out of order']],
  ['changed events', [{ ...sent(1), events: [{ ...event(2), roll: 6 }] }], stored(2), ['other events']],
])("the fault test's ledger, given %s", (_what, requests, moves, findings) => {
  expect(discrepancies(requests, moves, [story])).toEqual(findings.map((words) => expect.stringContaining(words)));
});
