/** A seat's plan as its holder sees it, with the goals that it could set. */
import type { Plan } from '../../contract/plans.js';
import type { Rules } from '../engine/kernel.js';
import { describeStep, type Planner, plannerFor, readStep } from '../engine/plan-steps.js';
import { alertIds } from '../engine/plans.js';
import type { Seat } from '../engine/ruleset.js';
import type { GameModel } from './model.js';
import { planOf } from './plans.js';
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

export function presentPlan(game: GameModel, rules: Rules, seat: Seat): Plan {
  const plan = planOf(game, seat);
  const alerts = rules.ruleset.goals.alerts.map(({ id, label }) => ({ id, label }));
  const stopOn = plan?.stopOn ?? alertIds(rules);
  if (game.status !== 'active')
    return { steps: [], goals: [], suggested: null, suggestedSteps: [], stopped: null, stopOn, alerts };

  const { snapshot, nameOf } = situationOf(game, rules);
  const planner = plannerFor(rules, snapshot.state, seat, nameOf);
  return {
    steps: (plan?.steps ?? []).map((step) => describeStep(planner, step)),
    goals: planner.goals.offers(planner),
    ...suggestion(planner),
    stopped: plan?.stopped ?? null,
    stopOn,
    alerts,
  };
}
