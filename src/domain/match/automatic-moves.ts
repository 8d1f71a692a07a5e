/** Making moves in a draft: one by one, and all those that need no person. */

import { setImmediate as breathe } from 'node:timers/promises';
import { type AutomaticMove, quickMove, thinkerAsked } from '../engine/autoplay.js';
import { positionOf, type Refusal, type Rules, waitingOn } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import { playMove } from '../engine/snapshot.js';
import { driverOf, noteOwnMove, noteStandIn, noteWaits } from './attendance.js';
import { DAY_MS, nextAlarm } from './clock.js';
import { type Draft, logPosition } from './draft.js';
import type { GameModel } from './model.js';
import { matchOf, promptsIn } from './present.js';
import { currentPeople } from './seats.js';
import { undoableAfter } from './undoable.js';

/** Long runs of bot moves pause this often, so that other requests are served meanwhile. */
export const MOVES_PER_BREATH = 20;

export function play(
  draft: Draft,
  rules: Rules,
  move: Omit<AutomaticMove, 'by'> & { by: 'player' | AutomaticMove['by'] },
): Refusal | undefined {
  const { game } = draft;
  const before = matchOf(game, rules);
  const played = playMove(rules, before, game.seed, move.seat, move.action);
  if ('refused' in played) return played;

  game.undo = undoableAfter(game.undo, rules, before, { ...move, played, wait: game.attendance[move.seat]?.wait });
  logPosition(draft, rules, played, move);
  if (move.by === 'player') noteOwnMove(game, move.seat);
  return undefined;
}

export function goIn(game: GameModel, rules: Rules): string {
  return rules.ruleset.turnKey(positionOf(rules, matchOf(game, rules).state));
}

/** The seat of a strong bot that the game is waiting on. */
export function thinkerIn(game: GameModel, rules: Rules): Seat | undefined {
  if (game.status !== 'active') return undefined;
  return thinkerAsked(promptsIn(game, rules), (seat) => driverOf(game, seat, goIn(game, rules)));
}

/** Thinkers take the earliest time first. A game that a person is playing goes ahead of all that bots play alone. */
export function placeInLine({ game, now }: Draft): Date {
  const isPlayed = currentPeople(game).some(({ autopilot }) => !autopilot);
  return isPlayed ? new Date(now.getTime() - DAY_MS) : now;
}

/**
 * Lets quick bots, standing orders and stand-ins move until a person or a strong bot is needed, and starts that
 * person's clock. Past `mostMoves`, the game is marked for later.
 */
export async function settle(draft: Draft, rules: Rules, mostMoves: number): Promise<void> {
  const { game } = draft;
  if (game.status === 'lobby' || game.status === 'abandoned') {
    game.thinkAt = null;
    return;
  }
  const driver = (seat: Seat) => driverOf(game, seat, goIn(game, rules));
  const nextMove = () => quickMove(rules, matchOf(game, rules), game.seed, driver, promptsIn(game, rules));

  let move = nextMove();
  for (let made = 1; move && made <= mostMoves; made++) {
    if (move.by === 'autopilot') noteStandIn(draft, move.seat, goIn(game, rules), move.by);
    if (play(draft, rules, move)) throw new Error(`An automatic move in game ${game.id} was refused`);
    if (made % MOVES_PER_BREATH === 0) await breathe();
    move = nextMove();
  }
  game.waitingOn = waitingOn(promptsIn(game, rules));
  noteWaits(draft, goIn(game, rules));
  game.dueAt = move ? draft.now : nextAlarm(game);
  // A time that is set already may be the lease of a thinker at work.
  game.thinkAt = thinkerIn(game, rules) === undefined ? null : (game.thinkAt ?? placeInLine(draft));
}
