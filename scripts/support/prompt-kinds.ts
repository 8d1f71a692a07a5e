/** The kinds of frame at which a game can pause, and short seeded games that reach each. */
import { automaticMove, type BotLevel } from '../../src/domain/engine/autoplay.js';
import { seededChance, sha256 } from '../../src/domain/engine/chance.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { firstSnapshot } from '../../src/domain/engine/snapshot.js';
import { type GameSettings, rollsSteady, settingsOf } from './game-settings.js';
import { required } from './required.js';
import { builtInRules, type Move, playLegalMove } from './self-play.js';

/** The search continues after every kind has been found, because a later game may reach one in fewer moves. */
const MIN_GAMES = 40;
const MAX_GAMES = 2000;

export interface PathToPrompt {
  kind: string;
  settings: GameSettings;
  moves: Move[];
}

export function promptKindsOf({ frames }: Ruleset): string[] {
  return Object.keys(frames).filter((kind) => frames[kind]?.prompts);
}

/** Each position of one seeded game in which every seat is asked every question, with the moves that led to it. */
function* positionsOf(ruleset: Ruleset, { seed: seedText, seats, options, steadiness }: GameSettings) {
  const rules = builtInRules(ruleset);
  const seed = sha256(seedText);
  const chance = seededChance(seed, 'players');
  let { snapshot } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, seats, seed);
  const nextMove = (bot: BotLevel | null) => automaticMove(rules, snapshot, seed, () => ({ bot, reactions: 'auto' }));

  // On a server, standing orders answer until the players have changed them.
  for (let move = nextMove(null); move; move = nextMove(null))
    ({ snapshot } = playLegalMove(rules, snapshot, seed, move));

  const moves: Move[] = [];
  while (promptsOf(rules, snapshot.state).length > 0) {
    yield { kind: required(snapshot.state.stack.at(-1), 'the top frame').kind, moves };
    const level = rollsSteady(chance, steadiness) ? 'steady' : 'random';
    const { seat, action } = required(nextMove(level), "a bot's move");
    moves.push({ seat, action });
    ({ snapshot } = playLegalMove(rules, snapshot, seed, { seat, action }));
  }
}

export function pathsToEachPrompt(ruleset: Ruleset): PathToPrompt[] {
  const paths = new Map<string, PathToPrompt>();
  const missing = () => promptKindsOf(ruleset).filter((kind) => !paths.has(kind));
  for (let game = 0; game < MIN_GAMES || missing().length > 0; game++) {
    if (game === MAX_GAMES) throw new Error(`No game of ${ruleset.id} paused at: ${missing().join(', ')}`);
    const settings = settingsOf(ruleset, game);
    for (const { kind, moves } of positionsOf(ruleset, settings)) {
      const shortest = paths.get(kind)?.moves.length ?? Infinity;
      if (moves.length < shortest) paths.set(kind, { kind, settings, moves: [...moves] });
    }
  }
  return [...paths.values()];
}
