/** The stored state of a game of Escape!: the world, and the frames of a half-resolved action. */
import type { Seat } from '../engine/ruleset.js';
import type { StepPayment } from './actions.js';
import type { Options } from './options.js';
import type { Face } from './pack/schema.js';
import type { Square } from './sewer.js';

export interface Boggart {
  /** The gang's colour and the kind, such as `red-brute`. */
  id: string;
  seat: Seat;
  kind: string;
  status: 'running' | 'escaped' | 'swallowed' | 'killed' | 'lost';
  /** Where it stands, or last stood. */
  square: Square;
  /** How often it has changed square. A waiting frame compares this to learn that it has moved since. */
  moves: number;
  health: number;
  shields: number;
  goods: number;
  hasGone: boolean;
  /** Difficult Ground: no more steps this round; a die fewer this turn; a die fewer next turn (E26). */
  stuck: boolean;
  slowed: boolean;
  slowedNext: boolean;
}

export interface Round {
  boggart: string;
  /** The dice not yet spent. */
  dice: Face[];
  /** Whether the second step of a critical is still to come (E9). */
  midStride: boolean;
  freeSteps: number;
  diagonals: number;
  extraDamage: number;
  reach: number;
  rerolled: boolean;
}

export interface OozeRound {
  dice: Face[];
  stepsTaken: number;
  rerolled: boolean;
  /** Set by a swallow or a Decoy. */
  halted: boolean;
}

export interface World {
  turn: number;
  turnLimit: number;
  middleTiles: number;
  turnOrder: Options['turnOrder'];
  /** The gangs' seats in playing order. */
  order: Seat[];
  /** The laid faces, starter first. */
  tiles: string[];
  /** Rubble that the Ooze has not eaten, with its tile card once turned. */
  rubble: { square: Square; card: string | null }[];
  goods: { square: Square; count: number }[];
  goodsSupply: number;
  goodsEaten: number;
  boggarts: Boggart[];
  ooze: { square: Square; health: number; seat: Seat | null };
  declinedOoze: Seat[];
  /** By seat; a seat that began as the Ooze has no entry. Secret. */
  hands: string[][];
  /** Secret. */
  actionDeck: string[];
  playedThisRound: string[];
  playedEarlier: string[];
  /** Secret. */
  tileDeck: string[];
  tileCardsEaten: string[];
  boostsUsed: { boggart: string; square: Square }[];
  round: Round | null;
  oozeRound: OozeRound | null;
}

/** A boggart and its move count when an action began, so that the action can be cancelled if it moves or dies. */
export interface MoveStamp {
  boggart: string;
  moves: number;
}

/** What paid for an action, kept for its events. An action that began under revision 1 has no `die`. */
export interface Paid<Die = StepPayment | 'boost'> {
  die?: Die;
}

export interface AttackFrame extends Paid<'hit' | 'critical'> {
  kind: 'attack';
  actor: MoveStamp;
  square: Square;
  damage: number;
}

/** Whose card is being resolved, and for which boggart. */
export interface Subject {
  boggart: string;
  /** Whether the card answers a threat, so that standing orders also make the choices that follow. */
  answering: boolean;
}

export type Frame =
  | { kind: 'set-up' }
  | { kind: 'turn'; nextGang: number; oozeHasGone: boolean }
  | { kind: 'pick'; seat: Seat }
  | { kind: 'round' }
  | ({ kind: 'step'; boggart: string; to: Square } & Paid)
  | { kind: 'lay'; seat: Seat }
  | ({ kind: 'push'; actor: MoveStamp; square: Square; enters: boolean; to: Square | null; cancelled: boolean } & Paid)
  | { kind: 'land'; who: MoveStamp }
  | AttackFrame
  | { kind: 'wound'; figure: string; damage: number; attack: { frame: AttackFrame; victim: MoveStamp } | null }
  | ({ kind: 'card'; deck: 'actionCards' | 'tileCards'; card: string; effectsDone: number } & Subject)
  | { kind: 'lucky' }
  | ({ kind: 'swap' } & Subject)
  | ({ kind: 'teleport' } & Subject)
  | { kind: 'decoy'; boggart: string }
  | { kind: 'boost'; boggart: string }
  | { kind: 'hunt'; prey: string | null; boggartMoves: number }
  | { kind: 'prowl'; seat: Seat }
  | { kind: 'swallow'; square: Square }
  | { kind: 'take-over'; seat: Seat };

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;
