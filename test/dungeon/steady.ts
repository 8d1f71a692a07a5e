/** Lets the steady bot play in a scene. */

import { sameJson } from '../../src/domain/engine/json.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { steadyChoice } from '../../src/domain/engine/playout.js';
import { nameOf } from '../support/table.js';

/** Steady bots play every seat until the turn is over. Returns their commands. */
export function steadyTurn(game) {
  const turnOf = () => `${game.view().round} ${game.view().turn?.seat}`;
  const commands = [];
  for (const turn = turnOf(); turnOf() === turn; ) {
    const [seat] = game.asked();
    const action = steadyChoice(game.rules, game.state(), seat);
    const { offers } = promptsOf(game.rules, game.state()).find((prompt) => prompt.seat === seat);
    const { command } = offers.find((offer) => sameJson(offer.action, action)).say(nameOf);
    commands.push(command);
    game.play(command, seat);
  }
  return commands;
}
