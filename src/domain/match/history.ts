/** Earlier positions of a game. They are rebuilt from the log's reverse patches, so no rule is run again. */
import jsonPatch from 'fast-json-patch';
import { Problem } from '../../contract/problem-error.js';
import { copyJson } from '../engine/json.js';
import type { Rules } from '../engine/kernel.js';
import type { State } from '../engine/ruleset.js';
import { upgradeState } from '../engine/upgrade.js';
import type { GameModel, LogEntry } from './model.js';
import { awaitedSeats, situationOf } from './situation.js';
import { isTableEvent } from './table-events.js';

/** A version's state, as it is stored. */
export type Checkpoint = Pick<GameModel, 'version' | 'state' | 'stateFormat'>;

export interface History {
  /** Where the patches start. Default: the game as it is now. */
  from?: Checkpoint;
  /** Newest first. They must reach back to the version that is asked for. */
  patches: Pick<LogEntry, 'version' | 'back' | 'backFormat'>[];
}

/** For the present position, which needs no patch. */
export const NO_HISTORY: History = { patches: [] };

export function checkpointAt(game: GameModel, { from = game, patches }: History, version: number): Checkpoint {
  if (version > game.version) throw new Problem('not-found', `The game has only reached version ${game.version}.`);
  const steps = patches.filter((step) => step.version > version && Array.isArray(step.back));
  // With one patch missing, the others may still apply, and give a position that never existed.
  if (new Set(steps.map((step) => step.version)).size < from.version - version)
    throw new Error(`The log of game ${game.id} has a gap`);

  let state = copyJson(from.state);
  for (const { back } of steps) state = jsonPatch.applyPatch(state, copyJson(back)).newDocument;
  return { version, state, stateFormat: steps.at(-1)?.backFormat ?? from.stateFormat };
}

export function stateAt(game: GameModel, { ruleset }: Rules, history: History, version: number): State {
  const { state, stateFormat } = checkpointAt(game, history, version);
  return upgradeState(ruleset, state, stateFormat);
}

export function gameAt(game: GameModel, rules: Rules, history: History, version: number): GameModel {
  const base: GameModel = { ...game, version, result: null, attendance: [], undo: null };
  if (version === 0) return { ...base, status: 'lobby', state: null, waitingOn: [] };

  const past: GameModel = { ...base, status: 'active', ...checkpointAt(game, history, version) };
  return { ...past, waitingOn: awaitedSeats(situationOf(past, rules)) };
}

/** Drops the entries that were later undone or rewound, and returns the rest oldest first. */
export function withoutUndone<Entry extends Pick<LogEntry, 'version' | 'events'>>(newestFirst: Entry[]): Entry[] {
  let newestKept = Number.POSITIVE_INFINITY;
  const kept = newestFirst.filter(({ version, events: [first] }) => {
    if (version > newestKept) return false;
    if (first && isTableEvent(first) && (first.type === 'game.undone' || first.type === 'game.rewound'))
      newestKept = first.toVersion;
    return true;
  });
  return kept.reverse();
}
