/** The table's state for goals and plans: the goals on offer, the plan being edited, and the routes to draw. */
import { useState } from 'preact/hooks';
import type { Game, PlanStep } from '../api/types.js';
import type { DrawnRoute } from '../board/routes.js';
import { isMyTurn } from '../format.js';
import type { GoalUse } from '../moves/offers.js';
import type { Commands } from '../table/commands.js';
import { type Draft, draftOf, locatedSteps, withStep } from './draft.js';
import { useStoredPlan } from './stored-plan.js';

export type Planning = ReturnType<typeof usePlanning>;

const numbered = (steps: PlanStep[], kind: DrawnRoute['kind']): DrawnRoute[] =>
  steps.map(({ spot, route }, index) => ({ spot, route, kind, number: index + 1 }));

export function usePlanning(game: Game, commands: Commands) {
  const stored = useStoredPlan(game, commands);
  const { plan } = stored;
  const [editedDraft, setDraft] = useState<Draft | null>(null);
  const [isOfferOpen, setOfferOpen] = useState(true);
  const draft = plan ? editedDraft : null;
  const withoutDraft = isMyTurn(game) ? 'play' : 'plan';
  const goalUse: GoalUse = draft ? 'draft' : withoutDraft;
  const goals = (plan?.goals ?? []).filter(({ playable }) => playable || goalUse !== 'play');

  function edit(steps: PlanStep[]): void {
    if (plan) setDraft(draftOf(plan, steps));
  }

  function addStep(step: PlanStep): void {
    if (plan) setDraft(withStep(draft ?? draftOf(plan, plan.steps), step));
  }

  function routes(): DrawnRoute[] {
    if (!plan) return [];
    if (draft) return numbered(locatedSteps(draft, plan), 'planned');
    if (plan.steps.length > 0) return numbered(plan.steps, 'planned');
    if (isMyTurn(game) || !isOfferOpen) return [];
    return numbered(plan.suggestedSteps, 'suggested');
  }

  return {
    ...stored,
    goals,
    goalUse,
    routes: routes(),
    draft,
    setDraft,
    edit,
    addStep,
    isOfferOpen,
    setOfferOpen,
  };
}
