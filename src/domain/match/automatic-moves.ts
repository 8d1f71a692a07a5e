/** The moves that need no person: those of bots, standing orders and stand-ins. */

import { type AutomaticMove, quickMove, seatNeedingSearch } from '../engine/autoplay.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import { type Played, playMove } from '../engine/snapshot.js';
import { driverOf, noteOwnMove, noteStandIn, updateWaits } from './attendance.js';
import type { MatchContext } from './change.js';
import { DAY_MS, nextAlarm } from './clock.js';
import { abandon, type Draft, logPosition } from './draft.js';
import { isLogFull } from './log-size.js';
import type { GameModel } from './model.js';
import { currentPeople } from './seats.js';
import { awaitedSeats, promptsIn, situationOf, snapshotOf, turnKeyOf } from './situation.js';
import { MOVES_PER_BATCH, type Task } from './task.js';
import { undoableAfter } from './undoable.js';

type Move = Omit<AutomaticMove, 'by'> & { by: 'player' | AutomaticMove['by'] };

/** Logs a move that the kernel has accepted, and updates what can be undone. */
export function logMove(draft: Draft, rules: Rules, move: Move, played: Played): void {
  const { game } = draft;
  const { wait } = game.attendance[move.seat] ?? {};
  game.undo = undoableAfter(game.undo, rules, snapshotOf(game, rules), { seat: move.seat, by: move.by, played, wait });
  logPosition(draft, rules, played, move);
  if (move.by === 'player') noteOwnMove(game, move.seat);
}

export function playAutomaticMove(draft: Draft, rules: Rules, move: AutomaticMove): void {
  const { game } = draft;
  const played = playMove(rules, snapshotOf(game, rules), game.seed, move.seat, move.action);
  if ('refused' in played) throw new Error(`An automatic move in game ${game.id} was refused`);
  logMove(draft, rules, move, played);
}

function nextQuickMove(game: GameModel, rules: Rules): AutomaticMove | undefined {
  const situation = situationOf(game, rules);
  const driver = (seat: Seat) => driverOf(game, seat, turnKeyOf(situation));
  return quickMove(rules, situation.snapshot, game.seed, driver, promptsIn(situation));
}

/** The seat of a strong bot that the game is waiting on. */
export function awaitedStrongBot(game: GameModel, rules: Rules): Seat | undefined {
  if (game.status !== 'active') return undefined;
  const situation = situationOf(game, rules);
  return seatNeedingSearch(promptsIn(situation), (seat) => driverOf(game, seat, turnKeyOf(situation)));
}

/** Searches run earliest first. A game with a person playing is backdated, so it precedes games of bots alone. */
export function searchQueueTime({ game, now }: Draft): Date {
  const hasPersonPlaying = currentPeople(game).some(({ autopilot }) => !autopilot);
  return hasPersonPlaying ? new Date(now.getTime() - DAY_MS) : now;
}

/** Plays until a person or a strong bot is needed. Then starts the clocks, and schedules the game's background work. */
export function* runAutomaticMoves(draft: Draft, { rules, maxAutomaticMoves }: MatchContext): Task<void> {
  const { game } = draft;
  if (game.status === 'lobby' || game.status === 'abandoned') {
    game.searchAt = null;
    return;
  }

  let move = nextQuickMove(game, rules);
  for (let made = 1; move && made <= maxAutomaticMoves && !isLogFull(game); made++) {
    if (move.by === 'autopilot') noteStandIn(draft, move.seat, turnKeyOf(situationOf(game, rules)), move.by);
    playAutomaticMove(draft, rules, move);
    if (made % MOVES_PER_BATCH === 0) yield;
    move = nextQuickMove(game, rules);
  }
  if (game.status === 'active' && isLogFull(game)) {
    abandon(draft);
    return;
  }

  const situation = situationOf(game, rules);
  game.waitingOn = awaitedSeats(situation);
  updateWaits(draft, turnKeyOf(situation));
  game.dueAt = move ? draft.now : nextAlarm(game);
  // A time that is already set may be the lease of a search in progress.
  game.searchAt = awaitedStrongBot(game, rules) === undefined ? null : (game.searchAt ?? searchQueueTime(draft));
}
