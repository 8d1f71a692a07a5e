/** The goals of Shuffle Dungeons, and what their policies share. */
import type { Chance } from '../../engine/chance.js';
import type { GoalDecision, OpenPrompt, SeatContext } from '../../engine/goals.js';
import type { NameOf, Seat } from '../../engine/ruleset.js';
import type { Action } from '../actions.js';
import { type Observation, observe } from '../bot/plan.js';
import { steady } from '../bot/steady.js';
import type { Cell } from '../grid.js';
import type { Dungeon } from '../types.js';
import type { MemberView } from '../view-schema.js';

/** Plans store these, so their shapes are a released format. */
export type DungeonGoal =
  | { type: 'walk'; to: Cell }
  | { type: 'meet'; friend: Seat }
  | { type: 'fight'; foe: string; untilHealth: number }
  | { type: 'rest' }
  | { type: 'explore' };

export type GoalOf<Type extends DungeonGoal['type']> = Extract<DungeonGoal, { type: Type }>;
export type Context = SeatContext<Dungeon>;
export type Decision = GoalDecision<Dungeon, DungeonGoal>;

/** An adventurer who is on the map, and what it sees. */
export interface Actor {
  observation: Observation;
  me: MemberView;
  here: Cell;
  nameOf: NameOf;
}

/** An adventurer with a prompt to answer. */
export interface Asked extends Actor, OpenPrompt<Dungeon> {}

/** Undefined before the seat's adventurer is on the map, and after it has left. */
export function actorOf({ view, pack, seat, nameOf }: Context): Actor | undefined {
  const me = view.party[seat];
  return me?.cell ? { observation: observe(view, pack), me, here: me.cell, nameOf } : undefined;
}

/** Before the first round, an adventurer may have no room yet. It can already plan to explore or rest. */
export const isSettingUp = ({ view }: Context): boolean => view.round === 0;

export function hasChosenAdventurer({ view: { party, pending }, seat }: Context): boolean {
  return party[seat] !== undefined || (pending?.kind === 'adventurer' && Boolean(pending.chosen?.[seat]));
}

export const act = (action: Action): Decision => ({ kind: 'act', action });
export const stop = (detail: string): Decision => ({ kind: 'stop', detail });

const FIRST_OF_TIES: Chance = {
  roll: <Face>(faces: readonly Face[]) => faces[0] as Face,
  shuffle: (items) => [...items],
};

/** What the steady bot would take of `actions`, which must not be empty. */
export function steadyChoice({ observation, me }: Actor, actions: Action[]): Action {
  return steady(observation.world, actions, observation.pack, FIRST_OF_TIES, me.seat);
}
