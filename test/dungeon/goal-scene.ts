/** Adds Ada's plan to a scene. The others end their turns at once, and every reaction goes by the `auto` order. */
import assert from 'node:assert/strict';
import { sameJson } from '../../src/domain/engine/json.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { describeStep, plannerFor, readStep } from '../../src/domain/engine/plan-steps.js';
import { nextPlannedMove, planAfterMove } from '../../src/domain/engine/plans.js';
import { steadyChoice } from '../../src/domain/engine/playout.js';
import { splitChain } from '../../src/domain/engine/words.js';
import { nameOf } from '../support/table.js';
import { ADA, scene } from './scene.js';

const ALL_ALERTS = ['wounded', 'killed', 'boss'];

export function withPlans(game) {
  const { rules } = game;
  const planner = () => plannerFor(rules, game.state(), ADA, nameOf);
  const openPrompt = () => promptsOf(rules, game.state()).find(({ blocking }) => blocking);
  let plan = { steps: [], stopOn: [], stopped: null };

  function play(command) {
    const before = game.state();
    game.play(command);
    plan = planAfterMove(rules, { before, after: game.state(), events: game.events() }, ADA, plan, nameOf);
  }

  function nextAction(prompt) {
    if (prompt.reaction) return steadyChoice(rules, game.state(), prompt.seat);
    if (prompt.seat !== ADA) return prompt.offers.find(({ action }) => action.type === 'dungeon.end')?.action;
    const move = nextPlannedMove(rules, game.state(), prompt, plan, nameOf);
    plan = move.plan;
    return move.action;
  }

  /** Plays until a person is needed. Returns Ada's commands, as a chain. */
  function run() {
    const commands = [];
    for (let prompt = openPrompt(); prompt && plan.steps.length > 0; prompt = openPrompt()) {
      const action = nextAction(prompt);
      if (!action) break;
      const { command } = prompt.offers.find((offer) => sameJson(offer.action, action)).say(nameOf);
      if (prompt.seat === ADA) commands.push(command);
      play(command);
    }
    return commands.join('; ');
  }

  return Object.assign(game, {
    store(chain, stopOn = ALL_ALERTS) {
      const steps = splitChain(chain).map((text, index) => readStep(planner(), text, index === 0));
      for (const step of steps) assert.ok(!('refused' in step), step.refused);
      plan = { steps, stopOn, stopped: null };
    },
    /** Stores a plan, and plays it as far as it goes. */
    plan(chain, stopOn) {
      game.store(chain, stopOn);
      return run();
    },
    /** Plays another seat's command, and then the plan. */
    goOn(command) {
      play(command);
      return run();
    },
    stopped: () => plan.stopped?.detail,
    stepsLeft: () => plan.steps.map((step) => describeStep(planner(), step).command),
    /** The wording of a typed step, or its refusal. */
    read(text, isFirst = true) {
      const step = readStep(planner(), text, isFirst);
      return 'refused' in step ? step : { ...describeStep(planner(), step), isGoal: 'goal' in step };
    },
    goals: () => planner().goals.offers(planner()),
    suggested: () => planner().goals.suggest(planner()).join('; '),
  });
}

export const planning = (map, settings) => withPlans(scene(map, settings));

/** Corridors from S4 to this far south, with no open door. */
export function hall(last) {
  const doors = (row) => (row === 4 ? 'S' : row === last ? 'N' : 'NS');
  return Object.fromEntries(Array.from({ length: last - 3 }, (_, index) => [`S${index + 4}`, doors(index + 4)]));
}
