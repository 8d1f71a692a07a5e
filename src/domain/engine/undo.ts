/** Returning to an earlier position by undo, rewind or fork, without revealing future cards or rolls. */

import { seededChance } from './chance.js';
import { sameJson } from './json.js';
import { positionOf, promptsOf, type Rules, redeal } from './kernel.js';
import type { Seat, State, Viewer } from './ruleset.js';
import type { Played, Snapshot } from './snapshot.js';

export type Barrier = 'chance' | 'reveal' | 'answer';

/** Why a move cannot be undone, or null if it can. It depends only on public facts, so a refusal reveals nothing. */
export function barrierIn(rules: Rules, before: State, seat: Seat, { match, drawn }: Played): Barrier | null {
  const secretsOf = (state: State) => rules.ruleset.secrets(positionOf(rules, state));
  if (drawn.length > 0) return 'chance';
  if (match.state.outcome || !sameJson(secretsOf(before), secretsOf(match.state))) return 'reveal';
  return promptsOf(rules, match.state).some((prompt) => prompt.reaction && prompt.seat !== seat) ? 'answer' : null;
}

/** Restores the state of `toVersion` under a new version. A prompt that has stayed open since then keeps its id. */
export function undone(match: Snapshot, state: State, toVersion: number): Played {
  const version = match.version + 1;
  const askedAt = match.askedAt.map((since) => (since <= toVersion ? since : version));
  return { match: { state, version, draws: match.draws, askedAt }, events: [], drawn: [] };
}

function redealt(rules: Rules, match: Snapshot, seed: string, keeping: Seat[]): Played {
  const chance = seededChance(seed, `move:${match.draws}`);
  const state = redeal(rules, match.state, keeping, chance);
  const version = match.version + 1;
  const askedAt = match.askedAt.map(() => version);
  return { match: { state, version, draws: match.draws + 1, askedAt }, events: [], drawn: chance.drawn };
}

/** Restores `state` with its hands, and reshuffles the rest, since the players have seen what came next. */
export function rewound(rules: Rules, match: Snapshot, seed: string, state: State): Played {
  return redealt(rules, { ...match, state }, seed, [...match.askedAt.keys()]);
}

/** Begins a new game at `state`, keeping only what `viewer` can see of it. */
export function forked(rules: Rules, state: State, seats: number, seed: string, viewer: Viewer): Played {
  const unstarted = { state, version: 0, draws: 0, askedAt: Array<number>(seats).fill(0) };
  return redealt(rules, unstarted, seed, viewer === null ? [] : [viewer]);
}
