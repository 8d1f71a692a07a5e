/** Runs a ruleset's stack of frames: starts a game, lists its prompts, applies an answer. */

import type { Chance } from './chance.js';
import { copyJson, sameJson } from './json.js';
import { eventAsOf, FIRST_REVISION, latestRevision, type Revision } from './revisions.js';
import type { FrameRules, Next, Offer, Position, Prompt, RuleContext, Ruleset, Seat, State, Types } from './ruleset.js';

/** A ruleset with the pack that one game is played with. */
export interface Rules<T extends Types = Types> {
  ruleset: Ruleset<T>;
  pack: T['pack'];
  /** Set only to replay an old move. Default: the latest. */
  revision?: number;
}

export interface Step<T extends Types = Types> {
  state: State<T>;
  events: T['event'][];
  /** Whether the prompt that was answered is still open to the other seats. */
  stillOpen: boolean;
}

export interface Refusal {
  refused: 'game-over' | 'not-your-turn' | 'illegal-action';
}

/** Far above any real chain of effects; reaching it means that frames are looping. */
const STEP_LIMIT = 10_000;

function revisionOf<T extends Types>({ ruleset, revision = latestRevision(ruleset) }: Rules<T>): Revision<T> {
  const found = ruleset.revisions[revision - FIRST_REVISION];
  if (!found) throw new Error(`${ruleset.id} has no revision ${revision}`);
  return found;
}

export function positionOf<T extends Types>(rules: Rules<T>, state: State<T>): Position<T> {
  return { pack: rules.pack, world: state.world, stack: state.stack, inForce: revisionOf(rules).inForce };
}

/** The state with everything that `seats` cannot see dealt again. */
export function redeal<T extends Types>(rules: Rules<T>, state: State<T>, seats: Seat[], chance: Chance): State<T> {
  return rules.ruleset.redeal(state, seats, chance, rules.pack, revisionOf(rules).inForce);
}

function rulesFor<T extends Types>(ruleset: Ruleset<T>, frame: T['frame']): FrameRules<T, T['frame']> {
  const found = (ruleset.frames as Record<string, FrameRules<T, T['frame']> | undefined>)[frame.kind];
  if (!found) throw new Error(`${ruleset.id} has no frame of kind ${frame.kind}`);
  return found;
}

export function promptsOf<T extends Types>(rules: Rules<T>, state: State<T>, sought?: string): Prompt<T>[] {
  const frame = state.stack.at(-1);
  if (!frame) return [];
  return rulesFor(rules.ruleset, frame).prompts?.(frame, positionOf(rules, state), sought) ?? [];
}

/**
 * The key of a hidden property of a state. In a `WeakMap` the prompts, which refer to their state, would keep every
 * state alive until a full garbage collection.
 */
const PROMPTS = Symbol('prompts');

/** For a state that is only ever replaced, as a game's is. A search modifies its states, and must not use this. */
export function cachedPrompts(rules: Rules, state: State & { [PROMPTS]?: Prompt[] }): Prompt[] {
  if (state[PROMPTS]) return state[PROMPTS];
  const prompts = promptsOf(rules, state);
  Reflect.defineProperty(state, PROMPTS, { value: prompts });
  return prompts;
}

/** Who is asked, and whether as a reaction. Offers, and prompts that nobody waits for, may be left out. */
export const awaitedPrompts = (rules: Rules, state: State): Prompt[] => promptsOf(rules, state, 'none');

export function waitingOn(prompts: Pick<Prompt, 'seat' | 'blocking'>[]): Seat[] {
  return prompts.filter((prompt) => prompt.blocking).map((prompt) => prompt.seat);
}

/** Takes `first` on `state`, in place, then advances frames until one waits or the game ends. */
function run<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  chance: Chance,
  first: (context: RuleContext<T>) => Next<T>,
  keepsEvents = true,
): Step<T> {
  const events: T['event'][] = [];
  const revision = revisionOf(rules);
  const emit = (event: T['event']) => keepsEvents && events.push(copyJson(eventAsOf(revision, event)));
  const context: RuleContext<T> = {
    pack: rules.pack,
    world: state.world,
    stack: state.stack,
    inForce: revision.inForce,
    chance,
    emit,
  };

  const answered = state.stack.at(-1);
  let next = first(context);
  for (let steps = 0; next.step !== 'wait'; steps++) {
    if (steps > STEP_LIMIT) throw new Error(`${rules.ruleset.id} kept advancing without asking or ending`);
    if (next.step === 'finish') {
      context.emit(next.outcome.event);
      const outcome = { ...next.outcome, event: eventAsOf(revision, next.outcome.event) };
      return { state: { world: state.world, stack: [], outcome }, events, stillOpen: false };
    }
    if (next.step === 'done') state.stack.pop();
    state.stack.push(...next.frames.toReversed());

    const frame = state.stack.at(-1);
    if (!frame) throw new Error(`${rules.ruleset.id} ran out of frames without a result`);
    next = rulesFor(rules.ruleset, frame).advance(frame, context);
  }
  const stillOpen =
    answered !== undefined &&
    answered === state.stack.at(-1) &&
    rulesFor(rules.ruleset, answered).simultaneous === true;
  return { state, events, stillOpen };
}

/** Advances a state whose top frame has not run yet. */
export function resume<T extends Types>(rules: Rules<T>, state: State<T>, chance: Chance): Step<T> {
  return run(rules, copyJson(state), chance, () => ({ step: 'call', frames: [] }));
}

export function start<T extends Types>(rules: Rules<T>, options: T['options'], seats: number, chance: Chance): Step<T> {
  // A lobby that an earlier release stored lacks the options that were added since.
  const complete = Object.assign({}, rules.ruleset.defaults, options);
  const opening = rules.ruleset.setup(complete, seats, rules.pack, chance, revisionOf(rules).inForce);
  return resume(rules, { ...opening, outcome: null }, chance);
}

/** For a search: takes an offer by modifying the state that it was derived from, and keeps no events. */
export function takeInPlace<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  offer: Offer<T>,
  chance: Chance,
): State<T> {
  return run(rules, state, chance, offer.take, false).state;
}

/** Applies `action` if it equals one offered to `seat`. The given state is never changed. */
export function act<T extends Types>(
  rules: Rules<T>,
  before: State<T>,
  seat: Seat,
  action: unknown,
  chance: Chance,
  keepsEvents = true,
): Step<T> | Refusal {
  if (before.outcome) return { refused: 'game-over' };

  // Offers close over the frames and pieces that they were derived from, so they must come from the copy.
  const state = copyJson(before);
  const { type } = Object(action) as { type?: string };
  const prompt = promptsOf(rules, state, type).find((candidate) => candidate.seat === seat);
  const offer = prompt?.offers.find((candidate) => sameJson(candidate.action, action));
  if (!offer) return { refused: prompt?.blocking ? 'illegal-action' : 'not-your-turn' };

  return run(rules, state, chance, offer.take, keepsEvents);
}
