/** Bits of English that the bot's messages share. As a client of the API, it cannot import the games' own. */

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `Ada`, `Ada and Ben`, `Ada, Ben and Cy`. */
export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
