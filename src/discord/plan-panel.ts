/** The private panel on which a player sees, changes and drops a plan, and the form for typing one. */
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from 'discord-api-types/v10';
import type { Client, Schemas } from '../library/client.js';
import { type Game, MAX_COMMAND_LENGTH, type Plan, readPicture } from './api.js';
import {
  button,
  escaped,
  idOf,
  type Message,
  menuRow,
  type Row,
  rowsOf,
  statusLine,
  textForm,
  titleOf,
  truncated,
} from './message.js';
import {
  acceptButton,
  goalMenu,
  goalPages,
  isAwaited,
  type PlanVerb,
  planArguments,
  type Seen,
  seenOf,
  stepsEmbed,
  stopEmbed,
} from './plan-controls.js';

/** Two lists of this length and the reason for a stop stay under the 6,000 characters allowed for all embeds. */
const MAX_STEPS_LENGTH = 2500;
const MAX_NOTE_LENGTH = 800;
const MAX_PLACEHOLDER_LENGTH = 100;

export interface PlanPanelExtras {
  /** Of the menu of goals. */
  page?: number;
  /** The alerts chosen for a plan that is not yet stored. */
  stopOn?: string[];
  /** Why the last click or command did nothing. */
  note?: string;
}

function alertMenu({ alerts }: Plan, stopOn: string[], customId: string): Row[] {
  const options = alerts.map(({ id, label }) => ({ label, value: id, default: stopOn.includes(id) }));
  const placeholder = 'No alert stops the plan. Choose some here.';
  return menuRow({ custom_id: customId, placeholder, options, min_values: 0, max_values: options.length });
}

function explanationOf(game: Game, { steps, alerts }: Plan): string[] {
  const start = isAwaited(game)
    ? 'The game is waiting on you, so it starts as soon as it can.'
    : 'It is played when your turn comes.';
  const stops = alerts.length > 0 ? ', and on whatever is selected in the last menu' : '';
  return [
    `**${steps.length > 0 ? 'Your plan is stored.' : 'You have no plan.'}** Only you can see a plan. ${start}`,
    `-# It stops, and you are asked as usual, if a step is impossible or needs your choice${stops}.`,
  ];
}

export function planPanelOf(
  api: Client,
  { game, plan, orders }: { game: Game; plan: Plan; orders: Schemas['Orders'] },
  { page = 0, stopOn: chosen, note }: PlanPanelExtras = {},
): Message {
  const hasSteps = plan.steps.length > 0;
  const stopOn = hasSteps ? plan.stopOn : (chosen ?? plan.stopOn);
  const seen = seenOf(game, plan, stopOn);
  const planId = (verb: PlanVerb) => idOf('plan', ...planArguments(game.id, verb, seen));
  const planButton = (label: string, style: Parameters<typeof button>[1], verb: PlanVerb, detail?: string) =>
    button(label, style, 'plan', ...planArguments(game.id, verb, seen, detail));

  const edits = [
    ...acceptButton(game, plan, seen),
    planButton(hasSteps ? 'Edit the steps' : 'Type a plan', 'primary', 'form'),
    ...(plan.steps.length > 1 ? [planButton('Remove the last step', 'secondary', 'remove')] : []),
    ...(hasSteps ? [planButton('Drop the plan', 'danger', 'drop')] : []),
  ];
  const pages = goalPages(plan);
  const isAutomatic = orders.forcedMoves === 'auto';
  const controls = [
    ...(pages > 1 ? [planButton('More goals', 'secondary', 'open', String((page + 1) % pages))] : []),
    planButton(
      `Forced moves: ${isAutomatic ? 'made for me' : 'ask me'}`,
      'secondary',
      'forced',
      isAutomatic ? 'ask' : 'auto',
    ),
    button('Back to the game', 'secondary', 'play', game.id),
  ];
  const warning = note ? [`⚠️ ${escaped(note, MAX_NOTE_LENGTH)}`] : [];
  return {
    content: [`${titleOf(game)} · ${statusLine(game)}`, ...explanationOf(game, plan), ...warning].join('\n'),
    embeds: [
      ...stopEmbed(plan),
      ...stepsEmbed('Your plan', plan.steps, MAX_STEPS_LENGTH),
      ...stepsEmbed('Suggested plan', plan.suggestedSteps, MAX_STEPS_LENGTH),
    ],
    rows: [
      ...rowsOf(edits),
      ...goalMenu(plan, page, planId('add'), 'Add a goal to the plan'),
      ...alertMenu(plan, stopOn, planId('alerts')),
      ...rowsOf(controls),
    ],
    picture: () => readPicture(api, game.id, game.version),
  };
}

/** It starts from the stored steps, or else the suggested ones. `formKey` is the idempotency key of its submission. */
export function planFormOf(
  gameId: string,
  plan: Plan,
  seen: Seen,
  formKey: string,
): APIModalInteractionResponseCallbackData {
  const steps = plan.steps.length > 0 ? plan.steps : plan.suggestedSteps;
  const value = truncated(steps.map(({ command }) => command).join('\n'), MAX_COMMAND_LENGTH);
  const example = truncated(plan.goals[0]?.command ?? '', MAX_PLACEHOLDER_LENGTH);
  const customId = idOf('plan', ...planArguments(gameId, 'typed', seen, formKey));
  return textForm(customId, 'Your plan', 'Goals and commands, one on each line', {
    style: TextInputStyle.Paragraph,
    max_length: MAX_COMMAND_LENGTH,
    ...(value && { value }),
    ...(example && { placeholder: example }),
  });
}
