/** What a game supplies for the kernel to run. The kernel itself has no turns, phases or current player. */

import type { TObject, TSchema } from 'typebox';
import type { Chance } from './chance.js';
import type { CardEntry, Explainer } from './explainer.js';
import type { GoalRules } from './goals.js';
import type { PackRules } from './pack-rules.js';
import type { InForce, Revision } from './revisions.js';
import type { StatsCollector } from './stats-collector.js';

export type Seat = number;
/** A seat, or `null` for a spectator. */
export type Viewer = Seat | null;
export type NameOf = (seat: Seat) => string;

export interface Types {
  options: object;
  pack: { format: number; name: string };
  world: object;
  frame: { kind: string };
  action: { type: string };
  event: { type: string };
  view: { type: string; hand: { id: string; name: string }[] };
  /** The names of the rules that differ between revisions. */
  changedRule: string;
}

export interface Outcome<T extends Types> {
  winners: Seat[];
  /** The closing event, whose sentence is the result's summary. */
  event: T['event'];
}

/** Everything about a game in play, as plain JSON. The last frame of `stack` is the one being resolved. */
export interface State<T extends Types = Types> {
  world: T['world'];
  stack: T['frame'][];
  outcome: Outcome<T> | null;
}

/** A state with its pack: what rules read. */
export interface Position<T extends Types = Types> {
  readonly pack: T['pack'];
  readonly world: T['world'];
  readonly stack: readonly T['frame'][];
  /** Which of the rules that differ between revisions apply to this move. */
  readonly inForce: InForce<T>;
}

/** A working copy of a position: what rules change. */
export interface RuleContext<T extends Types> extends Position<T> {
  readonly chance: Chance;
  emit(event: T['event']): void;
}

/** What the kernel does with the top frame next. Built by the functions in `next.ts`. */
export type Next<T extends Types> =
  { step: 'wait' } | { step: 'call' | 'done'; frames: T['frame'][] } | { step: 'finish'; outcome: Outcome<T> };

export interface Wording {
  /** What a person types: unique within its prompt, at most 60 characters. */
  command: string;
  label: string;
  /** Other phrases that mean this offer. One that two offers share is refused as unclear. */
  aliases?: string[];
}

/** One thing that a seat may do. Offers are derived for every request and never stored. */
export interface Offer<T extends Types = Types> {
  action: T['action'];
  /** Set if other seats cannot know that it is on offer, as with a card from a hidden hand. */
  isSecret?: true;
  say(nameOf: NameOf): Wording;
  take(context: RuleContext<T>): Next<T>;
}

export interface Prompt<T extends Types = Types> {
  seat: Seat;
  /** Whether the game cannot go on without an answer. This is public, so it must not depend on a secret. */
  blocking: boolean;
  text(nameOf: NameOf): string;
  offers: Offer<T>[];
  /** Set when standing orders may answer; `decline` is the answer under `never`. */
  reaction?: { decline: T['action'] };
  /** Why an attempt, given as normalised words, is not on offer. */
  explain?(words: string[]): string | undefined;
}

export interface FrameRules<T extends Types, Frame> {
  /** Does the frame's automatic work. Runs each time the frame comes to the top, so it rechecks its facts. */
  advance(frame: Frame, context: RuleContext<T>): Next<T>;
  /** Set if the frame asks several seats at once. While it stays on top, one seat's answer does not change the others' prompt ids. */
  simultaneous?: true;
  /**
   * The questions asked while the frame waits, at most one for each seat. While an action is being applied, `sought` is
   * its type, and offers of other types may be left out to save time. `none` asks only who is awaited, and whether as a
   * reaction.
   */
  prompts?(frame: Frame, position: Position<T>, sought?: string): Prompt<T>[];
}

export interface Voice<T extends Types = Types> {
  pack: T['pack'];
  nameOf: NameOf;
}

export interface EventRules<T extends Types, Event> {
  /** `everyone`, or a function that builds the form that a viewer gets. */
  seenBy: 'everyone' | ((event: Event, viewer: Viewer) => Event);
  /** The sentence, made from the viewer's form alone. */
  text(event: Event, voice: Voice<T>): string;
}

export type FrameTable<T extends Types> = {
  [Kind in T['frame']['kind']]: FrameRules<T, Extract<T['frame'], { kind: Kind }>>;
};
export type EventTable<T extends Types> = {
  [Tag in T['event']['type']]: EventRules<T, Extract<T['event'], { type: Tag }>>;
};

export interface Ruleset<T extends Types = Types> {
  id: string;
  name: string;
  credit: string;
  /** The rules in a few short paragraphs, for someone who is about to play. */
  summary: string[];
  seats: { min: number; max: number };
  schemas: { options: TObject; pack: TSchema; view: TObject; actions: readonly TObject[]; events: readonly TObject[] };
  pack: T['pack'];
  packRules: PackRules<T>;
  /** The pack as players read it, with text generated for each card. */
  withCardText(pack: T['pack']): T['pack'];
  /** Every card that a player might look up. */
  cardList(pack: T['pack']): CardEntry[];
  defaults: T['options'];
  /** A fault that the options' schema cannot express, such as one that depends on the number of seats. */
  checkOptions(options: T['options'], seats: number, pack: T['pack']): { option: string; detail: string } | undefined;
  /** What a seat will play, for the lobby, such as "The Ooze". Null if that is decided later. */
  roleOf(options: T['options'], seats: number, seat: Seat, pack: T['pack']): string | null;
  /** The options for starting with only the `kept` seats, which are renumbered in order. */
  optionsForSeats(options: T['options'], seats: number, kept: Seat[]): T['options'];
  /** A seat's score. Seats are placed by `rank`, compared item by item, higher first. */
  finalScore(state: State<T>, seat: Seat): { score: number; rank: number[] };
  setup(
    options: T['options'],
    seats: number,
    pack: T['pack'],
    chance: Chance,
    inForce: InForce<T>,
  ): Omit<State<T>, 'outcome'>;
  frames: FrameTable<T>;
  events: EventTable<T>;
  view(position: Position<T>, viewer: Viewer): T['view'];
  /** Where one would click to take an action: the `data-spot` of a shape in the picture, or null if it has no place. */
  spotOf(view: T['view'], action: T['action']): string | null;
  /** Identifies the turn in progress, including all the answers to it. Each turn has its own clock. It must be public. */
  turnKey(position: Position<T>): string;
  /** All that is hidden from anyone. A move that changes it has revealed something, and cannot be undone. */
  secrets(position: Position<T>): unknown;
  /** Deals again everything that `seats` cannot see. The result must not depend on what was hidden. */
  redeal(state: State<T>, seats: Seat[], chance: Chance, pack: T['pack'], inForce: InForce<T>): State<T>;
  /** Broken invariants, such as a card in two places. */
  violations(position: Position<T>): string[];
  /** The `steady` bot, which also answers for the `auto` standing order. It gets a view, never the state. */
  steady(view: T['view'], legal: T['action'][], pack: T['pack'], chance: Chance, seat: Seat): T['action'];
  /** A guess, from 0 to 1, at the seat's chance of winning. The `strong` bot judges the end of each playout by it. */
  winProbability(view: T['view'], pack: T['pack'], seat: Seat): number;
  /**
   * Narrows the `strong` bot's search, for a game with many offers and slow playouts: it tries only these actions beside
   * the steady bot's, and gives up early on those that are not ahead. Default: it tries every offer.
   */
  shortlist?(view: T['view'], legal: T['action'][], pack: T['pack'], seat: Seat): T['action'][];
  goals: GoalRules<T>;
  explainer: Explainer<T>;
  statsCollector: StatsCollector<T>;
  /** Oldest first, from `revisionsFrom`. */
  revisions: Revision<T>[];
  /** Entry `n` turns a state of format `n + 1` into the next format. */
  migrations: ((state: unknown) => unknown)[];
}

/** Erases a ruleset's own types. This is sound because only its own states, packs and offers are passed back to it. */
export function erased<T extends Types>(ruleset: Ruleset<T>): Ruleset {
  return ruleset as unknown as Ruleset;
}
