/** A mistake in the command line that Commander does not check for. The command exits with 2. */
export class UsageError extends Error {}
