/** Plays whole games between bots, with no server. */
import { automaticMove } from '../../src/domain/engine/autoplay.js';
import { firstSnapshot, playMove } from '../../src/domain/engine/snapshot.js';

export function botGame(ruleset, { seed, levels, options = {} }) {
  const rules = { ruleset, pack: ruleset.pack };
  let { match, events } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, levels.length, seed);
  const moves = [{ seat: null, action: null, events, state: match.state }];
  while (!match.state.outcome) {
    const { seat, action } = automaticMove(rules, match, seed, (asked) => ({ bot: levels[asked], reactions: 'auto' }));
    ({ match, events } = playMove(rules, match, seed, seat, action));
    moves.push({ seat, action, events, state: match.state });
  }
  return { rules, match, moves };
}
