/** What a picture is drawn from, and what each game's drawing supplies. */
import type { CardEntry } from '../../domain/engine/explainer.js';
import type { GoalWording } from '../../domain/engine/goals.js';
import type { Types } from '../../domain/engine/ruleset.js';
import type { Box } from './shapes.js';
import type { Content } from './svg.js';

/** A legal action, or a goal's place and route, to draw on the board without playing it. */
export type Preview<Action = Types['action']> = { action: Action } | Pick<GoalWording, 'spot' | 'route'>;

/** The most events that a scene's `recent` holds. */
export const RECENT_EVENTS = 60;

export interface Scene {
  /** The game's name. */
  title: string;
  /** Such as `Waiting on Ada.`, or the result's summary. */
  status: string;
  /** By seat. */
  names: string[];
  waitingOn: number[];
  you: number | null;
  view: Types['view'];
  pack: Types['pack'];
  /** The viewer's latest events, oldest first. `data` is the event without its `type`. */
  recent: { type: string; data: object }[];
  preview?: Preview;
}

export type SceneOf<View, Pack> = Omit<Scene, 'view' | 'pack'> & { view: View; pack: Pack };

/** A place that can be clicked. */
export interface Spot extends Box {
  name: string;
}

/** Everything below the heading, measured from its own top. */
export interface Board {
  /** The game's progress, such as `Turn 3 of 50`. */
  progress: string;
  height: number;
  content: Content;
  /** Later ones lie on top. */
  spots: Spot[];
  /** Where the preview is, if there is one. */
  focus?: Box | undefined;
}

/** The map alone. A cell keeps its coordinates for the whole game, so `bounds` may start anywhere. */
export interface MapPart {
  bounds: Box;
  /** Where the action is. */
  focus: Box;
  content: Content;
  /** Later ones lie on top. */
  spots: Spot[];
}

/** A drawing gets only the scenes and actions of its own ruleset, so each may name its own types. */
export interface Drawing {
  board(scene: Scene): Board;
  map(scene: Scene): MapPart;
  /** Art for an entry of the pack's `cardList`. */
  card(pack: Types['pack'], entry: CardEntry): Content;
  /** Sentences about the position, the most useful first. */
  describe(scene: Scene): string[];
}

/** Rejoins each event's type and data. The cast is safe because a scene holds only its own ruleset's events. */
export function recentEvents<Event extends Types['event']>({ recent }: Pick<Scene, 'recent'>): Event[] {
  return recent.map(({ type, data }) => ({ ...data, type }) as Event);
}

/** The cast is safe because a scene previews only its own ruleset's actions. */
export const previewIn = <Action extends Types['action']>({ preview }: Pick<Scene, 'preview'>) =>
  preview as Preview<Action> | undefined;
