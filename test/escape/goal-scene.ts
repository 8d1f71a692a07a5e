/** Adds one seat's plan to a scene. Every reaction is declined, and the other seats' moves are given by the test. */
import assert from 'node:assert/strict';
import { sameJson } from '../../src/domain/engine/json.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { describeStep, plannerFor, readStep } from '../../src/domain/engine/plan-steps.js';
import { alertIds, nextPlannedMove, planAfterMove } from '../../src/domain/engine/plans.js';
import { splitChain } from '../../src/domain/engine/words.js';
import { nameOf as usualNameOf } from '../support/table.js';
import { ADA, scene } from './scene.js';

/** Takes the settings of `scene`, and also `seat`, whose plan it is, and the players' `names`. */
export function planning(picture, { seat = ADA, names = undefined, ...settings } = {}) {
  const game = scene(picture, settings);
  const { rules } = game;
  const nameOf = (named) => names?.[named] ?? usualNameOf(named);
  const planner = () => plannerFor(rules, game.state(), seat, nameOf);
  const openPrompt = () => promptsOf(rules, game.state()).find(({ blocking }) => blocking);
  let plan = { steps: [], stopOn: [], stopped: null };

  function play(command) {
    const before = game.state();
    game.play(command);
    plan = planAfterMove(rules, { before, after: game.state(), events: game.events() }, seat, plan, nameOf);
  }

  function nextAction(prompt) {
    if (prompt.reaction) return prompt.reaction.decline;
    if (prompt.seat !== seat) return undefined;
    const move = nextPlannedMove(rules, game.state(), prompt, plan, nameOf);
    plan = move.plan;
    return move.action;
  }

  /** Plays until a person is needed. Returns the plan's commands, as a chain. */
  function run() {
    const commands = [];
    for (let prompt = openPrompt(); prompt && plan.steps.length > 0; prompt = openPrompt()) {
      const action = nextAction(prompt);
      if (!action) break;
      const { command } = prompt.offers.find((offer) => sameJson(offer.action, action)).say(nameOf);
      if (!prompt.reaction) commands.push(command);
      play(command);
    }
    return commands.join('; ');
  }

  return Object.assign(game, {
    /** Stores a plan, and plays it as far as it goes. */
    plan(chain, stopOn = alertIds(rules)) {
      const steps = splitChain(chain).map((text, index) => readStep(planner(), text, index === 0));
      for (const step of steps) assert.ok(!('refused' in step), step.refused);
      plan = { steps, stopOn, stopped: null };
      return run();
    },
    /** Plays other seats' commands, and then the plan. */
    goOn(chain) {
      for (const command of splitChain(chain)) play(command);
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
