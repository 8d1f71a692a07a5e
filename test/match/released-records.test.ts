import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { eventKindsIn, eventKindsOf } from '../../scripts/support/event-coverage.js';
import { catalog } from '../../src/domain/catalog.js';
import { faultIn } from '../support/records.js';

const FOLDER = 'test/fixtures/records';
/** Seeded games with the built-in packs do not reach these. */
const UNREACHED = [
  'escape.reshuffled',
  'escape.edge-reached die=boost',
  'dungeon.burned from=no-door',
  'dungeon.foe-healed cause=regeneration',
];

const records = readdirSync(FOLDER).flatMap((file) =>
  JSON.parse(gunzipSync(readFileSync(join(FOLDER, file)))).map((record, index) => ({ file, index, record })),
);

it.each(records)('record $index of $file verifies', async ({ record }) => {
  expect(await faultIn(record)).toBe('none');
});

it('the released records have every kind of event (`npm run fixtures` makes them)', () => {
  const events = records.flatMap(({ record }) => record.moves.flatMap((move) => move.events));
  const missingFrom = (ruleset) => {
    const logged = eventKindsIn(ruleset, events);
    return eventKindsOf(ruleset).filter((kind) => !logged.includes(kind));
  };

  expect(catalog.flatMap(missingFrom)).toEqual(UNREACHED);
});
