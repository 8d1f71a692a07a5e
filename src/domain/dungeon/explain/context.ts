/** What the explainer works from, and what it says about one offer before the short labels are chosen. */
import type { OfferNotes, ViewerContext } from '../../engine/explainer.js';
import type { Seat, Viewer } from '../../engine/ruleset.js';
import type { Action } from '../actions.js';
import { type Foe, foesOf } from '../foes.js';
import { memberAt } from '../party.js';
import type { Dungeon } from '../types.js';
import type { MemberView, View } from '../view-schema.js';

/** A view, in the shape that the rules' queries take. */
export interface ExplainContext extends ViewerContext<Dungeon> {
  world: View;
  foes: Foe[];
}

export interface OfferContext extends ExplainContext {
  seat: Seat;
}

export function explainContext<Who extends Viewer>(given: ViewerContext<Dungeon> & { seat: Who }) {
  const { view, pack, nameOf } = given;
  const seat: Who = given.seat;
  return { view, pack, seat, nameOf, world: view, foes: foesOf({ pack, world: view }) };
}

export interface OfferDraft extends Omit<OfferNotes, 'short' | 'final'> {
  /** Short labels, best first. The first that fits and that no other offer shares is used. */
  shorts: string[];
}

export type ActionOf<Name extends string> = Extract<Action, { type: `dungeon.${Name}` }>;

/** The adventurer that the pending question is about. */
export const subjectOf = ({ view, seat }: OfferContext): MemberView => memberAt(view, view.pending?.subject ?? seat);

/** A player's name for `effectsText`, or nothing if it is the reader's. */
export const nameUnlessReader = ({ seat, nameOf }: ExplainContext, other: Seat): string | undefined =>
  other === seat ? undefined : nameOf(other);
