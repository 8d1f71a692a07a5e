/** The kernel's types, filled in for Shuffle Dungeons. */

import type * as Kernel from '../engine/ruleset.js';
import type { Action } from './actions.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { ChangedRule } from './revisions.js';
import type { Board, Frame, FrameOf, World } from './state.js';
import type { View } from './view-schema.js';

export interface Dungeon {
  options: Options;
  pack: Pack;
  world: World;
  frame: Frame;
  action: Action;
  event: Event;
  view: View;
  changedRule: ChangedRule;
}

/** The public part of a position. A view with its pack has this shape too, so bots share the rules' queries. */
export interface PublicPosition {
  readonly pack: Pack;
  readonly world: Board;
}

export type Position = Kernel.Position<Dungeon>;
export type RuleContext = Kernel.RuleContext<Dungeon>;
export type Next = Kernel.Next<Dungeon>;
export type Offer = Kernel.Offer<Dungeon>;
export type Prompt = Kernel.Prompt<Dungeon>;
export type Voice = Kernel.Voice<Dungeon>;
export type RulesOf<Kind extends Frame['kind']> = Kernel.FrameRules<Dungeon, FrameOf<Kind>>;
