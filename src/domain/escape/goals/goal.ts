/** The goals of Escape!, as plans store them. */
import type * as Kernel from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import type { Action } from '../actions.js';
import { type Analysis, analyse } from '../bot/analysis.js';
import { figureName, OOZE } from '../names.js';
import type { BoggartKind } from '../pack/schema.js';
import { columnOf, type Square } from '../sewer.js';
import type { Escape } from '../types.js';
import type { BoggartView } from '../view-schema.js';

/** What a goal does only if it is told to. */
export interface Permissions {
  overRubble?: true;
  withCards?: true;
}

export type BoggartGoal = Permissions & { boggart: string } & (
    | { type: 'run'; untilOut?: true }
    | { type: 'send'; square: Square }
    /** With no square, it fetches whatever lies near its way. */
    | { type: 'fetch'; square: Square | null }
    | { type: 'attack'; target: string }
    | { type: 'stay' }
  );

/** With no target, the Ooze hunts whichever boggart is nearest. */
export interface HuntGoal {
  type: 'hunt';
  target: string | null;
}

export type Goal = BoggartGoal | HuntGoal;
export type Decision = Kernel.GoalDecision<Escape, Goal>;
export type Reading = { goal: Goal } | Kernel.Refused;
export type SeatContext = Kernel.SeatContext<Escape>;
export type GoalContext = SeatContext & Analysis;

/** A boggart that is still in the sewer. */
export type Runner = BoggartView & { square: Square };

export interface RoundState {
  boggart: Runner;
  goal: BoggartGoal;
  /** Starts with the boggart's own square. */
  route: Square[];
  legal: Action[];
}

type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export function ofType<Type extends Action['type']>(legal: Action[], type: Type): ActionOf<Type>[] {
  return legal.filter((action): action is ActionOf<Type> => action.type === type);
}

export const goalContext = (context: SeatContext): GoalContext => ({
  ...context,
  ...analyse(context.view, context.pack),
});

export const isRunner = (boggart: BoggartView): boggart is Runner => boggart.square !== null;

export const ownRunners = ({ view, seat }: SeatContext): Runner[] =>
  view.boggarts.filter(isRunner).filter((boggart) => boggart.seat === seat);

export const kindOf = ({ pack }: Pick<SeatContext, 'pack'>, boggart: BoggartView): BoggartKind =>
  byId(pack.boggarts, boggart.kind);

/** Null once the figure is dead or out. */
export function squareOf({ view }: SeatContext, figure: string): Square | null {
  return figure === OOZE ? view.ooze.square : byId(view.boggarts, figure).square;
}

export const nameOfFigure = ({ pack, nameOf }: SeatContext, figure: string): string => figureName(pack, nameOf, figure);

/** The boggart whose round is in progress, then those yet to go, then the rest. Within each, the hindmost first. */
export function inPlayingOrder(context: GoalContext): Runner[] {
  const rank = ({ id, hasGone }: Runner) => (context.view.round?.boggart === id ? -1 : Number(hasGone));
  return ownRunners(context).sort(
    (left, right) => rank(left) - rank(right) || columnOf(left.square) - columnOf(right.square),
  );
}

export const steersOoze = ({ view, seat }: GoalContext): boolean =>
  view.ooze.seat === seat && view.ooze.square !== null;

export function lastsUntilDone(goal: Goal): boolean {
  return goal.type === 'send' || goal.type === 'fetch' || (goal.type === 'run' && goal.untilOut === true);
}
