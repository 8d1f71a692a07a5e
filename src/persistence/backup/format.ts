/**
 * The backup file format: gzipped JSON lines. A header comes first, then each table and its rows, then the sequences,
 * then a checksum of all those lines. A row is an array of values in PostgreSQL's text format.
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

/** The problem is in the file, not in the database. */
export class InvalidBackupError extends Error {}

const HEADER_PREFIX = '{"turnkeep":"backup"';
const CHECKSUM_PREFIX = '{"sha256":';
const GZIP_MAGIC = 0x1f8b;

const truncated = () => new InvalidBackupError('It is cut short. Copy it again, or use another backup.');
const damaged = () => new InvalidBackupError('It is damaged or was edited. Copy it again, or use another backup.');
const notABackup = () => new InvalidBackupError('It is not a file that `turnkeep db backup` wrote.');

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

/** A browser may decompress a download, so both gzipped and plain files are accepted. */
async function readBytes(path: string): Promise<Readable> {
  const stats = await stat(path);
  if (!stats.isFile())
    throw new InvalidBackupError(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
  if (stats.size === 0) throw new InvalidBackupError('It is empty.');
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2)).finally(() => file.close());
  const bytes = createReadStream(path);
  return buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(bytes, createGunzip(), () => {}) : bytes;
}

/** Not `readline`, which in some releases of Node.js also splits at U+2028. */
async function* readLines(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  let hasHeader = false;
  try {
    for await (const chunk of await readBytes(path)) {
      rest += decoder.decode(chunk, { stream: true });
      if (!hasHeader && !HEADER_PREFIX.startsWith(rest.slice(0, HEADER_PREFIX.length))) throw notABackup();
      hasHeader = rest.length >= HEADER_PREFIX.length || hasHeader;
      const lines = rest.split('\n');
      rest = lines.pop() ?? '';
      yield* lines.map((line) => line.trim()).filter(Boolean);
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw truncated();
    throw code.startsWith('Z_') ? damaged() : error;
  }
  if (rest.trim() === '') return;
  if (!rest.startsWith(CHECKSUM_PREFIX) || !rest.trim().endsWith('}')) throw truncated();
  yield rest.trim();
}

function parseLine(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    throw damaged();
  }
}

/** Reads the whole file and verifies its checksum, so that a bad file is rejected before any database is touched. */
export async function checkBackup(path: string): Promise<Header> {
  const hash = createHash('sha256');
  let header: Header | undefined;
  let checksum: string | undefined;
  for await (const line of readLines(path)) {
    header ??= parseLine(line) as Header;
    if (header.format > BACKUP_FORMAT) throw fromNewerRelease(header);
    if (checksum !== undefined) throw damaged();
    if (line.startsWith(CHECKSUM_PREFIX)) checksum = parseLine(line).sha256;
    else hash.update(`${line}\n`);
  }
  if (!header || checksum === undefined) throw truncated();
  if (checksum !== hash.digest('hex')) throw damaged();
  return header;
}

export const fromNewerRelease = ({ release }: Header) =>
  new InvalidBackupError(`It is from a newer Turnkeep (${release}). Restore it with that release or a later one.`);

/** The entries of a file that has passed `checkBackup`, each with the length of its line. */
export async function* readEntries(path: string): AsyncGenerator<[Entry, number]> {
  for await (const line of readLines(path)) {
    if (line.startsWith(CHECKSUM_PREFIX)) return;
    yield [parseLine(line), line.length];
  }
  throw truncated();
}
