/** The moves that need no person: those of bots, plans, standing orders and stand-ins. */

import { type AutomaticMove, type Driver, quickMove, seatNeedingSearch } from '../engine/autoplay.js';
import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import { type Played, playMove } from '../engine/snapshot.js';
import { driverOf, noteActivity, noteOwnMove, noteStandIn, updateWaits } from './attendance.js';
import type { MatchContext } from './change.js';
import { DAY_MS, nextAlarm } from './clock.js';
import { abandon, type Draft, logPosition } from './draft.js';
import { isLogFull } from './log-size.js';
import type { GameModel } from './model.js';
import { hasSteps, plannablePrompt, planOf, takePlannedAction, updatePlans } from './plans.js';
import { currentPeople } from './seats.js';
import { awaitedSeats, promptsIn, type Situation, situationOf, turnKeyOf } from './situation.js';
import { MOVES_PER_BATCH, type Task } from './task.js';
import { undoableAfter } from './undoable.js';

type Move = Omit<AutomaticMove, 'by'> & { by: 'player' | AutomaticMove['by'] };

/** Logs a move that the kernel has accepted in `before`, and updates the plans and what can be undone. */
export function logMove(draft: Draft, before: Situation, move: Move, played: Played): void {
  const { game } = draft;
  const { rules, snapshot } = before;
  const { wait } = game.attendance[move.seat] ?? {};
  game.undo = undoableAfter(game.undo, rules, snapshot, { seat: move.seat, by: move.by, played, wait });
  logPosition(draft, rules, played, move);
  updatePlans(draft, before, move, played);
  if (move.by === 'player') noteOwnMove(game, move.seat);
}

/** Plays an action that was chosen from the offers, so that a refusal is a bug. */
export function playChosenMove(draft: Draft, rules: Rules, move: Move): void {
  const { game } = draft;
  const before = situationOf(game, rules);
  const played = playMove(rules, before.snapshot, game.seed, move.seat, move.action);
  if ('refused' in played) throw new Error(`An automatic move in game ${game.id} was refused`);
  logMove(draft, before, move, played);
}

/** The seats whose plans may have a move to make now. */
function planningSeats({ game }: Draft, situation: Situation, typing: Seat | undefined): Seat[] {
  return awaitedSeats(situation).filter(
    (seat) => seat !== typing && hasSteps(planOf(game, seat)) && plannablePrompt(situation, seat),
  );
}

function nextQuickMove(game: GameModel, situation: Situation, typing: Seat | undefined): AutomaticMove | undefined {
  function driver(seat: Seat): Driver {
    const own = driverOf(game, seat, turnKeyOf(situation));
    return seat === typing ? { ...own, forcedMoves: 'ask' } : own;
  }
  return quickMove(situation.rules, situation.snapshot, game.seed, driver, promptsIn(situation));
}

/** Plays the next move that needs no person and no search. Plans come first. Returns false if there is none. */
function playNextMove(draft: Draft, rules: Rules, typing: Seat | undefined): boolean {
  const situation = situationOf(draft.game, rules);
  for (const seat of planningSeats(draft, situation, typing)) {
    const action = takePlannedAction(draft, situation, seat);
    if (!action) continue;
    // Storing a plan is secret, so it counts as activity only now.
    noteActivity(draft, seat);
    playChosenMove(draft, rules, { seat, action, by: 'plan' });
    return true;
  }

  const move = nextQuickMove(draft.game, situation, typing);
  if (move?.by === 'autopilot') noteStandIn(draft, move.seat, turnKeyOf(situation), move.by);
  if (move) playChosenMove(draft, rules, move);
  return move !== undefined;
}

function hasNextMove(draft: Draft, situation: Situation): boolean {
  const isPlanned = planningSeats(draft, situation, undefined).length > 0;
  return isPlanned || nextQuickMove(draft.game, situation, undefined) !== undefined;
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

/**
 * Plays until a person or a strong bot is needed. Then starts the clocks, and schedules the game's background work.
 * `typing` is a seat with more commands to come in this request: its plan and its forced moves are left for later.
 */
export function* runAutomaticMoves(draft: Draft, context: MatchContext, typing?: Seat): Task<void> {
  const { game } = draft;
  const { rules, maxAutomaticMoves } = context;
  if (game.status === 'lobby' || game.status === 'abandoned') {
    game.searchAt = null;
    return;
  }

  let made = 0;
  while (made < maxAutomaticMoves && !isLogFull(game) && playNextMove(draft, rules, typing)) {
    made += 1;
    if (made % MOVES_PER_BATCH === 0) yield;
  }
  if (game.status === 'active' && isLogFull(game)) {
    abandon(draft);
    return;
  }

  const situation = situationOf(game, rules);
  game.waitingOn = awaitedSeats(situation);
  updateWaits(draft, turnKeyOf(situation));
  game.dueAt = made === maxAutomaticMoves && hasNextMove(draft, situation) ? draft.now : nextAlarm(game);
  // A time that is already set may be the lease of a search in progress.
  game.searchAt = awaitedStrongBot(game, rules) === undefined ? null : (game.searchAt ?? searchQueueTime(draft));
}
