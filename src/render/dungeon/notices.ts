/** Sentences that follow the round's number, in the text board and in the picture's alt text. */
import { roundLimitWarning } from '../../domain/dungeon/round-limit.js';
import type { View } from '../../domain/dungeon/view-schema.js';

export function notices({ difficulty, roundLimitNear, roundsLeft, roundLimit }: View): string[] {
  return [
    ...(difficulty === 'normal' ? [] : [`Difficulty: ${difficulty}.`]),
    ...(roundLimitNear ? [roundLimitWarning(roundsLeft, roundLimit)] : []),
  ];
}
