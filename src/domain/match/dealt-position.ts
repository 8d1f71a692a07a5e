/** A whole state that holds only what one viewer knows, for a bot that searches on its own machine. */
import type { Position } from '../../contract/games.js';
import { seededChance } from '../engine/chance.js';
import { type Rules, redeal } from '../engine/kernel.js';
import type { State, Viewer } from '../engine/ruleset.js';
import { stateFormat } from '../engine/upgrade.js';
import type { GameModel } from './model.js';
import { seatsOf } from './seats.js';
import { situationOf } from './situation.js';

/** `Position.data`. Programs may store it, so it is a released format. */
export interface PositionData {
  format: number;
  pack: Rules['pack'];
  state: State;
}

export function dealtFor(rules: Rules, state: State, viewer: Viewer, seed: string): State {
  return redeal(rules, state, viewer === null ? [] : [viewer], seededChance(seed, 'deal'));
}

export function presentDealtPosition(game: GameModel, rules: Rules, you: Viewer): Position {
  const { snapshot, nameOf } = situationOf(game, rules);
  const state = dealtFor(rules, snapshot.state, you, 'public');
  const data: PositionData = { format: stateFormat(rules.ruleset), pack: rules.pack, state };
  return { ruleset: game.ruleset, version: game.version, names: seatsOf(game).map(nameOf), you, data };
}
