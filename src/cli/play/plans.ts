/** The `goals` and `plan` commands, and what the client says about a plan as the game goes on. */
import type { Event } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import type { Plan } from '../../contract/plans.js';
import { readCommandText } from '../../domain/engine/command-text.js';
import { ProblemError } from '../../library/client.js';
import { isNumber, stepsIn } from './input.js';
import {
  type Goal,
  listedGoals,
  showAlerts,
  showGoals,
  showPlan,
  showPlanOffer,
  showSteps,
  showStop,
  showSuggestion,
} from './plan-display.js';
import type { Screen } from './screen.js';
import { type GameSession, inputError, mustAnswer } from './session.js';

/** What the client remembers between commands. */
export interface PlanState {
  /** The list that was last printed, so that `goal 3` means what the player read. */
  goals?: Goal[];
  /** The suggestion that was last printed, until a plan is stored. */
  suggested?: string | null;
  /** The API keeps `stopOn` only with a plan, so the player's choice is kept here for the next ones. */
  stopOn?: string[];
  hasSteps?: boolean;
  /** Set by a command that stored a plan. The outcome is printed after the events that it caused. */
  isJustStored?: boolean;
}

interface PlanContext {
  session: GameSession;
  screen: Screen;
  planState: PlanState;
}

const GOAL_NUMBER = /^goal\s*(\d+)(?:\.$)?(?![\p{L}\p{N}])/iu;

const commandsOf = ({ steps }: Plan) => steps.map(({ command }) => command);
const stopOnOf = ({ planState }: PlanContext, plan: Plan) =>
  plan.steps.length > 0 ? plan.stopOn : (planState.stopOn ?? plan.stopOn);

export async function runGoals({ session, screen, planState }: PlanContext, game: Game): Promise<void> {
  const plan = await session.getPlan();
  planState.goals = listedGoals(plan);
  showGoals(screen, plan, mustAnswer(game));
}

/** Replaces each `goal 3` with that goal's command. Words after the number, such as `for 2 turns`, are kept. */
export async function expandGoalNumbers({ session, planState }: PlanContext, steps: string[]): Promise<string[]> {
  if (!steps.some((step) => GOAL_NUMBER.test(step))) return steps;
  const goals = planState.goals ?? listedGoals(await session.getPlan());
  return steps.map((step) =>
    step.replace(GOAL_NUMBER, (_typed, number: string) => {
      const goal = goals[Number(number) - 1];
      if (!goal) throw inputError(`There is no goal ${number}. Type \`goals\` to list them.`);
      return goal.command;
    }),
  );
}

function typedSteps(context: PlanContext, text: string): Promise<string[]> {
  const reading = readCommandText(text);
  if ('refused' in reading) throw inputError(`That plan ${reading.refused}.`);
  const steps = stepsIn(reading.commands);
  if (steps.length === 0) throw inputError('Give at least one step. Type `goals` to list some.');
  if (steps.some(isNumber)) throw inputError('A plan cannot hold a menu number. For a goal, write `goal 3`.');
  return expandGoalNumbers(context, steps);
}

function suggestedSteps({ screen, planState }: PlanContext, plan: Plan): string[] {
  if (plan.suggested === null) throw inputError('There is no suggested plan now.');
  if ((planState.suggested ?? plan.suggested) === plan.suggested) return [plan.suggested];
  planState.suggested = plan.suggested;
  showSuggestion(screen, plan);
  throw inputError('The suggestion has changed since you saw it. Type `plan accept` again to store this one.');
}

function withoutStep(plan: Plan, number: string): string[] {
  if (plan.steps.length === 0) throw inputError('You have no plan.');
  const index = Number(number) - 1;
  if (!plan.steps[index]) throw inputError(`Type \`plan remove\` and a step's number, from 1 to ${plan.steps.length}.`);
  return commandsOf(plan).toSpliced(index, 1);
}

function parseAlerts({ alerts }: Plan, text: string): string[] {
  const known = alerts.map(({ id }) => id);
  if (/^all$/i.test(text)) return known;
  if (/^(none|nothing)$/i.test(text)) return [];
  const words = text.split(/[\s,]+/).filter((word) => !/^(and|or|)$/i.test(word));
  return words.map((word) => {
    const id = known.find((other) => other.toLowerCase() === word.toLowerCase());
    if (!id) throw inputError(`A plan cannot stop on ${word}. Choose from ${known.join(', ')}, or type all or none.`);
    return id;
  });
}

async function clearPlan({ session, screen, planState }: PlanContext): Promise<void> {
  await session.dropPlan();
  planState.hasSteps = false;
  screen.line('You have no plan.');
}

/** `text` is what follows `plan`. */
export async function runPlan(context: PlanContext, text: string): Promise<void> {
  const { session, screen, planState } = context;
  // `plan drop axe` is a plan with one step.
  if (/^(clear|cancel|drop)$/i.test(text)) return clearPlan(context);
  // The game is read first, so the version is never newer than the steps that are sent back with it.
  const game = await session.getGame();
  const plan = await session.getPlan();

  async function store(steps: string[], version?: number, stopOn = stopOnOf(context, plan)): Promise<void> {
    if (steps.length === 0) return clearPlan(context);
    await session.setPlan({ command: steps.join('; '), stopOn, version });
    Object.assign(planState, { isJustStored: true, suggested: undefined });
  }

  const [, word = '', rest = ''] = /^(add|remove|stop(?:\s*on)?)(?:\s+(.*))?$/i.exec(text) ?? [];
  const verb = word.toLowerCase();
  if (text === '') {
    planState.suggested = plan.suggested;
    return showPlan(screen, plan);
  }
  if (/^(accept|suggested)$/i.test(text)) return store(suggestedSteps(context, plan), game.version);
  if (verb === '') return store(await typedSteps(context, text));
  if (verb === 'add') return store([...commandsOf(plan), ...(await typedSteps(context, rest))], game.version);
  if (verb === 'remove') return store(withoutStep(plan, rest), game.version);

  if (rest === '') return showAlerts(screen, plan, stopOnOf(context, plan));
  const stopOn = parseAlerts(plan, rest);
  if (plan.steps.length > 0) await store(commandsOf(plan), game.version, stopOn);
  planState.stopOn = stopOn;
  showAlerts(screen, plan, stopOn);
}

/** The game can be played without plans, so a server that has none, or fails to give one, does not end the client. */
function planIfAvailable(session: GameSession): Promise<Plan | undefined> {
  return session.getPlan().catch((error) => {
    if (error instanceof ProblemError) return undefined;
    throw error;
  });
}

/** After each change of the game: says why a plan stopped or what remains of it, or else offers to make one. */
export async function reportPlan(
  { session, screen, planState }: PlanContext,
  { game, before, events }: { game: Game; before: Game | undefined; events: Event[] },
  isScript: boolean,
): Promise<void> {
  const { hasSteps: hadSteps, isJustStored } = planState;
  planState.isJustStored = false;
  if (game.you === null || game.status !== 'active') return;
  const hasTurnChanged = before?.status !== 'active' || mustAnswer(before) !== mustAnswer(game);
  const hasPlanMoved = events.some(({ by }) => by === 'plan');
  const mayHaveChanged = isJustStored || hasTurnChanged || hasPlanMoved || (hadSteps && events.length > 0);
  const plan = mayHaveChanged && (await planIfAvailable(session));
  if (!plan) return;

  planState.hasSteps = plan.steps.length > 0;
  const hasEnded = (hadSteps || isJustStored) && !planState.hasSteps;
  if (planState.hasSteps && (isJustStored || hasTurnChanged)) showSteps(screen, plan);
  if (planState.hasSteps || !(hasEnded || hasTurnChanged)) return;
  showStop(screen, plan);
  if (hasEnded && !plan.stopped) screen.note('Your plan has no steps left.');
  if (isScript || mustAnswer(game) || (plan.goals.length === 0 && plan.suggested === null)) return;
  planState.suggested = plan.suggested;
  showPlanOffer(screen, plan);
}
