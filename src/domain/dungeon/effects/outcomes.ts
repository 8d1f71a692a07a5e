/** An effect's rules return its possible outcomes. An empty list means that it can do nothing now. */
import type { Seat } from '../../engine/ruleset.js';
import type { Effect, EffectOf } from '../pack/effects.js';
import type { Casting, Frame, FrameOf, Hero } from '../state.js';
import type { Offer, Position, RuleContext } from '../types.js';

export interface Outcome {
  /** How it is offered to the chooser. An effect that involves no decision has one outcome, without this. */
  offer?: Omit<Offer, 'take'>;
  /** Applies the outcome, and returns any frames that must follow. */
  apply(context: RuleContext): Frame[];
}

/** A casting, with the adventurer that it affects. */
export interface Cast extends Casting {
  hero: Hero;
}

export type EffectRules<Kind extends Effect['kind']> = (
  position: Position,
  effect: EffectOf<Kind>,
  cast: Cast,
) => Outcome[];

/** The outcome of an effect that needs no decision and no further frame, if it `applies`. */
export function outcomeIf(applies: boolean, change: (context: RuleContext) => void): Outcome[] {
  return applies ? [{ apply: withoutFrames(change) }] : [];
}

export function withoutFrames(change: (context: RuleContext) => void): Outcome['apply'] {
  return (context) => {
    change(context);
    return [];
  };
}

/** The frame for effects that a trap, a foe or a won attack forces on an adventurer. */
export function forcedEffects(seat: Seat, effects: Effect[], foe: string | null = null): FrameOf<'effects'> {
  return { kind: 'effects', effects: [...effects], subject: seat, chooser: seat, moment: 'choice', forced: true, foe };
}

/** The part of a casting that names the card whose effects it resolves. A talent has no card. */
export function fromCard({ inForce }: Position, card: string | null): Pick<Casting, 'ownCard'> {
  return inForce.cardsCannotRecoverThemselves && card !== null ? { ownCard: card } : {};
}
