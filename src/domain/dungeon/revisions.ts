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
  /** Standing orders place damage only out of turn, and nobody is asked about a certain knock-out (D24). */
  playersPlaceOwnDamage: { since: 2 },
  /** A card's effect cannot loot or build that same card from the burn pile (D15). */
  cardsCannotRecoverThemselves: { since: 2 },
  /** An event reports each upgrade that begins or ends. */
  reportsUpgrades: { since: 2 },
  /** A card on its way to the map, or loot that is being shared, remembers where it came from, for the events that report it. */
  tracksCardSource: { since: 2 },
  /** A frame that carries out an effect remembers its cause, for the events that report it. */
  namesCauses: { since: 3 },
};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Dungeon>({
  rules,
  eventFields: {
    'dungeon.arrived': { doors: 2, area: 2 },
    'dungeon.took': { foe: 2, causedBy: 3 },
    'dungeon.built': { quarterTurns: 2, area: 2, causedBy: 3 },
    'dungeon.room-turned': { quarterTurns: 2, area: 2, causedBy: 3 },
    'dungeon.shifted': { carried: 2, area: 2, causedBy: 3 },
    'dungeon.monster-placed': { source: 2, attack: 2, health: 2, area: 2, causedBy: 3 },
    'dungeon.monster-turned': { cell: 2, area: 2, causedBy: 3 },
    'dungeon.monster-looted': { seat: 2, causedBy: 3 },
    'dungeon.equipped': { slot: 2 },
    'dungeon.shuffled': { from: 2, cell: 2, seat: 2, causedBy: 3 },
    'dungeon.rolled': { rollers: 2 },
    'dungeon.foe-damaged': { cell: 2, seat: 2, temporary: 3, causedBy: 3 },
    'dungeon.foe-healed': { cell: 2, cause: 2, causedBy: 3 },
    'dungeon.healed': { healthLeft: 2, armorLeft: 2, causedBy: 3 },
    'dungeon.knocked-out': { cell: 2, health: 2 },
    'dungeon.boss-woke': { attack: 2, health: 2, area: 2 },
    'dungeon.moved': { causedBy: 3 },
    'dungeon.building': { causedBy: 3 },
    'dungeon.boosted': { causedBy: 3 },
    'dungeon.halted': { causedBy: 3 },
    'dungeon.burned': { pileIndex: 3, causedBy: 3 },
    'dungeon.roll-changed': { against: 3, rollers: 3, causedBy: 3 },
    'dungeon.hit': { cell: 3, causedBy: 3 },
    'dungeon.turn-began': { round: 3 },
    'dungeon.snacked': { pileIndex: 3 },
    'dungeon.attacked': { cell: 3 },
  },
});
