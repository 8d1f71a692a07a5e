/**
 * What a game supplies for goals. A goal says what to achieve before the dice are known, and the game's policy turns it
 * into ordinary legal actions. So the log, undo and replay know nothing of goals.
 */
import type { NameOf, Seat, Types } from './ruleset.js';

/** Plain JSON with no player's name in it. Plans store it, so its shape is a released format. */
export interface Goal {
  type: string;
}

/** All that a goal's functions may know: what the seat's player sees. */
export interface SeatContext<T extends Types> {
  view: T['view'];
  pack: T['pack'];
  seat: Seat;
  nameOf: NameOf;
}

export interface GoalWording {
  /** `read` must give the same goal for it, and it must not match any legal action's command or alias. */
  command: string;
  label: string;
  /** The place on the board that stands for it. */
  spot?: string;
  /** The spots that the figure would pass if nothing changed, from its own to the last. */
  route?: string[];
}

export interface GoalOffer extends GoalWording {
  /** A heading to list it under. */
  group: string;
  /** Set on goals that are too many for a menu, such as one for each square. They are chosen by their spot. */
  boardOnly?: true;
}

/** What to do about the open prompt. */
export type GoalDecision<T extends Types, G extends Goal> =
  /** `goal` replaces the step's goal from here on. `isFinalTurn` ends the step with this turn. */
  | { kind: 'act'; action: T['action']; goal?: G; isFinalTurn?: true }
  /** It is achieved, or has nothing left to do. The next step gets the prompt. */
  | { kind: 'done' }
  /** It has to wait, because its figure cannot move now. The next step gets the prompt. If none takes it, `detail` says why the plan stopped. */
  | { kind: 'later'; detail: string }
  /** The player is needed. Whether a goal stops must depend on public facts alone. */
  | { kind: 'stop'; detail: string };

export interface OpenPrompt<T extends Types> {
  legal: T['action'][];
  /** Whether no step follows that could play now. A goal that is achieved then ends the turn, in place of leaving the rest of it to the next step. */
  isLastStep: boolean;
  /** Whether this step has made a move in the turn in progress. If not, the turn is not its to end. */
  hasMoved: boolean;
}

/** Spectators' views and events, so that an alert cannot depend on a secret. */
export interface ObservedMove<T extends Types, G extends Goal> {
  before: T['view'];
  after: T['view'];
  events: T['event'][];
  pack: T['pack'];
  seat: Seat;
  /** The seat's goal that was being played in the turn of this move, if any. */
  goal: G | undefined;
  /** The first goal in the seat's plan, whether or not its turn has come. */
  nextGoal: G | undefined;
}

/** Something that a player would want to see, and which therefore stops a plan. */
export interface Alert<T extends Types, G extends Goal> {
  /** Its name in `stopOn`. */
  id: string;
  label: string;
  /** A sentence for the plan's owner, if the move raised this alert. */
  check(move: ObservedMove<T, G>): string | undefined;
}

export type Refused = { refused: string };

export interface GoalRules<T extends Types, G extends Goal = Goal> {
  /** What the game calls the period of one `turnKey`, as in `for 2 rounds`. */
  turnName: string;
  /** The goals that the seat could set now, whether or not it is awaited. */
  offers(context: SeatContext<T>): GoalOffer[];
  /** Commands for a short plan that a sensible player might make. Empty if nothing can be planned. */
  suggest(context: SeatContext<T>): string[];
  /** The goal that typed text means, or why it cannot be set. Undefined if the text is not meant as a goal. */
  read(text: string, context: SeatContext<T>): { goal: G } | Refused | undefined;
  /** Checks an ordinary command that is queued for later. `isFirst` is false if earlier steps may change what is possible. */
  readCommand(text: string, context: SeatContext<T>, isFirst: boolean): { label: string } | Refused;
  /** While set-up keeps `readCommand` from judging anything, the verbs of the commands that may come soon. */
  setUpVerbs?(context: SeatContext<T>): string[];
  /** Must work at any later time, even if the goal has become impossible. */
  describe(goal: G, context: SeatContext<T>): GoalWording;
  /** True if the goal goes on until it is done. Otherwise it lasts one turn. `for N turns` overrides both. */
  lastsUntilDone(goal: G): boolean;
  /** Deterministic. It is asked about every blocking prompt to the seat, except reactions. */
  decide(goal: G, context: SeatContext<T>, prompt: OpenPrompt<T>): GoalDecision<T, G>;
  /** In order of importance. */
  alerts: Alert<T, G>[];
}
