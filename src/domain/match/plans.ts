/** The seats' secret plans within a transition: storing them, asking them for moves, and updating them after each move. */
import { type PlanStep, plannerFor } from '../engine/plan-steps.js';
import { isPlannable, nextPlannedMove, type Plan, planAfterMove, stopPlan } from '../engine/plans.js';
import type { Seat, Types } from '../engine/ruleset.js';
import type { Played } from '../engine/snapshot.js';
import type { Draft } from './draft.js';
import type { GameHeader, LogEntry } from './model.js';
import { currentTenures, holderOf, requireHolder } from './seats.js';
import { promptTo, type Situation } from './situation.js';

export const planOf = (game: GameHeader, seat: Seat): Plan | null => holderOf(game, seat)?.plan ?? null;

export const hasSteps = (plan: Plan | null): plan is Plan => plan !== null && plan.steps.length > 0;

/** A plan that has simply run out is not kept. */
export function storePlan(draft: Draft, seat: Seat, plan: Plan | null): void {
  const holder = requireHolder(draft.game, seat);
  const kept = plan?.stopped || hasSteps(plan) ? plan : null;
  if (holder.plan === kept) return;
  holder.plan = kept;
  draft.changedTenures.add(holder);
}

/** The prompt to this seat, if it is one that a plan or a goal may answer. */
export function plannablePrompt(situation: Situation, seat: Seat) {
  const prompt = promptTo(situation, seat);
  return prompt && isPlannable(prompt) ? prompt : undefined;
}

/** A plan runs in other players' requests. An error in it must neither fail their moves nor tell them of the plan. */
function stoppedByError(draft: Draft, plan: Plan, error: unknown): Plan {
  draft.planErrors.push(error);
  return {
    ...plan,
    steps: [],
    stopped: { command: '', detail: 'Turnkeep could not play this plan, and has logged why.' },
  };
}

/** The action that the seat's plan takes now, if any. It counts as taken, so the caller must play it. */
export function takePlannedAction(
  draft: Draft,
  situation: Situation,
  seat: Seat,
  following?: PlanStep,
): Types['action'] | undefined {
  const plan = planOf(draft.game, seat);
  const prompt = hasSteps(plan) && plannablePrompt(situation, seat);
  if (!prompt) return undefined;
  const { rules, snapshot, nameOf } = situation;
  try {
    const next = nextPlannedMove(rules, snapshot.state, prompt, plan, nameOf, following);
    storePlan(draft, seat, next.plan);
    return next.action;
  } catch (error) {
    storePlan(draft, seat, stoppedByError(draft, plan, error));
    return undefined;
  }
}

/** Why a plan stopped is kept until the seat goes on with its turn. A forced move does not count. */
function forgetStop(draft: Draft, before: Situation, { seat, by }: { seat: Seat; by: LogEntry['by'] }): void {
  const isChosen = by !== 'plan' && by !== 'orders';
  if (isChosen && planOf(draft.game, seat)?.stopped && plannablePrompt(before, seat)) storePlan(draft, seat, null);
}

/** Counts finished turns, and stops the plans whose alerts the move has raised. */
export function updatePlans(
  draft: Draft,
  before: Situation,
  move: { seat: Seat; by: LogEntry['by'] },
  { snapshot, events }: Played,
): void {
  forgetStop(draft, before, move);
  const states = { before: before.snapshot.state, after: snapshot.state, events };
  for (const { seat, plan } of currentTenures(draft.game)) {
    if (!hasSteps(plan)) continue;
    try {
      storePlan(draft, seat, planAfterMove(before.rules, states, seat, plan, before.nameOf));
    } catch (error) {
      storePlan(draft, seat, stoppedByError(draft, plan, error));
    }
  }
}

export function cancelPlan(draft: Draft, { rules, snapshot, nameOf }: Situation, seat: Seat, detail: string): void {
  const plan = planOf(draft.game, seat);
  if (hasSteps(plan)) storePlan(draft, seat, stopPlan(plan, plannerFor(rules, snapshot.state, seat, nameOf), detail));
}
