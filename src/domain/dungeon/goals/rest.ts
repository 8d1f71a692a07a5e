/** Resting for a turn: use the healing that costs nothing, and attack nobody. */
import { foesOver } from '../foes.js';
import { stepsLeft } from '../party.js';
import { mayEnter, NO_ATTACK } from './attacks.js';
import { type Asked, act, type Decision } from './goal.js';
import { abilityOf, endTurn, moveTo, stopInReach } from './moves.js';
import { routesFrom } from './routes.js';

function leaveArea(asked: Asked): Decision {
  const { observation, me } = asked;
  const way = [...routesFrom(asked)].find(
    ([cell, { cells }]) =>
      cells.length - 1 <= stepsLeft(observation, me) &&
      foesOver(observation, cell).length === 0 &&
      cells.slice(1).every((passed) => mayEnter(asked, passed, NO_ATTACK)),
  );
  const move = moveTo(asked, way?.[1].cells[1]);
  return move ? act(move) : stopInReach(asked);
}

export function rest(asked: Asked): Decision {
  const isInReach = foesOver(asked.observation, asked.here).length > 0;
  const healing = abilityOf(asked, ['heal']) ?? (isInReach ? undefined : abilityOf(asked, ['heal', 'halt']));
  if (healing) return act(healing);
  return isInReach ? leaveArea(asked) : endTurn(asked);
}
