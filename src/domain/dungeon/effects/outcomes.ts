/** What an effect's rules give: the ways that it can go. None means that it can do nothing now. */
import type { Seat } from '../../engine/ruleset.js';
import type { Effect, EffectOf } from '../pack/effects.js';
import type { Casting, Frame, Hero } from '../state.js';
import type { Offer, Position, RuleContext } from '../types.js';

export interface Outcome {
  /** How it is put to the chooser. An effect that involves no decision has one outcome, without this. */
  offer?: Omit<Offer, 'take'>;
  /** Does it, and gives any frames that finish the job. */
  apply(context: RuleContext): Frame[];
}

/** A casting, with the adventurer that it befalls. */
export interface Cast extends Casting {
  hero: Hero;
}

export type EffectRules<Kind extends Effect['kind']> = (
  position: Position,
  effect: EffectOf<Kind>,
  cast: Cast,
) => Outcome[];

/** The outcome of an effect that needs no decision and no further frame, if it `applies`. */
export function simply(applies: boolean, change: (context: RuleContext) => void): Outcome[] {
  return applies ? [{ apply: finishing(change) }] : [];
}

export function finishing(change: (context: RuleContext) => void): Outcome['apply'] {
  return (context) => {
    change(context);
    return [];
  };
}

/** The frame for effects that a trap, a foe or a won attack brings on an adventurer. */
export function befalling(seat: Seat, effects: Effect[], foe: string | null = null): Frame {
  return { kind: 'effects', effects: [...effects], subject: seat, chooser: seat, moment: 'choice', forced: true, foe };
}
