/** The conformance suite's checks on a ruleset's goals, at one position. */
import assert from 'node:assert/strict';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { act, promptsOf, type Rules, redeal } from '../../src/domain/engine/kernel.js';
import {
  describeStep,
  type Planner,
  type PlanStep,
  plannerFor,
  readGoal,
  readStep,
} from '../../src/domain/engine/plan-steps.js';
import { alertIds, isPlannable, nextPlannedMove, type Plan, planAfterMove } from '../../src/domain/engine/plans.js';
import type { Seat, State } from '../../src/domain/engine/ruleset.js';
import { assertReadable } from './readable.js';
import { required } from './required.js';
import { nameOf } from './self-play.js';

const GOALS_SAMPLED = 3;
const MOVES_FOLLOWED = 12;

const plannablePrompt = (rules: Rules, state: State, seat: Seat) =>
  promptsOf(rules, state).find((prompt) => prompt.seat === seat && isPlannable(prompt));

function requireStep(planner: Planner, command: string, isFirst: boolean): PlanStep {
  const step = readStep(planner, command, isFirst);
  assert.ok(!('refused' in step), `"${command}" is refused: ${JSON.stringify(step)}`);
  return step;
}

/** A goal and an ordinary command must never be taken for each other. */
function checkCommands(rules: Rules, state: State, planner: Planner, goalCommands: string[]): void {
  const legal = (plannablePrompt(rules, state, planner.seat)?.offers ?? []).map((offer) => offer.say(nameOf));
  for (const command of goalCommands) assert.deepEqual(matchCommand(command, legal), [], `"${command}" is an action`);
  for (const { command } of legal) assert.equal(readGoal(planner, command), undefined, `"${command}" is a goal`);
}

/** Follows a plan while the seat is asked. At each move it must stop, or not, whatever the secrets are, its owner's included. */
function followPlan(rules: Rules, first: State, seat: Seat, steps: PlanStep[], chance: Chance): void {
  const decide = (state: State, plan: Plan) =>
    nextPlannedMove(rules, state, required(plannablePrompt(rules, state, seat), 'a prompt'), plan, nameOf);
  let state = first;
  let plan: Plan = { steps, stopOn: alertIds(rules), stopped: null };

  for (let moves = 0; moves < MOVES_FOLLOWED && plan.steps.length > 0 && plannablePrompt(rules, state, seat); moves++) {
    const next = decide(state, plan);
    assert.deepEqual(JSON.parse(JSON.stringify(next.plan)), next.plan, 'a plan is not plain JSON');
    assert.deepEqual(decide(redeal(rules, state, [seat], chance), plan), next, "a plan depends on others' secrets");
    const { stopped } = decide(redeal(rules, state, [], chance), plan).plan;
    assert.deepEqual(stopped, next.plan.stopped, 'whether a plan stops depends on a secret');
    if (stopped) assertReadable(stopped.detail);
    if (!next.action) return;

    const step = act(rules, state, seat, next.action, chance);
    assert.ok('state' in step, 'a plan chose an action that is not on offer');
    plan = planAfterMove(rules, { before: state, after: step.state, events: step.events }, seat, next.plan, nameOf);
    state = step.state;
  }
}

/** `stream` names this check's own random numbers, so that it does not change the game being played. */
export function checkGoals(rules: Rules, state: State, seat: Seat, seed: string, stream: string): void {
  const chance = seededChance(seed, stream);
  const planner = plannerFor(rules, state, seat, nameOf);
  const offers = planner.goals.offers(planner);
  const commands = offers.map(({ command }) => command);
  assert.equal(new Set(commands).size, commands.length, 'a goal is offered twice');

  const sampled = offers.length === 0 ? [] : Array.from({ length: GOALS_SAMPLED }, () => chance.roll(offers));
  const suggested = planner.goals.suggest(planner);
  checkCommands(
    rules,
    state,
    planner,
    sampled.map(({ command }) => command),
  );
  for (const { command, label } of sampled) {
    assertReadable(label);
    assert.ok(command.length <= 60, `${command} is too long`);
    const step = requireStep(planner, command, true);
    assert.equal(describeStep(planner, step).command, command);
    followPlan(rules, state, seat, [step], chance);
  }
  const steps = suggested.map((command, index) => requireStep(planner, command, index === 0));
  assert.ok(
    steps.every((step) => 'command' in step || step.turnsLeft !== null),
    'a suggested goal has no end',
  );
  followPlan(rules, state, seat, steps, chance);
}
