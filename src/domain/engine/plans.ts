/** Running a plan: which action it takes next, and how it changes with each move. A plan is replaced, never modified. */
import { matchCommand } from './commands.js';
import type { Goal, GoalDecision } from './goals.js';
import { positionOf, type Rules } from './kernel.js';
import { narrate } from './narrate.js';
import {
  type CommandStep,
  describeStep,
  type GoalStep,
  type Planner,
  type PlanStep,
  plannerFor,
} from './plan-steps.js';
import type { NameOf, Prompt, Seat, State, Types } from './ruleset.js';
import { wordsOf } from './words.js';

export interface Plan {
  steps: PlanStep[];
  /** The ids of the alerts that stop it. */
  stopOn: string[];
  /** Set when a stop has cancelled the steps. */
  stopped: { command: string; detail: string } | null;
}

/** With no action, the plan has stopped or run out, and its owner has to answer. */
export interface PlannedMove<T extends Types = Types> {
  plan: Plan;
  action?: T['action'];
}

/** Far above any real turn. It keeps a goal that goes in circles from filling the log. */
const MAX_MOVES_IN_A_TURN = 100;
/** It names no command, since that could name a card, and a chat hook may post it in a channel. */
const NOT_LEGAL = 'Its next command was not legal when its time came.';

/** Reactions are left to standing orders, and a plan waits for them to be answered. */
export const isPlannable = ({ blocking, reaction }: Pick<Prompt, 'blocking' | 'reaction'>) => blocking && !reaction;

export const alertIds = ({ ruleset }: Rules): string[] => ruleset.goals.alerts.map(({ id }) => id);

const isPlaying = (step: PlanStep): step is GoalStep => 'goal' in step && step.playing !== undefined;

function stoppedAt<T extends Types>(plan: Plan, planner: Planner<T>, step: PlanStep, detail: string): Plan {
  return { ...plan, steps: [], stopped: { command: describeStep(planner, step).command, detail } };
}

/** Cancels a plan for a reason outside it. One with no steps is returned as it is. */
export function stopPlan<T extends Types>(plan: Plan, planner: Planner<T>, detail: string): Plan {
  const step = plan.steps.find(isPlaying) ?? plan.steps[0];
  return step ? stoppedAt(plan, planner, step, detail) : plan;
}

function decideCommand<T extends Types>(
  { command }: CommandStep,
  prompt: Prompt<T>,
  nameOf: NameOf,
): GoalDecision<T, Goal> {
  const choices = prompt.offers.map((offer) => ({ action: offer.action, ...offer.say(nameOf) }));
  const [match, ...others] = matchCommand(command, choices);
  if (!match) return { kind: 'stop', detail: prompt.explain?.(wordsOf(command)) ?? NOT_LEGAL };
  if (others.length === 0) return { kind: 'act', action: match.action };
  return { kind: 'stop', detail: `That could mean: ${[match, ...others].map((choice) => choice.command).join(', ')}.` };
}

function afterActing(step: GoalStep, turn: string, decision: { goal?: Goal; isFinalTurn?: true }): GoalStep {
  return {
    goal: decision.goal ?? step.goal,
    turnsLeft: decision.isFinalTurn ? 1 : step.turnsLeft,
    playing: { turn, moves: (step.playing?.moves ?? 0) + 1 },
  };
}

/**
 * Offers the prompt to each step in order, starting with one that is already being played. `following` is a step
 * that the caller will play after this plan.
 */
export function nextPlannedMove<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  prompt: Prompt<T>,
  plan: Plan,
  nameOf: NameOf,
  following?: PlanStep,
): PlannedMove<T> {
  const planner = plannerFor(rules, state, prompt.seat, nameOf);
  const legal = prompt.offers.map(({ action }) => action);
  let { steps } = plan;

  /** Steps that have to wait, such as another figure's, cannot take over the rest of this turn. */
  function isLastToPlay(step: GoalStep): boolean {
    const waits = (other: PlanStep) =>
      'goal' in other &&
      planner.goals.decide(other.goal, planner, { legal, isLastStep: false, hasMoved: false }).kind === 'later';
    const rest = [...steps.slice(steps.indexOf(step) + 1), ...(following ? [following] : [])];
    return rest.length === 0 || (isPlaying(step) && rest.every(waits));
  }

  function decide(step: PlanStep): GoalDecision<T, Goal> {
    if ('command' in step) return decideCommand(step, prompt, nameOf);
    if ((step.playing?.moves ?? 0) >= MAX_MOVES_IN_A_TURN)
      return { kind: 'stop', detail: 'It was making no progress.' };
    return planner.goals.decide(step.goal, planner, {
      legal,
      isLastStep: isLastToPlay(step),
      hasMoved: isPlaying(step),
    });
  }

  let waiting: { step: PlanStep; detail: string } | undefined;
  for (const step of [...steps.filter(isPlaying), ...steps.filter((other) => !isPlaying(other))]) {
    const decision = decide(step);
    if (decision.kind === 'stop') return { plan: stoppedAt(plan, planner, step, decision.detail) };
    if (decision.kind === 'later') {
      waiting ??= { step, detail: decision.detail };
      continue;
    }
    const turn = rules.ruleset.turnKey(positionOf(rules, state));
    const kept = decision.kind === 'act' && 'goal' in step ? [afterActing(step, turn, decision)] : [];
    steps = steps.flatMap((other) => (other === step ? kept : [other]));
    if (decision.kind === 'act') return { plan: { ...plan, steps }, action: decision.action };
  }
  return { plan: waiting ? stoppedAt(plan, planner, waiting.step, waiting.detail) : { ...plan, steps } };
}

/** Counts a turn that has ended against the goal that was played in it. */
function afterTurn(step: PlanStep, turn: string): PlanStep[] {
  if (!isPlaying(step) || step.playing?.turn === turn) return [step];
  const turnsLeft = step.turnsLeft === null ? null : step.turnsLeft - 1;
  return turnsLeft === 0 ? [] : [{ goal: step.goal, turnsLeft }];
}

/** The plan after any seat's move. It is the same object if nothing changed. */
export function planAfterMove<T extends Types>(
  rules: Rules<T>,
  { before, after, events }: { before: State<T>; after: State<T>; events: T['event'][] },
  seat: Seat,
  plan: Plan,
  nameOf: NameOf,
): Plan {
  const { ruleset, pack } = rules;
  if (plan.steps.length === 0) return plan;
  if (after.outcome) return { ...plan, steps: [] };

  const turn = ruleset.turnKey(positionOf(rules, after));
  const steps = plan.steps.flatMap((step) => afterTurn(step, turn));
  const isUnchanged = steps.length === plan.steps.length && steps.every((step, index) => step === plan.steps[index]);
  const counted = isUnchanged ? plan : { ...plan, steps };

  const alerts = ruleset.goals.alerts.filter(({ id }) => plan.stopOn.includes(id));
  if (alerts.length === 0 || steps.length === 0) return counted;
  const publicView = (state: State<T>) => ruleset.view(positionOf(rules, state), null);
  const move = {
    before: publicView(before),
    after: publicView(after),
    events: events.map((event) => narrate(rules, event, null, nameOf).data),
    pack,
    seat,
    goal: plan.steps.find(isPlaying)?.goal,
    nextGoal: plan.steps.find((step) => 'goal' in step)?.goal,
  };
  for (const alert of alerts) {
    const detail = alert.check(move);
    if (detail) return stopPlan(counted, plannerFor(rules, after, seat, nameOf), detail);
  }
  return counted;
}
