/** The steps of a plan: reading them from typed text, and describing them. */
import type { Goal, GoalRules, GoalWording, Refused, SeatContext } from './goals.js';
import { positionOf, type Rules } from './kernel.js';
import type { NameOf, Seat, State, Types } from './ruleset.js';

const MAX_GOAL_TURNS = 10;

export interface GoalStep {
  goal: Goal;
  /** Includes the turn in progress. Null if it lasts until it is done. */
  turnsLeft: number | null;
  /** Set while it is being played: the `turnKey`, and how many moves it has made in that turn. */
  playing?: { turn: string; moves: number } | undefined;
}

/** An ordinary command, which is matched against the legal actions when its time comes. */
export interface CommandStep {
  command: string;
  label: string;
}

export type PlanStep = GoalStep | CommandStep;

/** A seat's point of view, with the game's goals. */
export interface Planner<T extends Types = Types> extends SeatContext<T> {
  goals: GoalRules<T>;
}

export function plannerFor<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat, nameOf: NameOf): Planner<T> {
  const { ruleset, pack } = rules;
  return {
    goals: ruleset.goals,
    view: ruleset.view(positionOf(rules, state), seat),
    pack,
    seat,
    nameOf,
  };
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const DURATION = new RegExp(`\\s(?:for )?(\\d+|a|${NUMBER_WORDS.join('|')}) (?:turn|round)s?\\b`, 'i');

/** Separates `for 2 turns` from the rest of a goal. */
function splitDuration(typed: string): { text: string; turns?: number } {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ');
  const count = DURATION.exec(text)?.[1]?.toLowerCase();
  if (count === undefined) return { text };
  const turns = count === 'a' ? 1 : NUMBER_WORDS.indexOf(count) + 1 || Number(count);
  return { text: text.replace(DURATION, ''), turns };
}

/** Undefined if the text is not meant as a goal. */
export function readGoal<T extends Types>(planner: Planner<T>, typed: string): GoalStep | Refused | undefined {
  const { goals } = planner;
  const { text, turns } = splitDuration(typed);
  const reading = goals.read(text, planner);
  if (!reading || 'refused' in reading) return reading;
  if (turns !== undefined && (turns < 1 || turns > MAX_GOAL_TURNS))
    return { refused: `A goal can be set for 1 to ${MAX_GOAL_TURNS} ${goals.turnName}s.` };
  return { goal: reading.goal, turnsLeft: turns ?? (goals.lastsUntilDone(reading.goal) ? null : 1) };
}

export function readStep<T extends Types>(planner: Planner<T>, typed: string, isFirst: boolean): PlanStep | Refused {
  const goal = readGoal(planner, typed);
  if (goal) return goal;
  const reading = planner.goals.readCommand(typed, planner, isFirst);
  return 'refused' in reading ? reading : { command: typed, label: reading.label };
}

/** The command sets what remains of the step, so a client can edit a plan and send it back. */
export function describeStep<T extends Types>(planner: Planner<T>, step: PlanStep): GoalWording {
  if ('command' in step) return { command: step.command, label: step.label };
  const { goals } = planner;
  const { goal, turnsLeft } = step;
  const wording = goals.describe(goal, planner);
  if (turnsLeft === null || (turnsLeft === 1 && !goals.lastsUntilDone(goal))) return wording;
  const duration = `for ${turnsLeft} ${goals.turnName}${turnsLeft === 1 ? '' : 's'}`;
  return { ...wording, command: `${wording.command} ${duration}`, label: `${wording.label}, ${duration}` };
}
