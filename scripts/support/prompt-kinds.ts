/** The kinds of frame at which a game can pause, and short seeded games that reach each. */
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { settingsOf } from './game-settings.js';
import { required } from './required.js';
import { positionsOf, type ScriptedGame } from './seeded-game.js';

/** The search continues after every kind has been found, because a later game may reach one in fewer moves. */
const MIN_GAMES = 40;
const MAX_GAMES = 2000;

export interface PathToPrompt extends ScriptedGame {
  kind: string;
}

export function promptKindsOf({ frames }: Ruleset): string[] {
  return Object.keys(frames).filter((kind) => frames[kind]?.prompts);
}

export function pathsToEachPrompt(ruleset: Ruleset): PathToPrompt[] {
  const paths = new Map<string, PathToPrompt>();
  const missing = () => promptKindsOf(ruleset).filter((kind) => !paths.has(kind));
  for (let game = 0; game < MIN_GAMES || missing().length > 0; game++) {
    if (game === MAX_GAMES) throw new Error(`No game of ${ruleset.id} paused at: ${missing().join(', ')}`);
    const settings = settingsOf(ruleset, game);
    for (const { state, moves } of positionsOf(ruleset, settings)) {
      if (state.outcome) break;
      const { kind } = required(state.stack.at(-1), 'the top frame');
      const shortest = paths.get(kind)?.moves.length ?? Infinity;
      if (moves.length < shortest) paths.set(kind, { kind, settings, moves: [...moves] });
    }
  }
  return [...paths.values()];
}
