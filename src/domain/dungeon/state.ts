/** The stored state of a game of Shuffle Dungeons: the world, and the frames of a half-resolved action. */

import type { Seat } from '../engine/ruleset.js';
import type { Cause } from './field-schemas.js';
import type { Cell, Side } from './grid.js';
import type { Difficulty } from './options.js';
import type { Effect, Slot } from './pack/effects.js';

/** A card on the map, turned clockwise by quarters. */
export interface Placed {
  cell: Cell;
  card: string;
  quarterTurns: number;
}

export interface Member {
  seat: Seat;
  adventurer: string;
  /** null before the starting lines are dealt, and after leaving the game. */
  cell: Cell | null;
  damage: number;
  armorDamage: number;
  hand: string[];
  gear: Record<Slot, string | null>;
}

/** The part of the world that anyone can see. A view has this shape too, so bots can use the same queries as rules. */
export interface Board {
  rooms: Placed[];
  monsters: (Placed & { damage: number })[];
  party: Member[];
  boss: { id: string | null; awake: boolean; damage: number };
  turn: Turn | null;
  /** A stored state leaves out `normal`. */
  difficulty?: Difficulty;
}

export interface Turn {
  seat: Seat;
  stepsTaken: number;
  hasDrawn: boolean;
  boosts: { speed: number; attack: number; damage: number };
  halted: boolean;
  /** The abilities used, the cards traded or asked for, and the traps sprung (D13, D14, D16). */
  used: string[];
  traded: string[];
  sprung: { seat: Seat; card: string }[];
  /** What cards have dealt to foes that have not been attacked since (D34). */
  struck?: { foe: string; amount: number }[];
}

export interface Room extends Placed {
  /** The cards that it covers (D26). */
  under: string[];
}

export interface ActiveMonster extends Placed {
  damage: number;
  /** Secret. */
  loot: string[];
}

export interface Hero extends Member {
  /** Counts moves, Halts and knock-outs. A slide stops if this changes unexpectedly. */
  upsets: number;
  /** The worn cards last reported as upgraded. Rules never read it. */
  upgraded?: string[];
}

export interface World extends Board {
  seats: number;
  roundLimit: number;
  /** Set if each seat turns its starting room as its first turn begins (D37). */
  orientsLate?: true;
  round: number;
  /** Whole rounds in a row in which nothing happened, and whether anything has in this one. */
  idleRounds: number;
  stirred: boolean;
  order: Seat[];
  rooms: Room[];
  monsters: ActiveMonster[];
  party: Hero[];
  /** Its id is secret until it wakes. */
  boss: { id: string; awake: boolean; damage: number };
  /** Secret. */
  deck: string[];
  burnPile: string[];
  /** The hands of adventurers who have left the game. */
  gone: string[];
}

export interface Roll {
  /** A trap's card, a monster's or the boss's id. */
  against: string;
  /** The attacker's or the trapped adventurer's die comes first. */
  dice: { seat: Seat; value: number }[];
  bonus: number;
  /** None for a trap. */
  foeDice: number[];
  foeBonus: number;
}

/** When a snack is played (D15). Traps and monsters act at `choice`, and so do abilities unless they change a roll. */
export type Moment = 'choice' | 'roll' | 'damage';

/** Part of a frame that carries out an effect. */
export interface Caused {
  causedBy?: Cause;
}

/** One use of a list of effects: whom it affects, who makes its choices, and where it comes from. */
export interface Casting extends Caused {
  subject: Seat;
  chooser: Seat;
  moment: Moment;
  /** Whether no player chose it, as when it comes from a trap or a monster. */
  forced: boolean;
  /** The monster or boss whose ability this is. */
  foe: string | null;
  /** Set if a snack is being played. */
  bySnack?: boolean;
  /** The equipment or room whose effects these are, which they cannot take from the burn pile (D15). */
  ownCard?: string;
}

/** The fight that a frame belongs to. */
export interface Fight {
  attacker: Seat;
  foe: string;
  fighters: Seat[];
}

export type CardSource = 'hand' | 'deck' | 'burn';

/** A card on its way to the map, from the room of the adventurer that it is placed for. */
interface Placing extends Caused {
  card: string;
  from: Cell;
  chooser: Seat;
  /** Whether it was forced on a seat out of turn, so that standing orders may choose. */
  unasked?: boolean;
}

export type Frame =
  | { kind: 'choose'; preset: string[] }
  | { kind: 'choose-at-once'; chosen: (string | null)[] }
  | { kind: 'orient'; waiting: Seat[] }
  | { kind: 'round'; turnsTaken: number }
  | { kind: 'turn' }
  | { kind: 'turn-end'; hasAttacked: boolean }
  | { kind: 'draw'; left: number }
  | ({ kind: 'monster'; source?: Exclude<CardSource, 'burn'> } & Placing)
  | ({ kind: 'build'; side: Side | null; source?: CardSource } & Placing)
  | { kind: 'enter'; seat: Seat }
  | ({ kind: 'slide'; seat: Seat; side: Side; upsets: number; roomsLeft?: number } & Caused)
  | { kind: 'shrine'; seat: Seat }
  | { kind: 'discard'; card: string }
  | { kind: 'trade'; from: Seat; to: Seat; card: string | null }
  | ({ kind: 'effects'; effects: Effect[] } & Casting)
  | ({ kind: 'muster'; waiting: Seat[] } & Fight)
  | { kind: 'roll'; roll: Roll; passed: Seat[] }
  | ({ kind: 'blow'; amount: number; byCard?: true } & Fight & Caused)
  | { kind: 'spoils'; cards: string[]; chooser: Seat; among: Seat[]; foe?: string }
  | ({ kind: 'defeat'; pips: number } & Fight)
  | ({ kind: 'hit'; seat: Seat; amount: number } & Caused)
  | { kind: 'mend'; seat: Seat; amount: number; passed: Seat[] }
  | { kind: 'wound'; seat: Seat; amount: number };

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;
