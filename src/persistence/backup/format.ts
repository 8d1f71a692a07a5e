/**
 * A backup's format: gzipped lines of JSON. After the heading come each table and its rows, then the sequences, then
 * a checksum of all those lines. A row is a list of values as PostgreSQL spells them.
 */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Table } from './catalog.js';

export const BACKUP_FORMAT = 1;

export interface Header {
  turnkeep: 'backup';
  format: number;
  release: string;
  createdAt: string;
  migrations: string[];
}
export type Row = (string | null)[];
export type Entry = Header | Table | Row | { sequence: string; value: string };

/** How many rows each table has. */
export type Counts = Record<string, number>;

/** A fault of the file, and not of the database. */
export class BadBackup extends Error {}

const OPENING = '{"turnkeep":"backup"';
const CLOSING = '{"sha256":';
const GZIP_MAGIC = 0x1f8b;

const cutShort = () => new BadBackup('It is cut short. Copy it again, or use another backup.');
const damaged = () => new BadBackup('It is damaged or was edited. Copy it again, or use another backup.');
const foreign = () => new BadBackup('It is not a file that `turnkeep db backup` wrote.');

/** The text of a backup, before it is compressed. */
export async function* backupText(batches: AsyncIterable<Entry[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const batch of batches) {
    const text = batch.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** A browser may unzip a download unasked, so a backup is read either way. */
async function bytesOf(path: string): Promise<Readable> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new BadBackup(facts.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
  if (facts.size === 0) throw new BadBackup('It is empty.');
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2)).finally(() => file.close());
  const bytes = createReadStream(path);
  return buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(bytes, createGunzip(), () => {}) : bytes;
}

/** Not `readline`, which in some releases of Node.js also breaks at U+2028. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  let isOurs = false;
  try {
    for await (const chunk of await bytesOf(path)) {
      rest += decoder.decode(chunk, { stream: true });
      if (!isOurs && !OPENING.startsWith(rest.slice(0, OPENING.length))) throw foreign();
      isOurs = rest.length >= OPENING.length || isOurs;
      const lines = rest.split('\n');
      rest = lines.pop() ?? '';
      yield* lines.map((line) => line.trim()).filter(Boolean);
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw cutShort();
    throw code.startsWith('Z_') ? damaged() : error;
  }
  if (rest.trim() === '') return;
  if (!rest.startsWith(CLOSING) || !rest.trim().endsWith('}')) throw cutShort();
  yield rest.trim();
}

function parsed(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    throw damaged();
  }
}

/** Reads the whole file and checks its checksum, so that a bad one is refused before any database is touched. */
export async function checkBackup(path: string): Promise<Header> {
  const hash = createHash('sha256');
  let heading: Header | undefined;
  let checksum: string | undefined;
  for await (const line of linesOf(path)) {
    heading ??= parsed(line) as Header;
    if (heading.format > BACKUP_FORMAT) throw fromNewer(heading);
    if (checksum !== undefined) throw damaged();
    if (line.startsWith(CLOSING)) checksum = parsed(line).sha256;
    else hash.update(`${line}\n`);
  }
  if (!heading || checksum === undefined) throw cutShort();
  if (checksum !== hash.digest('hex')) throw damaged();
  return heading;
}

export const fromNewer = ({ release }: Header) =>
  new BadBackup(`It is from a newer Turnkeep (${release}). Restore it with that release or a later one.`);

/** The entries of a file that has passed `checkBackup`, each with the length of its line. */
export async function* entriesOf(path: string): AsyncGenerator<[Entry, number]> {
  for await (const line of linesOf(path)) {
    if (line.startsWith(CLOSING)) return;
    yield [parsed(line), line.length];
  }
  throw cutShort();
}
