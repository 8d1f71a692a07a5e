/** Turns the bytes of a file that a person saved into text. */

/** PowerShell saves UTF-16. Without a byte order mark, it shows in the zero half of the first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** What is not Unicode is taken for Windows-1252, which is a guess that the author should hear of. */
export function decoded(bytes: Uint8Array): { text: string; isGuess: boolean } {
  try {
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes), isGuess: false };
  } catch {
    // Unless it is streaming, Node 20 reads this encoding as Latin-1, which has no curly quotes or dashes.
    return { text: new TextDecoder('windows-1252').decode(bytes, { stream: true }), isGuess: true };
  }
}
