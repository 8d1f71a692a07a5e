/** Shuffle Dungeons, explained for a client that knows no rules. */
import type { Explainer } from '../../engine/explainer.js';
import type { Dungeon } from '../types.js';
import { eventNotes } from './events.js';
import { glossary } from './glossary.js';
import { guide } from './guide.js';
import { offers } from './offers.js';
import { pieces } from './pieces.js';
import { promptKind, tips } from './tips.js';

export const explainer: Explainer<Dungeon> = { glossary, tips, guide, promptKind, offers, pieces, event: eventNotes };
