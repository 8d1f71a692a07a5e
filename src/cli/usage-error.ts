/** A mistake in the command line that only shows once the arguments are read together. The command exits with 2. */
export class UsageError extends Error {}
