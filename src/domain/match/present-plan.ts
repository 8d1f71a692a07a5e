/** A seat's plan as its holder sees it, with the goals that it could set. */
import type { Plan } from '../../contract/plans.js';
import type { Rules } from '../engine/kernel.js';
import { describeStep, type Planner, type PlanStep, plannerFor, readGoal, readStep } from '../engine/plan-steps.js';
import { alertIds, nextPlannedMove } from '../engine/plans.js';
import type { Prompt, Seat } from '../engine/ruleset.js';
import type { GameModel } from './model.js';
import { plannablePrompt, planOf } from './plans.js';
import { type Situation, situationOf } from './situation.js';

/** Null if the game suggests nothing, or if the seat has a question open that the plan would only stop at. */
export function suggestedPlan(situation: Situation, seat: Seat): { command: string; steps: PlanStep[] } | null {
  const { rules, snapshot, nameOf } = situation;
  const planner = plannerFor(rules, snapshot.state, seat, nameOf);
  const commands = planner.goals.suggest(planner);
  const steps = commands.map((command, index) => {
    const step = readStep(planner, command, index === 0);
    if ('refused' in step) throw new Error(`The suggested step "${command}" is refused: ${step.refused}`);
    return step;
  });
  const prompt = plannablePrompt(situation, seat);
  const plan = { steps, stopOn: [], stopped: null };
  const isUseful = prompt ? nextPlannedMove(rules, snapshot.state, prompt, plan, nameOf).action : steps.length > 0;
  return isUseful ? { command: commands.join('; '), steps } : null;
}

/** Marks the goals that would answer `prompt` with a move. */
function goalsOnOffer(planner: Planner, prompt: Prompt | undefined): Plan['goals'] {
  const offers = planner.goals.offers(planner);
  if (!prompt) return offers;
  const open = { legal: prompt.offers.map(({ action }) => action), isLastStep: true, hasMoved: false };
  return offers.map((offer) => {
    const step = readGoal(planner, offer.command);
    const isPlayable = step && 'goal' in step && planner.goals.decide(step.goal, planner, open).kind === 'act';
    return isPlayable ? { ...offer, playable: true } : offer;
  });
}

export function presentPlan(game: GameModel, rules: Rules, seat: Seat): Plan {
  const plan = planOf(game, seat);
  const alerts = rules.ruleset.goals.alerts.map(({ id, label }) => ({ id, label }));
  const stopOn = plan?.stopOn ?? alertIds(rules);
  if (game.status !== 'active')
    return { steps: [], goals: [], suggested: null, suggestedSteps: [], stopped: null, stopOn, alerts };

  const situation = situationOf(game, rules);
  const planner = plannerFor(rules, situation.snapshot.state, seat, situation.nameOf);
  const suggested = suggestedPlan(situation, seat);
  return {
    steps: (plan?.steps ?? []).map((step) => describeStep(planner, step)),
    goals: goalsOnOffer(planner, plannablePrompt(situation, seat)),
    suggested: suggested?.command ?? null,
    suggestedSteps: (suggested?.steps ?? []).map((step) => describeStep(planner, step)),
    stopped: plan?.stopped ?? null,
    stopOn,
    alerts,
  };
}
