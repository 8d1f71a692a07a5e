/** A seeded game in which every seat is asked every question, so that its moves can be sent to a server one by one. */
import { automaticMove, type BotLevel } from '../../src/domain/engine/autoplay.js';
import { seededChance, sha256 } from '../../src/domain/engine/chance.js';
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { firstSnapshot } from '../../src/domain/engine/snapshot.js';
import { type GameSettings, rollsSteady } from './game-settings.js';
import { required } from './required.js';
import { builtInRules, type Move, playLegalMove } from './self-play.js';

export interface ScriptedGame {
  settings: GameSettings;
  moves: Move[];
}

/** Each position, the last included, with all the moves and events so far. Those two lists grow in place. */
export function* positionsOf(ruleset: Ruleset, { seed: seedText, seats, options, steadiness }: GameSettings) {
  const rules = builtInRules(ruleset);
  const seed = sha256(seedText);
  const chance = seededChance(seed, 'players');
  let { snapshot, events } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, seats, seed);
  const nextMove = (bot: BotLevel | null) => automaticMove(rules, snapshot, seed, () => ({ bot, reactions: 'auto' }));

  function play(move: Move): void {
    const played = playLegalMove(rules, snapshot, seed, move);
    snapshot = played.snapshot;
    events.push(...played.events);
  }

  // On a server, standing orders answer until the players have changed them.
  for (let move = nextMove(null); move; move = nextMove(null)) play(move);

  const moves: Move[] = [];
  yield { state: snapshot.state, moves, events };
  while (!snapshot.state.outcome) {
    const { seat, action } = required(nextMove(rollsSteady(chance, steadiness) ? 'steady' : 'random'), "a bot's move");
    moves.push({ seat, action });
    play({ seat, action });
    yield { state: snapshot.state, moves, events };
  }
}
