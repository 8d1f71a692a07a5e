/** The format of a log segment: consecutive entries and the state after them, as JSON compressed with Brotli. */
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Checkpoint } from '../domain/match/history.js';
import type { LogEntry } from '../domain/match/model.js';

/** A new format needs a database migration too, which makes older releases refuse the database. */
export const SEGMENT_FORMAT = 1;
/** Most whole games fit in one segment, and an earlier position is never further than this from a stored state. */
export const SEGMENT_ENTRIES = 500;

/** Higher qualities take ten times as long to save a tenth of the bytes. */
const QUALITY = 5;
const CACHED_JSON_BYTES = 2_000_000;

export interface Segment {
  /** Oldest first. */
  entries: LogEntry[];
  checkpoint: Checkpoint;
}

/** An entry as JSON has it. */
export type Stored<Entry> = Omit<Entry, 'at'> & { at: string };

export const withDate = <Entry>(entry: Stored<Entry>) => ({ ...entry, at: new Date(entry.at) });

export function encodeSegment(segment: Segment): Promise<Buffer> {
  const json = Buffer.from(JSON.stringify(segment));
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: json.length };
  return promisify(brotliCompress)(json, { params });
}

/** Keyed by the stored bytes, so a segment that has been rewritten is never served from here. */
const decoded = new LRUCache<string, Segment>({ maxSize: CACHED_JSON_BYTES });

/** Callers share the result, and must not change it. */
export function decodeSegment(base64: string): Segment {
  const cached = decoded.get(base64);
  if (cached) return cached;
  const json = brotliDecompressSync(Buffer.from(base64, 'base64')).toString();
  const { entries, checkpoint }: { entries: Stored<LogEntry>[]; checkpoint: Checkpoint } = JSON.parse(json);
  const segment = { entries: entries.map(withDate<LogEntry>), checkpoint };
  decoded.set(base64, segment, { size: json.length });
  return segment;
}

/** For removing a player or a message, which damage elsewhere in the log must not stop. */
export function decodeIfIntact(base64: string): Segment | undefined {
  try {
    return decodeSegment(base64);
  } catch {
    return undefined;
  }
}
