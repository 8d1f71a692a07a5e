/** How Escape! explains itself to a client that knows no rules. */
import type { Explainer } from '../../engine/explainer.js';
import type { Escape } from '../types.js';
import { eventNotes } from './event-notes.js';
import { figurePieces } from './figure-pieces.js';
import { glossary } from './glossary.js';
import { guide } from './guide.js';
import { offers } from './offers.js';
import { promptKind, tips } from './prompts.js';
import { sewerPieces } from './sewer-pieces.js';
import { viewedTable } from './table.js';
import { clockPiece, tablePieces } from './table-pieces.js';

export const explainer: Explainer<Escape> = {
  glossary,
  tips,
  guide,
  promptKind,
  offers,
  pieces(context) {
    const table = viewedTable(context);
    return [...figurePieces(table), clockPiece(table), ...tablePieces(table), ...sewerPieces(table)];
  },
  event: eventNotes,
};
