/** The threads on which strong bots and hints are worked out. They are sent no secret and no seed. */
import { availableParallelism } from 'node:os';
import type { Rules } from '../domain/engine/kernel.js';
import type { Seat, Types } from '../domain/engine/ruleset.js';
import { blinded } from '../domain/engine/search.js';
import { matchOf } from '../domain/match/present.js';
import type { StoredGame } from '../persistence/records.js';
import { threadPool } from './pool.js';
import type { Question } from './search-worker.js';

const MOST_THREADS = 4;
const NICENESS = 10;

export interface Thinkers {
  threads: number;
  think(game: StoredGame, rules: Rules, seat: Seat): Promise<Types['action']>;
  close(): Promise<void>;
}

export function openThinkers(): Thinkers {
  // One core is left to the requests.
  const threads = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1));
  const pool = threadPool<Question, Types['action']>(new URL('./search-worker.js', import.meta.url), threads, NICENESS);
  return {
    threads,
    think(game, rules, seat) {
      const state = blinded(rules, matchOf(game, rules).state, seat);
      return pool.run({ rulesetId: game.ruleset, packId: game.packId, pack: rules.pack, state, seat });
    },
    close: () => pool.destroy(),
  };
}
