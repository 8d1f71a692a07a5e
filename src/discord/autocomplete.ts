/** The choices that Discord shows while a user types an option. Each user gets only what their own seat may see. */
import type { APIApplicationCommandOptionChoice } from 'discord-api-types/v10';
import { type Plan, readGame, readPlan } from './api.js';
import { searchCards } from './cards.js';
import { formatDuration, parseClock } from './duration.js';
import { findGame, gameLabel, listOpenGames } from './find-game.js';
import { type Context, subcommandOf } from './interaction.js';
import { searchSubjects } from './look.js';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, truncated } from './message.js';
import { planForPanel } from './moves.js';
import { isAwaited, withPlayableGoals } from './plan-controls.js';
import { SUGGESTED } from './plans.js';

type Choice = APIApplicationCommandOptionChoice<string>;

/** If the user keeps typing after picking a suggestion, Discord sends the suggestion's name instead of its value. */
export const withoutLabels = (typed: string) => typed.replace(/ ?‹[^›;]*›?/g, '');

/** The label is bracketed, so that whatever is typed after it can be told from it. */
function withLabel(command: string, label: string): string {
  const room = MAX_CHOICE_LENGTH - `${command} ‹›`.length;
  return room > 1 ? `${command} ‹${truncated(label.replace(/[;‹›]/g, ','), room)}›` : command;
}

/** The entries that contain every typed word. `earlier` is the part of a chain that comes before them. */
function matching(entries: { command: string; label: string }[], typed: string, earlier = ''): Choice[] {
  const words = typed.toLowerCase().split(/\s+/);
  return entries
    .filter(({ command, label }) => words.every((word) => `${command} ‹${label}›`.toLowerCase().includes(word)))
    .map(({ command, label }) => ({
      name: withLabel(earlier + command, label),
      value: earlier + command,
    }))
    .filter(({ value }) => value.length <= MAX_CHOICE_LENGTH);
}

/** The many goals that name a place come last, so they show only once the typed words narrow the list. */
const goalsIn = ({ goals }: Plan) =>
  goals.toSorted((left, right) => Number(!!left.boardOnly) - Number(!!right.boardOnly));

/** Legal commands, and then goals. A chain gets none: what is legal after `;` is not yet known. */
async function commandChoices(context: Context): Promise<Choice[]> {
  const typed = String(context.options.command ?? '');
  if (typed.includes(';')) return [];
  const game = await readGame(context.api, (await findGame(context)).id);
  const plan = isAwaited(game) ? await planForPanel(context, game) : undefined;
  return matching([...game.legal, ...(plan ? goalsIn(withPlayableGoals(plan)) : [])], typed);
}

/** Completes the last step of a plan. */
async function stepChoices(context: Context): Promise<Choice[]> {
  const plan = await readPlan(context.api, (await findGame(context)).id);
  const steps = withoutLabels(String(context.options.steps ?? '')).split(';');
  const earlier = steps.slice(0, -1).map((step) => `${step.trim()}; `);
  const label = plan.suggestedSteps.map((step) => step.label).join(', ');
  const suggested = earlier.length === 0 && plan.suggested !== null ? [{ command: SUGGESTED, label }] : [];
  const typed = steps.at(-1) ?? '';
  const isSuggestionTyped = SUGGESTED.startsWith(typed.trim().toLowerCase());
  return [...matching(isSuggestionTyped ? suggested : [], ''), ...matching(goalsIn(plan), typed, earlier.join(''))];
}

async function cardChoices(context: Context): Promise<Choice[]> {
  const found = await searchCards(context, String(context.options.name ?? ''));
  return found.map(({ name }) => ({ name, value: name.slice(0, MAX_CHOICE_LENGTH) }));
}

async function subjectChoices(context: Context): Promise<Choice[]> {
  const found = await searchSubjects(context, String(context.options.what ?? ''));
  return [...new Set(found.map(({ title }) => title))].map((name) => ({
    name,
    value: name.slice(0, MAX_CHOICE_LENGTH),
  }));
}

async function tableChoices(context: Context): Promise<Choice[]> {
  const typed = String(context.options.table).toLowerCase();
  const choices = (await listOpenGames(context)).map((game) => ({ name: gameLabel(game), value: game.id }));
  return choices.filter(({ name }) => name.toLowerCase().includes(typed));
}

const COMMON_CLOCKS = ['5 minutes', '1 hour', '12 hours', '1 day', '2 days', '3 days', '7 days'];

/** A bare number is offered with each unit. Anything else is shown as it will be read, if it can be. */
async function clockChoices({ options }: Context): Promise<Choice[]> {
  const typed = String(options.clock).trim();
  const withUnits = /^[\d.]+$/.test(typed) ? [`${typed} days`, `${typed} hours`, `${typed} minutes`] : [typed];
  return (typed === '' ? COMMON_CLOCKS : withUnits).flatMap((clock) => {
    try {
      const seconds = parseClock(clock);
      const name = seconds === null ? 'no limit' : formatDuration(seconds);
      return [{ name, value: name }];
    } catch {
      return [];
    }
  });
}

const COMPLETERS: Record<string, typeof cardChoices> = {
  command: commandChoices,
  steps: stepChoices,
  name: cardChoices,
  what: subjectChoices,
  table: tableChoices,
  clock: clockChoices,
};

export async function autocomplete(context: Context): Promise<Choice[]> {
  const focused = subcommandOf(context.interaction)?.options?.find((option) => 'focused' in option && option.focused);
  const choices = (await COMPLETERS[focused?.name ?? '']?.(context)) ?? [];
  return choices
    .slice(0, MAX_CHOICES)
    .map((choice) => ({ ...choice, name: truncated(choice.name, MAX_CHOICE_LENGTH) }));
}
