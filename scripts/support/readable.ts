import assert from 'node:assert/strict';

/** Fails for text that is empty, or into which a missing value was interpolated. */
export const assertReadable = (text: string): void => assert.doesNotMatch(text, /^$|undefined|null|NaN|\[object/);
