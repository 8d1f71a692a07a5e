/** The menus, buttons and embeds for goals and plans. They go only into private messages, because a plan is secret. */
import { createHash } from 'node:crypto';
import type { APIEmbed } from 'discord-api-types/v10';
import type { Game, Plan } from './api.js';
import { button, escaped, idOf, listEmbed, MAX_CHOICE_LENGTH, MAX_CHOICES, menuRow, type Row } from './message.js';

export type PlanVerb = 'open' | 'accept' | 'add' | 'remove' | 'drop' | 'alerts' | 'form' | 'typed' | 'forced';

/** What the player saw, which every control's id carries, so that a stale or doubled click can be recognized. */
export interface Seen {
  version: number;
  fingerprint: string;
  /** A 1 or a 0 for each alert. The API keeps `stopOn` only with a plan, so until there is one it is kept here. */
  alertFlags: string;
}

const MAX_STOP_LENGTH = 500;

export function fingerprintOf({ steps, stopOn }: Plan): string {
  const stored = steps.length > 0 ? [steps.map(({ command }) => command), stopOn] : [];
  return createHash('sha256').update(JSON.stringify(stored)).digest('hex').slice(0, 8);
}

export const stopOnFrom = ({ alerts }: Plan, alertFlags: string) =>
  alerts.filter((_, index) => alertFlags[index] !== '0').map(({ id }) => id);

export function seenOf({ version }: Game, plan: Plan, stopOn = plan.stopOn): Seen {
  const alertFlags = plan.alerts.map(({ id }) => (stopOn.includes(id) ? '1' : '0')).join('');
  return { version, fingerprint: fingerprintOf(plan), alertFlags };
}

/** The arguments of a `plan` id, in the order in which `planClick` takes them. */
export function planArguments(gameId: string, verb: PlanVerb, seen: Seen, detail = '') {
  return [gameId, verb, seen.version, seen.fingerprint, seen.alertFlags, detail];
}

/** A menu's option holds a goal's command. One that is too long for that can still be typed. */
function menuGoals({ goals }: Plan): Plan['goals'] {
  return goals.filter(({ boardOnly, command }) => !boardOnly && command.length <= MAX_CHOICE_LENGTH);
}

/** The plan with only the goals that can be sent as a move now. */
export const withPlayableGoals = (plan: Plan): Plan => ({
  ...plan,
  goals: plan.goals.filter(({ playable }) => playable),
});

export const goalPages = (plan: Plan) => Math.ceil(menuGoals(plan).length / MAX_CHOICES);

export function goalMenu(plan: Plan, page: number, customId: string, placeholder: string): Row[] {
  const first = Math.max(0, Math.min(page, goalPages(plan) - 1)) * MAX_CHOICES;
  const options = menuGoals(plan)
    .slice(first, first + MAX_CHOICES)
    .map(({ command, label, group }) => ({ label, value: command, description: `${group} · ${command}` }));
  return menuRow({ custom_id: customId, placeholder, options });
}

export function playGoalMenu({ id, prompt }: Game, plan: Plan, page: number): Row[] {
  return goalMenu(
    withPlayableGoals(plan),
    page,
    idOf('goal', id, prompt?.id ?? ''),
    'Or pick a goal, which plays the whole turn',
  );
}

export const isAwaited = ({ prompt }: Game) => prompt?.blocking === true;

export function acceptButton(game: Game, plan: Plan, seen: Seen) {
  if (plan.suggested === null) return [];
  const label = isAwaited(game) ? 'Play the suggested plan now' : 'Accept the suggested plan';
  return [button(label, 'success', 'plan', ...planArguments(game.id, 'accept', seen))];
}

export function stopEmbed({ stopped }: Plan): APIEmbed[] {
  if (!stopped) return [];
  const step = stopped.command && ` (At "${stopped.command}".)`;
  return [{ title: 'Your plan stopped', description: escaped(stopped.detail + step, MAX_STOP_LENGTH) }];
}

export function stepsEmbed(title: string, steps: Plan['steps'], maxLength: number): APIEmbed[] {
  const entries = steps.map(({ label }, index) => ({ name: `${index + 1}.`, text: label }));
  return listEmbed(title, entries, maxLength);
}
