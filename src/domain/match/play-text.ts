/** Plays typed text on a bare position, with no goals and no automatic moves, as `turnkeep/engine` does. */
import { readCommandText } from '../engine/command-text.js';
import type { Seat } from '../engine/ruleset.js';
import type { Played } from '../engine/snapshot.js';
import { requireSteps } from './command-list.js';
import { illegalAction, playAnswer, type Situation } from './situation.js';

/** The result has the events of every command. Throws a `Problem` if any is refused. */
export function playText(start: Situation, seed: string, seat: Seat, text: string): Played {
  const reading = readCommandText(text);
  if ('refused' in reading) throw illegalAction(start, seat, `The command ${reading.refused}.`);

  let total: Played = { snapshot: start.snapshot, events: [], drawn: [] };
  const current = () => ({ ...start, snapshot: total.snapshot });
  // Blank text is refused like any other that matches no offer.
  for (const line of reading.commands.length > 0 ? reading.commands : ['']) {
    for (const command of requireSteps(current(), seat, line)) {
      const { snapshot, events, drawn } = playAnswer(current(), seed, seat, { command }).played;
      total = { snapshot, events: [...total.events, ...events], drawn: [...total.drawn, ...drawn] };
    }
  }
  return total;
}
