/** Adds Ada's plan to a scene. The others end their turns at once, and every reaction goes by the `auto` order. */
import { steadyChoice } from '../../src/domain/engine/playout.js';
import { addPlan } from '../support/plan-scene.js';
import { nameOf } from '../support/table.js';
import { ADA, scene } from './scene.js';

export function withPlans(game) {
  return addPlan(game, {
    seat: ADA,
    nameOf,
    answerOther: ({ reaction, seat, offers }) =>
      reaction
        ? steadyChoice(game.rules, game.state(), seat)
        : offers.find(({ action }) => action.type === 'dungeon.end')?.action,
    isListed: ({ seat }) => seat === ADA,
  });
}

export const planning = (map, settings) => withPlans(scene(map, settings));

/** Corridors from S4 to this far south, with no open door. */
export function hall(last) {
  const doors = (row) => (row === 4 ? 'S' : row === last ? 'N' : 'NS');
  return Object.fromEntries(Array.from({ length: last - 3 }, (_, index) => [`S${index + 4}`, doors(index + 4)]));
}
