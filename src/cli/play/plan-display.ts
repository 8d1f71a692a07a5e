/** Prints goals, plans and what stops them. */
import type { Plan } from '../../contract/plans.js';
import { showEntries } from './display.js';
import type { Screen } from './screen.js';

export type Goal = Plan['goals'][number];

const PLAN_HELP: [input: string, meaning: string][] = [
  ['plan accept', 'Store the suggested plan.'],
  ['plan one; two', 'Store these steps: commands, goals, or `goal 3` from `goals`.'],
  ['plan add STEP', 'Add to the end of your plan.'],
  ['plan remove 2', 'Remove that step.'],
  ['plan clear', 'Drop your plan.'],
  ['plan stop on', 'See and choose what stops it.'],
];

/** The goals that get a number, with each group's together. */
export function listedGoals({ goals }: Plan): Goal[] {
  const listed = goals.filter(({ boardOnly }) => !boardOnly);
  const groups = [...new Set(listed.map(({ group }) => group))];
  return listed.toSorted((left, right) => groups.indexOf(left.group) - groups.indexOf(right.group));
}

export function showGoals(screen: Screen, plan: Plan, isAwaited: boolean): void {
  if (plan.goals.length === 0) {
    screen.note('You can set no goal now.');
    return;
  }
  const marked = (goal: Goal) => (isAwaited && !goal.playable ? { ...goal, label: `${goal.label} (plan only)` } : goal);
  showEntries(screen, listedGoals(plan).map(marked));
  const example = plan.goals.find(({ boardOnly }) => boardOnly);
  if (example) screen.note(`A goal can also name a place on the board, as in \`${example.command}\`.`);
  screen.note(`Type ${isAwaited ? '`goal 1` or its words to play one now, or ' : ''}\`plan goal 1\` to plan it.`);
}

export function showSteps(screen: Screen, { steps }: Plan): void {
  screen.line(['strong', 'Your plan:']);
  showEntries(screen, steps);
}

export function showSuggestion(screen: Screen, { suggestedSteps }: Plan, heading = 'Suggested:'): void {
  screen.line(['strong', heading]);
  for (const { label } of suggestedSteps) screen.paragraph(['  - '], label);
}

export function showStop(screen: Screen, { stopped }: Plan): void {
  if (stopped) screen.warning(`Your plan stopped${stopped.command && ` at \`${stopped.command}\``}. ${stopped.detail}`);
}

export function showAlerts(screen: Screen, { alerts }: Plan, stopOn: string[]): void {
  screen.paragraph([], 'A plan always stops if a step is impossible or needs your choice. It also stops on:');
  const width = Math.max(...alerts.map(({ id }) => id.length));
  for (const { id, label } of alerts)
    screen.paragraph([`  [${stopOn.includes(id) ? 'x' : ' '}] ${id.padEnd(width)}  `], ['faint', label]);
  screen.note('Type `plan stop on` and the names that you want, or `all`, or `none`.');
}

export function showPlan(screen: Screen, plan: Plan): void {
  showStop(screen, plan);
  if (plan.steps.length > 0) showSteps(screen, plan);
  else screen.line('You have no plan.');
  if (plan.suggested !== null) showSuggestion(screen, plan);
  screen.note('A plan is secret. It is played when your turn comes, or at once on your turn.');
  for (const [input, meaning] of PLAN_HELP) screen.paragraph([`  ${input.padEnd(15)}`], ['faint', meaning]);
}

export function showPlanOffer(screen: Screen, plan: Plan): void {
  if (plan.suggested === null) {
    screen.note('Plan my next turn: type `plan`.');
    return;
  }
  showSuggestion(screen, plan, 'Plan my next turn? Suggested:');
  screen.note('Type `plan accept` to have it played on your turn, or `plan` to make your own.');
}
