// What the reader of a reply is told by its caller, and what it answers.

export interface ReplyContext {
  /** The address that we send from. Replies go to the same address with a "+token". */
  ownAddress: string;
  /** The display name of that address. */
  ownName: string;
  /** The player's name and the From display name. */
  playerNames: string[];
  /** Whether a line looks like a command, a goal or a keyword. Called a bounded number of times. */
  isCommand(line: string): boolean;
}

/** What the person wrote, which may be nothing, or one sentence that tells them what was unclear and what to do. */
export type Reply = { lines: string[] } | Unclear;

export interface Unclear {
  unclear: string;
}

export const UNCLEAR = {
  tooLong: 'Your reply is too long or too heavily formatted to read, so please send only your commands, as plain text.',
  twoPlaces: 'Your reply has commands in more than one place, so please write them all together above the quote.',
  quoteBounds:
    'Your own words could not be told apart from the quoted message, so please reply again with your commands at ' +
    'the very top and leave the quote unchanged.',
  inSignature:
    'A line in or after your sign-off or signature looks like a command, so please put all your commands first, ' +
    'or leave the signature out.',
  postscript:
    'Your reply has a postscript, which may change what you meant, so please send your commands again without it.',
  wrappedSay:
    'The line after your "say" could be more of the message or a command, so please put a blank line before it, ' +
    'or shorten the message.',
};
