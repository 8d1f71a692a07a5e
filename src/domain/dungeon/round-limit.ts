/** How near the game is to its last round (D32). */

const WARNED_ROUNDS = 3;

interface Progress {
  round: number;
  roundLimit: number;
}

/** The round in play counts as one of them. */
export const roundsLeft = ({ round, roundLimit }: Progress): number => roundLimit - Math.max(0, round - 1);

export const isRoundLimitNear = (progress: Progress): boolean => roundsLeft(progress) <= WARNED_ROUNDS;

export function roundLimitWarning(left: number, roundLimit: number): string {
  return left === 1
    ? 'This is the last round: the party loses unless the boss falls in it.'
    : `Only ${left} rounds are left: the party loses unless the boss falls by the end of round ${roundLimit}.`;
}
