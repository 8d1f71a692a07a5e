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

/** The log's reverse patches, newest first. It must reach back to the version that is asked for. */
export type History = Pick<LogEntry, 'version' | 'back' | 'backFormat'>[];

function storedStateAt(game: GameModel, history: History, version: number): Pick<GameModel, 'state' | 'stateFormat'> {
  if (version > game.version) throw new Problem('not-found', `The game has only reached version ${game.version}.`);
  const steps = history.filter((step) => step.version > version);
  // With one patch missing, the others may still apply, and give a position that never existed.
  if (new Set(steps.map((step) => step.version)).size < game.version - version)
    throw new Error(`The log of game ${game.id} has a gap`);

  let state = copyJson(game.state);
  for (const { back } of steps) state = jsonPatch.applyPatch(state, copyJson(back)).newDocument;
  return { state, stateFormat: steps.at(-1)?.backFormat ?? game.stateFormat };
}

export function stateAt(game: GameModel, { ruleset }: Rules, history: History, version: number): State {
  const { state, stateFormat } = storedStateAt(game, history, version);
  return upgradeState(ruleset, state, stateFormat);
}

export function gameAt(game: GameModel, rules: Rules, history: History, version: number): GameModel {
  const base: GameModel = { ...game, version, result: null, attendance: [], undo: null };
  if (version === 0) return { ...base, status: 'lobby', state: null, waitingOn: [] };

  const past: GameModel = { ...base, status: 'active', ...storedStateAt(game, history, version) };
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
