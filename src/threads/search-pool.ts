/** The threads that run the searches for strong bots and hints. They are sent no secret and no seed. */
import type { Rules } from '../domain/engine/kernel.js';
import type { Seat, Types } from '../domain/engine/ruleset.js';
import { withoutSecrets } from '../domain/engine/search.js';
import type { GameModel } from '../domain/match/model.js';
import { snapshotOf } from '../domain/match/situation.js';
import { LOW_PRIORITY, spareCores, threadPool } from './pool.js';
import type { SearchTask } from './search-worker.js';

const MAX_THREADS = 4;

export interface SearchPool {
  threads: number;
  search(game: GameModel, rules: Rules, seat: Seat): Promise<Types['action']>;
  close(): Promise<void>;
}

export function openSearchPool(): SearchPool {
  const threads = Math.min(MAX_THREADS, spareCores());
  const pool = threadPool<SearchTask, Types['action']>('threads/search-worker', threads, LOW_PRIORITY);
  return {
    threads,
    search(game, rules, seat) {
      const state = withoutSecrets(rules, snapshotOf(game, rules).state, seat);
      return pool.run({ rulesetId: game.ruleset, packId: game.packId, pack: rules.pack, state, seat });
    },
    close: () => pool.destroy(),
  };
}
