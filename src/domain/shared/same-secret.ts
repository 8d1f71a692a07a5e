/** Constant-time comparison of secrets of any length. */
import { timingSafeEqual } from 'node:crypto';
import { sha256 } from '../engine/chance.js';

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
