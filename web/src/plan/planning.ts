/** The table's state for goals and plans: the goal being previewed, the plan being edited, and the routes to draw. */
import { useState } from 'preact/hooks';
import type { Game, Goal, PlanStep } from '../api/types.js';
import { isMyTurn } from '../format.js';
import type { Commands } from '../table/commands.js';
import type { DrawnRoute } from '../table/route-overlay.js';
import { type Draft, draftOf, locatedSteps, withStep } from './draft.js';
import { useStoredPlan } from './stored-plan.js';

/** Goals that were picked by their spot, of which one is drawn on the board until the player confirms it. */
interface Picked {
  commands: string[];
  chosen: string;
  /** A pick lapses with its prompt, so that a goal meant for a plan is never played by surprise. */
  prompt: string | undefined;
}

export type Planning = ReturnType<typeof usePlanning>;

const numbered = (steps: PlanStep[], kind: DrawnRoute['kind']): DrawnRoute[] =>
  steps.map(({ spot, route }, index) => ({ spot, route, kind, number: index + 1 }));

export function usePlanning(game: Game, commands: Commands) {
  const stored = useStoredPlan(game, commands);
  const { plan } = stored;
  const [editedDraft, setDraft] = useState<Draft | null>(null);
  const [picked, setPicked] = useState<Picked | null>(null);
  const [isOfferOpen, setOfferOpen] = useState(true);
  const draft = plan ? editedDraft : null;
  /** Whether a goal is played at once. Otherwise it becomes a step of the plan. */
  const playsGoals = isMyTurn(game) && !draft;
  const goals = (plan?.goals ?? []).filter(({ playable }) => playable || !playsGoals);

  const candidates = goals.filter(({ command }) => picked?.commands.includes(command));
  const chosen = candidates.find(({ command }) => command === picked?.chosen);
  const preview = chosen && picked?.prompt === game.prompt?.id ? { candidates, chosen } : null;

  function edit(steps: PlanStep[]): void {
    if (plan) setDraft(draftOf(plan, steps));
  }

  function addStep(step: PlanStep): void {
    setPicked(null);
    if (plan) setDraft(withStep(draft ?? draftOf(plan, plan.steps), step));
  }

  function pick(offered: Goal[]): void {
    const [first] = offered;
    if (!first) return;
    // A draft can be changed again, so a goal needs no confirmation to join it.
    if (draft && offered.length === 1) addStep(first);
    else setPicked({ commands: offered.map(({ command }) => command), chosen: first.command, prompt: game.prompt?.id });
  }

  function routes(): DrawnRoute[] {
    if (!plan) return [];
    const previewed: DrawnRoute[] = preview ? [{ ...preview.chosen, kind: 'chosen' }] : [];
    if (draft) return [...numbered(locatedSteps(draft, plan), 'planned'), ...previewed];
    if (plan.steps.length > 0) return [...numbered(plan.steps, 'planned'), ...previewed];
    if (preview || isMyTurn(game) || !isOfferOpen) return previewed;
    return numbered(plan.suggestedSteps, 'suggested');
  }

  return {
    ...stored,
    goals,
    playsGoals,
    routes: routes(),
    preview,
    pick,
    choose: ({ command }: Goal) => setPicked(picked && { ...picked, chosen: command }),
    closePreview: () => setPicked(null),
    draft,
    setDraft,
    edit,
    addStep,
    isOfferOpen,
    setOfferOpen,
  };
}
