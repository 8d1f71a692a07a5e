/** Reads a file that a person saved, whatever their editor or shell did to it. */
import { createReadStream } from 'node:fs';
import { decoded } from '../packs/decode.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

async function readBytes(path: string, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > mostBytes) throw new Error(`it is larger than ${mostBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
export async function readFileBytes(path: string, mostBytes: number): Promise<Buffer> {
  try {
    return await readBytes(path, mostBytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
}

/** For a file in which every character counts, so that no encoding may be guessed. */
export async function readTextFile(path: string, mostBytes: number): Promise<string> {
  const { text, isGuess } = decoded(await readFileBytes(path, mostBytes));
  if (isGuess) throw new Error(`Cannot read ${path}: it is not UTF-8 or UTF-16 text.`);
  return text;
}
