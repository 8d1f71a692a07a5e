/**
 * What a game supplies so that a client that knows no rules can explain it. Every function works from one viewer's view
 * or events, never from the state, so none can show a secret.
 */
import type { SeatContext } from './goals.js';
import type { Seat, Types, Viewer, Voice } from './ruleset.js';

export const MAX_SHORT_LENGTH = 24;

export type ViewerContext<T extends Types> = Omit<SeatContext<T>, 'seat'> & { seat: Viewer };

export interface WordedAction<T extends Types> {
  action: T['action'];
  command: string;
  label: string;
}

export interface OfferNotes {
  /** At most `MAX_SHORT_LENGTH` characters, and unique within its prompt. */
  short: string;
  /** A heading to list it under. */
  group: string;
  /** What it will do, in sentences, with the odds and the text of any card. */
  detail: string;
  /** The ids, in `cardList`, of the cards to show with it. */
  cards?: string[] | undefined;
  /** Why a client should ask first, such as that dice would be wasted. */
  warning?: string | undefined;
  /**
   * Saves the referee from trying the move to see whether it can be undone. True: it always rolls, reveals or lets
   * another seat react. False: it never does, and only the same seat is awaited next, with no reaction. Default: it is tried.
   */
  final?: boolean | undefined;
}

export interface Stat {
  label: string;
  value: number;
  max?: number;
}

/** Something on the table that can be looked up. */
export interface Piece {
  /** Unique in its list, and the same for as long as the piece is on the table. */
  id: string;
  kind: string;
  name: string;
  text: string;
  /** A heading to list it under. */
  group: string;
  spot?: string;
  seat?: Seat;
  /** Its id in `cardList`. */
  card?: string;
  /** The spots that it threatens or affects. */
  area?: string[];
  stats?: Stat[];
  /** Set on the few pieces that a client should keep in view, such as the party and its foes. */
  pinned?: true;
}

export const WEIGHTS = ['minor', 'normal', 'major'] as const;
export type Weight = (typeof WEIGHTS)[number];

export interface DiceRoll {
  /** Who or what rolled. */
  label: string;
  /** A number, or the name of a face. */
  faces: string[];
  /** With any bonus. */
  total?: number;
}

export interface EventNotes {
  /** Whose doing it was. Null for what the game does by itself. */
  seat: Seat | null;
  weight: Weight;
  dice?: DiceRoll[];
  /** Where it happened. For a movement, the way from start to end. */
  spots?: string[];
  /** Set on the first event of a turn: a heading for it and the events that follow. */
  startsTurn?: string;
}

export interface GlossaryEntry {
  term: string;
  text: string;
  /** Other forms of the term that texts use, such as its plural. */
  forms?: string[];
}

export interface GuideSection {
  title: string;
  paragraphs: string[];
}

export interface CardEntry {
  id: string;
  name: string;
  text: string;
  /** Such as `weapon` or `tile`. */
  kind: string;
}

export interface Explainer<T extends Types> {
  glossary: GlossaryEntry[];
  /** One for each kind of prompt, for a player who meets that kind for the first time. */
  tips: { kind: string; text: string }[];
  /** How to play, in full, with this pack's numbers. */
  guide(pack: T['pack']): GuideSection[];
  /** One of the kinds in `tips`. */
  promptKind(context: SeatContext<T>, legal: T['action'][]): string;
  /** One entry for each offer, in the same order. */
  offers(context: SeatContext<T>, offers: WordedAction<T>[]): OfferNotes[];
  pieces(context: ViewerContext<T>): Piece[];
  /** `event` is the viewer's form, and may be from any revision. `mover` made the move that caused it. */
  event(event: T['event'], voice: Voice<T>, mover: Seat | null): EventNotes;
}
