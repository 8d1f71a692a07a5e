/** The kernel's types, filled in for Escape!. */

import type * as Kernel from '../engine/ruleset.js';
import type { Action } from './actions.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { ChangedRule } from './revisions.js';
import type { Frame, FrameOf, World } from './state.js';
import type { View } from './view-schema.js';

export interface Escape {
  options: Options;
  pack: Pack;
  world: World;
  frame: Frame;
  action: Action;
  event: Event;
  view: View;
  changedRule: ChangedRule;
}

export type Position = Kernel.Position<Escape>;
export type RuleContext = Kernel.RuleContext<Escape>;
export type Next = Kernel.Next<Escape>;
export type Offer = Kernel.Offer<Escape>;
export type Prompt = Kernel.Prompt<Escape>;
export type Voice = Kernel.Voice<Escape>;
export type RulesOf<Kind extends Frame['kind']> = Kernel.FrameRules<Escape, FrameOf<Kind>>;
