/** Who may ask for a hint, and how the search's choice is shown. */
import type { Hint } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import { sameJson } from '../engine/json.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat, Types } from '../engine/ruleset.js';
import type { GameModel } from './model.js';
import { currentPeople, requireRunning } from './seats.js';
import { presentPosition, situationOf } from './situation.js';

export function requireHintAllowed(game: GameModel, rules: Rules, seat: Seat): void {
  requireRunning(game);
  if (!game.practice && currentPeople(game).length > 1)
    throw new Problem('forbidden', 'Hints are only for practice games, and for games with one person.');
  const { prompt, legal } = presentPosition(situationOf(game, rules), seat);
  if (!prompt?.blocking) throw new Problem('not-your-turn', 'The game is not waiting on you.', { legal });
}

export function presentHint(game: GameModel, rules: Rules, seat: Seat, action: Types['action']): Hint {
  const { prompt, legal } = presentPosition(situationOf(game, rules), seat);
  const entry = legal.find((offered) => sameJson(offered.action, action));
  if (!prompt || !entry) throw new Error(`The hint for game ${game.id} is not a legal action`);
  return { prompt: prompt.id, ...entry };
}
