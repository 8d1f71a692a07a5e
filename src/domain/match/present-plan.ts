/** A seat's plan as its holder sees it, with the goals that it could set. */
import type { Plan } from '../../contract/plans.js';
import type { Rules } from '../engine/kernel.js';
import { describeStep, type Planner, plannerFor, readGoal, readStep } from '../engine/plan-steps.js';
import { alertIds } from '../engine/plans.js';
import type { Prompt, Seat } from '../engine/ruleset.js';
import type { GameModel } from './model.js';
import { plannablePrompt, planOf } from './plans.js';
import { situationOf } from './situation.js';

function suggestion(planner: Planner): Pick<Plan, 'suggested' | 'suggestedSteps'> {
  const commands = planner.goals.suggest(planner);
  const suggestedSteps = commands.map((command, index) => {
    const step = readStep(planner, command, index === 0);
    if ('refused' in step) throw new Error(`The suggested step "${command}" is refused: ${step.refused}`);
    return describeStep(planner, step);
  });
  return { suggested: commands.length > 0 ? commands.join('; ') : null, suggestedSteps };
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
  return {
    steps: (plan?.steps ?? []).map((step) => describeStep(planner, step)),
    goals: goalsOnOffer(planner, plannablePrompt(situation, seat)),
    ...suggestion(planner),
    stopped: plan?.stopped ?? null,
    stopOn,
    alerts,
  };
}
