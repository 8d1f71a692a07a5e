/** What the lab counts in a game. */
import type { Ledger } from '../engine/ledger.js';
import type { Escape } from './types.js';

export const ledger: Ledger<Escape> = {};
