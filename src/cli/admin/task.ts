/** What an operator's command is given, whether it runs in its own process or inside a server. */
import { checkerFor } from '../../contract/validation.js';
import type { Service } from '../../service/service.js';
import { UsageError } from '../usage-error.js';

export interface Flags {
  yes?: boolean;
  visibility?: 'private' | 'unlisted' | 'public';
}

export interface TaskContext {
  service: Service;
  flags: Flags;
  print(line: string): void;
}

export type AdminTask = (context: TaskContext, ...args: string[]) => Promise<void>;

const MAX_RESULTS = 50;

/** Users' text is always quoted, so that it cannot be mistaken for the rest of the line or control the terminal. */
export const quoted = (text: string | null): string => JSON.stringify(text);

export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export function requireYes({ flags }: TaskContext): void {
  if (!flags.yes) throw new UsageError('Nothing was changed. Add --yes to go ahead; it cannot be undone.');
}

/** Holds a name to the same rules as the API does. */
export function readName(schema: object, typed: string): string {
  const [fault] = checkerFor(schema)(typed);
  if (fault) throw new UsageError(`The name ${fault.detail}.`);
  return typed.trim();
}

/** Makes the `find` command for one kind of thing. */
export function findTask<Found>(
  noun: string,
  search: (database: Service['database'], text: string, take: number) => Promise<Found[]>,
  format: (found: Found) => string,
): AdminTask {
  return async ({ service, print }, text) => {
    const found = await search(service.database, text.trim(), MAX_RESULTS + 1);
    if (found.length === 0) throw new Error(`No ${noun} matches ${quoted(text)}.`);
    for (const each of found.slice(0, MAX_RESULTS)) print(format(each));
    if (found.length > MAX_RESULTS) print(`These are the first ${MAX_RESULTS}. Give more of the name.`);
  };
}

export const unknownId = (noun: string, id: string) =>
  new Error(`No ${noun} has the id ${quoted(id)}. \`turnkeep ${noun} find\` shows ids.`);
