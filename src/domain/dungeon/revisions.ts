/** What differs between the revisions of this game's rules. docs/releasing.md says how to add an entry. */
import { revisionsFrom } from '../engine/revisions.js';
import type { Dungeon } from './types.js';

const rules = {
  /** Three rounds in a row in which nothing happens lose the game. */
  idleRoundsLose: { until: 1 },
  /** Each of the last three rounds opens with a warning (D32). */
  warnsOfRoundLimit: { since: 2 },
  /** Damage that a card deals outside a fight lasts only if the foe is attacked, and cannot kill the boss (D34). */
  cardDamageNeedsAttack: { since: 2 },
  /** An ability can change a roll, as a snack can (D35). */
  abilitiesChangeRolls: { since: 2 },
  /** A slide pauses in each shrine that can be used (D28). */
  slidesOfferShrines: { since: 2 },
};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Dungeon>({ rules, eventFields: { 'dungeon.foe-healed': { cause: 2 } } });
