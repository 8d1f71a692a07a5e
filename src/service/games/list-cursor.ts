/** A position in a list of games, and its form as the `next` of a page. */
import { invalid } from '../../contract/problem-error.js';
import type { GameHeader } from '../../domain/match/model.js';
import type { Page } from '../../persistence/lists.js';
import { looksLikeId } from '../ids.js';

type Cursor = { id: string; createdAt: Date } | { id: string; deadline: number };

export type PageRequest = Omit<Page, 'after'> & { after: Cursor | undefined };

export interface Listed {
  game: GameHeader;
  cursor: Cursor;
}

export const cursorOf = ({ id, createdAt }: GameHeader): Cursor => ({ id, createdAt });

export const invalidCursor = () => invalid({ pointer: '/cursor', detail: 'must be the `next` of an earlier page' });

export function writeCursor(cursor: Cursor): string {
  return `${'deadline' in cursor ? `d${cursor.deadline}` : cursor.createdAt.getTime()}-${cursor.id}`;
}

export function readCursor(text: string): Cursor {
  const [, deadline, created, id = ''] = /^(?:d(\d{1,15})|(\d{1,13}))-(.*)$/.exec(text) ?? [];
  if (!looksLikeId(id)) throw invalidCursor();
  return deadline ? { id, deadline: Number(deadline) } : { id, createdAt: new Date(Number(created)) };
}
