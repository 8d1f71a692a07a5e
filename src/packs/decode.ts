/**
 * Decodes a pack file or a game record. Release 0.1.0 accepts UTF-8, UTF-16 with or without a byte order mark, and
 * Windows-1252, and a pack's id depends on its exact text. No single library call reads them all: encoding-sniffer
 * and chardet miss UTF-16 without a mark, and jschardet misreads short Windows-1252 files.
 */

/** PowerShell saves UTF-16. Without a byte order mark, the zero byte of the first character identifies it. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** `isGuess` is true if the bytes are not valid Unicode, and so were read as Windows-1252. */
export function decodeText(bytes: Uint8Array): { text: string; isGuess: boolean } {
  try {
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes), isGuess: false };
  } catch {
    // Unless it is streaming, Node 20 reads this encoding as Latin-1, which has no curly quotes or dashes.
    return { text: new TextDecoder('windows-1252').decode(bytes, { stream: true }), isGuess: true };
  }
}
