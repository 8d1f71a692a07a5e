// The first and last visible line of every outgoing mail, by which a quote without ">" is found in any language.

export const FIRST_LINE = 'Turnkeep reads only what you write outside this quoted message.';
export const LAST_LINE = 'End of the message from Turnkeep.';
