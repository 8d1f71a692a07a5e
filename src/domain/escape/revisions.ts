/** What differs between the revisions of this game's rules. docs/releasing.md says how to add an entry. */
import { revisionsFrom } from '../engine/revisions.js';
import type { Escape } from './types.js';

const rules = {
  /** The frame of a step, a push or an attack records its `die`. */
  framesKeepPayment: { since: 2 },
  logsFiguresPlaced: { since: 2 },
  logsBoggedDown: { since: 2 },
  logsEffectApplied: { since: 3 },
  /** A critical's second step that cannot be taken is logged as `escape.stayed`. */
  logsLostStep: { since: 3 },
};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Escape>({
  rules,
  eventFields: {
    'escape.tile-laid': { rows: 2, offset: 2, goods: 2 },
    'escape.figures-placed': { table: 3 },
    'escape.cards-drawn': { byCard: 3 },
    'escape.initiative-won': { order: 2 },
    'escape.rolled': { oozeSeat: 3 },
    'escape.die-changed': { byCard: 3, oozeSeat: 3 },
    'escape.moved': { die: 2, diceLeft: 2, byCard: 3 },
    'escape.edge-reached': { from: 2, to: 2, die: 2, diceLeft: 2 },
    'escape.shield-taken': { diceLeft: 2 },
    'escape.push-began': { from: 2, to: 2, die: 2, pay: 2, diceLeft: 2, shields: 2, byCard: 3 },
    'escape.attacked': { from: 2, to: 2, die: 2, diceLeft: 2 },
    'escape.blocked': { shields: 2 },
    'escape.wounded': { attacker: 2, square: 3, byCard: 3 },
    'escape.bogged-down': { byCard: 3 },
    'escape.died': { attacker: 3, byCard: 3, oozeSeat: 3 },
    'escape.goods-taken': { source: 2, square: 3, byCard: 3 },
    'escape.swapped': { byCard: 3 },
    'escape.teleported': { byCard: 3 },
    'escape.escaped': { square: 3 },
    'escape.ooze-moved': { stepsLeft: 3, oozeSeat: 3 },
    'escape.ooze-ate': { oozeSeat: 3 },
    'escape.ooze-lunged': { stepsLeft: 3, oozeSeat: 3 },
    'escape.ooze-decoyed': { byCard: 3 },
    'escape.finished': { ooze: 2 },
  },
});
