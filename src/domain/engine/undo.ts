/** Returning to an earlier position by undo, rewind or fork, without revealing future cards or rolls. */

import { seededChance } from './chance.js';
import { sameJson } from './json.js';
import { cachedPrompts, positionOf, type Rules, redeal } from './kernel.js';
import type { Prompt, Seat, State, Viewer } from './ruleset.js';
import type { Played, Snapshot } from './snapshot.js';

export type Barrier = 'chance' | 'reveal' | 'answer';

/** Whether a move has shown or moved something hidden. The end of a game shows everything. */
export function reveals(rules: Rules, before: State, after: State): boolean {
  const secretsOf = (state: State) => rules.ruleset.secrets(positionOf(rules, state));
  return Boolean(after.outcome) || !sameJson(secretsOf(before), secretsOf(after));
}

export const letsOtherReact = ({ reaction, seat }: Prompt, mover: Seat) => reaction !== undefined && seat !== mover;

/** Why a move cannot be undone, or null if it can. It depends only on public facts, so a refusal reveals nothing. */
export function barrierIn(rules: Rules, before: State, seat: Seat, { snapshot, drawn }: Played): Barrier | null {
  if (drawn.length > 0) return 'chance';
  if (reveals(rules, before, snapshot.state)) return 'reveal';
  return cachedPrompts(rules, snapshot.state).some((prompt) => letsOtherReact(prompt, seat)) ? 'answer' : null;
}

/** Restores the state of `toVersion` under a new version. A prompt that has stayed open since then keeps its id. */
export function undone(snapshot: Snapshot, state: State, toVersion: number): Played {
  const version = snapshot.version + 1;
  const askedAt = snapshot.askedAt.map((since) => (since <= toVersion ? since : version));
  return { snapshot: { state, version, draws: snapshot.draws, askedAt }, events: [], drawn: [] };
}

function redealt(rules: Rules, snapshot: Snapshot, seed: string, keeping: Seat[]): Played {
  const chance = seededChance(seed, `move:${snapshot.draws}`);
  const state = redeal(rules, snapshot.state, keeping, chance);
  const version = snapshot.version + 1;
  const askedAt = snapshot.askedAt.map(() => version);
  return { snapshot: { state, version, draws: snapshot.draws + 1, askedAt }, events: [], drawn: chance.drawn };
}

/** Restores `state` with its hands, and reshuffles the rest, since the players have seen what came next. */
export function rewound(rules: Rules, snapshot: Snapshot, seed: string, state: State): Played {
  return redealt(rules, { ...snapshot, state }, seed, [...snapshot.askedAt.keys()]);
}

/** Begins a new game at `state`, keeping only what `viewer` can see of it. */
export function forked(rules: Rules, state: State, seats: number, seed: string, viewer: Viewer): Played {
  const unstarted = { state, version: 0, draws: 0, askedAt: Array<number>(seats).fill(0) };
  return redealt(rules, unstarted, seed, viewer === null ? [] : [viewer]);
}
