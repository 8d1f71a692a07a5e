/** Each function brings a stored state up by one format. */
import type { State } from '../engine/ruleset.js';
import type { Escape } from './types.js';

function addTurnOrder(stored: unknown): State<Escape> {
  const state = stored as State<Escape>;
  return { ...state, world: { ...state.world, turnOrder: 'alternate' } };
}

export const migrations = [addTurnOrder];
