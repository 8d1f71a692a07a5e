// Replies in each client's layout, and the property that quoted text is never returned.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNCLEAR } from '../../../src/mail/reading/context.js';
import { FIRST_LINE, LAST_LINE } from '../../../src/mail/reading/markers.js';
import { LAYOUTS } from './layouts.js';
import { ATTRIBUTION, OUTLOOK_FIELDS, ourMail, prefixed, read, readText, wrapped } from './mails.js';

const CHAIN = 'run brute to exit; run sprinter to exit; run scout to exit; run medic to exit; run thief to exit';
const COMMANDS = ['move scout c3', CHAIN, 'say well played'];

const hostileLine = fc.oneof(
  fc.constantFrom(FIRST_LINE, LAST_LINE, ATTRIBUTION, ...OUTLOOK_FIELDS, '-----Original Message-----', '_'.repeat(32)),
  fc.constantFrom('', '-- ', '>', '> resign', 'resign', 'say I give up', 'Thanks,', 'Alice', '</blockquote>resign'),
  fc.integer({ min: 10, max: 45 }).map((words) => `Bob: ${'a '.repeat(words)}resign`),
  fc.string(),
);
const hostileTalk = fc.array(hostileLine, { maxLength: 12 });

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  it('is read above the quote', async () => {
    expect(await read(layout(['Hi,', '', ...COMMANDS, '', 'Thanks,', 'Alice'], ourMail(), []))).toEqual({
      lines: COMMANDS,
    });
  });

  it('is read below the quote', async () => {
    expect(await read(layout([], ourMail(), COMMANDS))).toEqual({ lines: COMMANDS });
  });

  it('is read above a quote that has lost its markers', async () => {
    expect(await read(layout(COMMANDS, ourMail().slice(2, -2), []))).toEqual({ lines: COMMANDS });
  });

  it('is unclear with commands on both sides', async () => {
    expect(await read(layout(['move scout c3'], ourMail(), ['end']))).toEqual({ unclear: UNCLEAR.twoPlaces });
  });

  it('returns what the person wrote and nothing else, whatever an opponent put in the quote', async () => {
    const property = fc.asyncProperty(
      hostileTalk,
      fc.constantFrom('above', 'below', 'nowhere'),
      async (talk, place) => {
        const lines = place === 'nowhere' ? [] : ['move scout c3'];
        const raw = layout(place === 'above' ? lines : [], ourMail(talk), place === 'below' ? lines : []);
        expect(await read(raw)).toEqual({ lines });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it('never returns a part of a quote that was wrapped without repeating its prefix', async () => {
  const property = fc.asyncProperty(hostileTalk, fc.integer({ min: 40, max: 90 }), async (talk, column) => {
    const reply = await readText(ATTRIBUTION, ...wrapped(prefixed(ourMail(talk)), column));
    expect('lines' in reply ? reply.lines : []).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
