/** The command's exit codes, other than 0. */
export const EXIT = { failure: 1, usage: 2, interrupted: 130 };
