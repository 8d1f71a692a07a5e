import { expect, it } from 'vitest';
import { MANUAL } from '../../src/cli/play/manual.js';

it('lists the values of an option that takes one of a few words', () => {
  expect(MANUAL).toContain('difficulty=easy|normal|hard (default: normal)');
  expect(MANUAL).toContain('setup=sequential|simultaneous (default: sequential)');
  expect(MANUAL).toMatch(/turnOrder=[\w-]+\|[\w-]+/);
});
