/** Reads a file that is named on the command line, up to a size limit. */
import { createReadStream } from 'node:fs';
import { decodeText } from '../packs/decode.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
export async function readFileBytes(path: string, maxBytes: number): Promise<Buffer> {
  try {
    return await readBytes(path, maxBytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
}

/** Accepts only UTF-8 and UTF-16, because a wrongly guessed encoding would silently change a record. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const { text, isGuess } = decodeText(await readFileBytes(path, maxBytes));
  if (isGuess) throw new Error(`Cannot read ${path}: it is not UTF-8 or UTF-16 text.`);
  return text;
}
