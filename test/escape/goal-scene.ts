/** Adds one seat's plan to a scene. Every reaction is declined, and the other seats' moves are given by the test. */
import { addPlan } from '../support/plan-scene.js';
import { nameOf } from '../support/table.js';
import { ADA, scene } from './scene.js';

/** Takes the settings of `scene`, and also `seat`, whose plan it is, and the players' `names`. */
export function planning(picture, { seat = ADA, names = undefined, ...settings } = {}) {
  return addPlan(scene(picture, settings), {
    seat,
    nameOf: (named) => names?.[named] ?? nameOf(named),
    answerOther: ({ reaction }) => reaction?.decline,
    isListed: ({ reaction }) => !reaction,
  });
}
