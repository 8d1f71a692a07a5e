/** The saved form of a `turnkeep/engine` game, and validation of its callers' arguments. */

import type { Position } from '../contract/games.js';
import { Problem } from '../contract/problem-error.js';
import { catalog, findRuleset } from '../domain/catalog.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Ruleset, Seat, State, Types, Viewer } from '../domain/engine/ruleset.js';
import type { Played, Snapshot } from '../domain/engine/snapshot.js';
import { stateFormat, upgradeState } from '../domain/engine/upgrade.js';
import type { PositionData } from '../domain/match/dealt-position.js';
import { optionsFor } from '../domain/match/options.js';
import type { Situation } from '../domain/match/situation.js';
import { checkPack } from '../packs/check.js';
import type { Game, SetUp } from './engine.js';

/** A released format. It includes the pack, so that changes to the built-in one never affect a game in play. */
interface Saved {
  format: number;
  pack: Types['pack'];
  seed: string;
  match: Snapshot;
  events: Types['event'][];
}

function rulesetNamed(id: string): Ruleset {
  const ruleset = findRuleset(id);
  if (!ruleset) throw new RangeError(`The ruleset must be one of: ${catalog.map((known) => known.id).join(', ')}.`);
  return ruleset;
}

function checkedRules(ruleset: Ruleset, pack: SetUp['pack']): Rules {
  if (pack === undefined) return { ruleset, pack: ruleset.pack };
  const { rules, faults } = checkPack(pack, ruleset);
  if (rules) return rules;
  const lines = faults.map(({ line, pointer, detail, fix }) => `${line ? `Line ${line}` : pointer}: ${detail} ${fix}`);
  throw new RangeError(['The pack cannot be played.', ...lines].join('\n'));
}

export function checkedSetUp({ ruleset: id, names, options, pack }: SetUp): { rules: Rules; options: object } {
  const rules = checkedRules(rulesetNamed(id), pack);
  const { min, max } = rules.ruleset.seats;
  const isList = Array.isArray(names) && names.every((name) => typeof name === 'string');
  if (!isList || names.length < min || names.length > max)
    throw new RangeError(`A game of ${id} needs a list of ${min} to ${max} names.`);
  try {
    return { rules, options: optionsFor(rules, options, names.length) };
  } catch (error) {
    throw error instanceof Problem ? new RangeError(error.body.detail) : error;
  }
}

export function toSaved(
  { ruleset, pack }: Rules,
  names: Game['names'],
  seed: string,
  { snapshot, events }: Played,
): Game {
  const saved: Saved = { format: stateFormat(ruleset), pack, seed, match: snapshot, events };
  return { ruleset: ruleset.id, names, saved };
}

export function loadSaved(game: Game, viewer: Viewer): { situation: Situation; seed: string; events: Saved['events'] } {
  if (!game?.saved) throw new TypeError('That is not a game that `startGame` or `play` gave.');
  if (viewer !== null && !(Number.isInteger(viewer) && viewer in game.names))
    throw new RangeError(`The seats of this game are 0 to ${game.names.length - 1}.`);
  const ruleset = rulesetNamed(game.ruleset);
  const { format, pack, seed, match, events } = game.saved as Saved;
  const snapshot = { ...match, state: upgradeState(ruleset, match.state, format) };
  const nameOf = (seat: Seat) => game.names[seat] ?? '';
  return { situation: { rules: { ruleset, pack }, snapshot, nameOf }, seed, events };
}

export function loadPosition(position: Position): { rules: Rules; state: State } {
  if (!position?.data) throw new TypeError('That is not the reply of GET /v1/games/{id}/position.');
  const ruleset = rulesetNamed(position.ruleset);
  const { format, pack, state } = position.data as PositionData;
  return { rules: { ruleset, pack }, state: upgradeState(ruleset, state, format) };
}
