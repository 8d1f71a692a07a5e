/** The kinds of frame at which a game can pause, and short seeded games that reach each. */
import { automaticMove } from '../../src/domain/engine/autoplay.js';
import { seededChance, sha256 } from '../../src/domain/engine/chance.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { firstSnapshot, playMove } from '../../src/domain/engine/snapshot.js';
import { settingsOf } from './game-settings.js';

/** The search goes on past the first sighting of each kind, since a later game may get there sooner. */
const GAMES = { least: 40, most: 2000 };

export const promptKindsOf = ({ frames }) => Object.keys(frames).filter((kind) => frames[kind].prompts);

/** Each position of one seeded game in which every seat is asked every question, with the moves that led to it. */
function* positionsOf(ruleset, { seed: seedText, seats, options, steadiness }) {
  const [rules, seed] = [{ ruleset, pack: ruleset.pack }, sha256(seedText)];
  const chance = seededChance(seed, 'players');
  let { match } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, seats, seed);
  const nextMove = (bot) => automaticMove(rules, match, seed, () => ({ bot, reactions: 'auto' }));

  // On a server, standing orders answer until the players have changed them.
  for (let move = nextMove(null); move; move = nextMove(null))
    ({ match } = playMove(rules, match, seed, move.seat, move.action));

  for (const moves = []; promptsOf(rules, match.state).length > 0; ) {
    yield { kind: match.state.stack.at(-1).kind, moves };
    const { seat, action } = nextMove(chance.roll([0, 0.25, 0.5, 0.75]) < steadiness ? 'steady' : 'random');
    moves.push({ seat, action });
    ({ match } = playMove(rules, match, seed, seat, action));
  }
}

export function waysToEachPrompt(ruleset) {
  const ways = new Map();
  const missing = () => promptKindsOf(ruleset).filter((kind) => !ways.has(kind));
  for (let game = 0; game < GAMES.least || missing().length > 0; game++) {
    if (game === GAMES.most) throw new Error(`No game of ${ruleset.id} paused at: ${missing().join(', ')}`);
    const settings = settingsOf(ruleset, game);
    for (const { kind, moves } of positionsOf(ruleset, settings)) {
      if (moves.length < (ways.get(kind)?.moves.length ?? Infinity))
        ways.set(kind, { kind, settings, moves: [...moves] });
    }
  }
  return [...ways.values()];
}
