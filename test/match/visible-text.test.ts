import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PlayerName } from '../../src/contract/players.js';
import { GameRecord } from '../../src/contract/record.js';
import { checkerFor } from '../../src/contract/validation.js';
import { seatCheckerFor } from '../../src/domain/match/replay/seat-check.js';

const faultsIn = checkerFor(PlayerName);

it.each([
  '\u2061',
  '\u00ad',
  '\u034f',
  '\u0301\u20e3',
  '\ufe0f',
  '\u180e',
  '\u17b4',
  '\u{e0041}',
  '\u{1d159}',
  '\u2800 \u2063\u3164',
])('the name %j draws nothing', (name) =>
  expect(faultsIn(name)).toMatchObject([{ detail: expect.stringContaining('visible character') }]),
);

it.each(['.', 'e\u0301', '👩‍👩‍👧', '❤️', '\u2801', 'می\u200cخواهم', '\u2061李'])('the name %j is accepted', (name) =>
  expect(faultsIn(name)).toEqual([]),
);

it('a record may hold names and messages that draw nothing', () => {
  const [file] = readdirSync('test/fixtures/records');
  const [record] = JSON.parse(gunzipSync(readFileSync(`test/fixtures/records/${file}`)));
  record.name = '\u2061';
  Object.assign(record.tenures[0], { name: '\u2061', bot: null });
  const { checkEvent } = seatCheckerFor(record);
  checkEvent({ type: 'game.joined', tenure: 0 }, 0);
  const say = (text) => () => checkEvent({ type: 'game.message', tenure: 0, text }, 1);

  expect(checkerFor(GameRecord)(record)).toEqual([]);
  expect(say('\u2061')).not.toThrow();
  expect(say('\u0000')).toThrow('not plain text');
});
