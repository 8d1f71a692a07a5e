/** A plan that is being edited. It is kept in the page until the server accepts it. */
import type { Plan, PlanStep, Schemas } from '../api/types.js';

export interface DraftStep extends PlanStep {
  /** Identifies the step's row, because a plan can hold the same command twice. */
  key: number;
  isTyped?: boolean;
}

export interface Draft {
  steps: DraftStep[];
  stopOn: string[];
  /** The stored plan's commands when editing began. */
  basedOn: string;
  /** The key of the step that was added last. */
  added?: number;
}

let lastKey = 0;

const keyed = (step: Omit<DraftStep, 'key'>): DraftStep => ({ ...step, key: ++lastKey });

export const chainOf = (steps: PlanStep[]): string =>
  steps
    .map(({ command }) => command.trim())
    .filter(Boolean)
    .join('; ');

export const draftOf = (plan: Plan, steps: PlanStep[]): Draft => ({
  steps: steps.map(keyed),
  stopOn: plan.stopOn,
  basedOn: chainOf(plan.steps),
});

export function withStep(draft: Draft, step: Omit<DraftStep, 'key'>): Draft {
  const added = keyed(step);
  return { ...draft, steps: [...draft.steps, added], added: added.key };
}

export const requestOf = ({ steps, stopOn }: Draft): Schemas['NewPlan'] => ({ command: chainOf(steps), stopOn });

/** The steps with their spots and routes in the present position. One that the server does not describe has neither. */
export function locatedSteps({ steps }: Draft, plan: Plan): PlanStep[] {
  const described = [...plan.steps, ...plan.suggestedSteps, ...plan.goals];
  return steps.map(({ command, label }) => described.find((step) => step.command === command) ?? { command, label });
}
