/** What differs between the revisions of this game's rules. docs/releasing.md says how to add an entry. */
import { revisionsFrom } from '../engine/revisions.js';
import type { Escape } from './types.js';

const rules = {
  /** The frame of a step, a push or an attack records its `die`. */
  framesKeepPayment: { since: 2 },
  logsFiguresPlaced: { since: 2 },
  logsBoggedDown: { since: 2 },
};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Escape>({
  rules,
  eventFields: {
    'escape.tile-laid': { rows: 2, offset: 2, goods: 2 },
    'escape.initiative-won': { order: 2 },
    'escape.moved': { die: 2, diceLeft: 2 },
    'escape.edge-reached': { from: 2, to: 2, die: 2, diceLeft: 2 },
    'escape.shield-taken': { diceLeft: 2 },
    'escape.push-began': { from: 2, to: 2, die: 2, pay: 2, diceLeft: 2, shields: 2 },
    'escape.attacked': { from: 2, to: 2, die: 2, diceLeft: 2 },
    'escape.blocked': { shields: 2 },
    'escape.wounded': { attacker: 2 },
    'escape.goods-taken': { source: 2 },
    'escape.finished': { ooze: 2 },
  },
});
