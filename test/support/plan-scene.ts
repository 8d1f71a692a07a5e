/** Adds one seat's plan to a scenario test's game, for any ruleset. */
import assert from 'node:assert/strict';
import { sameJson } from '../../src/domain/engine/json.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { describeStep, plannerFor, readStep } from '../../src/domain/engine/plan-steps.js';
import { alertIds, nextPlannedMove, planAfterMove } from '../../src/domain/engine/plans.js';
import { splitChain } from '../../src/domain/engine/words.js';

/**
 * `answerOther` gives the action for a reaction or for another seat's prompt, or nothing to wait for the test.
 * `isListed` says whether the answer to a prompt goes into the returned chain of commands.
 */
export function addPlan(game, { seat, nameOf, answerOther, isListed }) {
  const { rules } = game;
  const planner = () => plannerFor(rules, game.state(), seat, nameOf);
  const openPrompt = () => promptsOf(rules, game.state()).find(({ blocking }) => blocking);
  let plan = { steps: [], stopOn: [], stopped: null };

  function play(command) {
    const before = game.state();
    game.play(command);
    plan = planAfterMove(rules, { before, after: game.state(), events: game.events() }, seat, plan, nameOf);
  }

  function nextAction(prompt) {
    if (prompt.reaction || prompt.seat !== seat) return answerOther(prompt);
    const move = nextPlannedMove(rules, game.state(), prompt, plan, nameOf);
    plan = move.plan;
    return move.action;
  }

  /** Plays until a person is needed. Returns the listed commands, as a chain. */
  function run() {
    const commands = [];
    for (let prompt = openPrompt(); prompt && plan.steps.length > 0; prompt = openPrompt()) {
      const action = nextAction(prompt);
      if (!action) break;
      const { command } = prompt.offers.find((offer) => sameJson(offer.action, action)).say(nameOf);
      if (isListed(prompt)) commands.push(command);
      play(command);
    }
    return commands.join('; ');
  }

  return Object.assign(game, {
    store(chain, stopOn = alertIds(rules)) {
      const steps = splitChain(chain).map((text, index) => readStep(planner(), text, index === 0));
      for (const step of steps) assert.ok(!('refused' in step), step.refused);
      plan = { steps, stopOn, stopped: null };
    },
    /** Stores a plan, and plays it as far as it goes. */
    plan(chain, stopOn) {
      game.store(chain, stopOn);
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
