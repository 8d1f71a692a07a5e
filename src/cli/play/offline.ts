/** A game in this process. It applies the same transitions as a server, and keeps the log in memory. */

import { randomBytes } from 'node:crypto';
import { Problem } from '../../contract/problem-error.js';
import { problemBody } from '../../contract/problems.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import { strongChoice } from '../../domain/engine/search.js';
import { awaitedStrongBot } from '../../domain/match/automatic-moves.js';
import type { Change } from '../../domain/match/change.js';
import { eventsFor } from '../../domain/match/events.js';
import { presentHint, requireHintAllowed } from '../../domain/match/hint.js';
import type { GameModel, LogEntry } from '../../domain/match/model.js';
import { presentGame } from '../../domain/match/present.js';
import { presentPlan } from '../../domain/match/present-plan.js';
import { ordersOf, requireHolder } from '../../domain/match/seats.js';
import { snapshotOf } from '../../domain/match/situation.js';
import { runToEnd, type Task } from '../../domain/match/task.js';
import * as match from '../../domain/match/transitions/index.js';
import { textBoardOf } from '../../render/text-board.js';
import type { Setup } from './new-game.js';
import { type GameSession, toProblemError } from './session.js';

const NOTHING_TO_UNDO =
  'There is no move to take back. One that rolled, revealed a card or let another seat answer always stands.';

/** Throws a refusal as the error that the API client would throw. */
function asClient<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? toProblemError(error.body) : error;
  }
}

export async function offlineSession({ request, rules }: Setup, name: string): Promise<GameSession> {
  const player = { id: 'local', accountId: 'local', name: name.trim(), key: null, holidays: [] };
  const seat = request.seats.findIndex(({ kind }) => kind === 'me');
  const context = { rules, now: new Date(), maxAutomaticMoves: Number.POSITIVE_INFINITY };
  const search = (position: GameModel, mover: Seat) => strongChoice(rules, snapshotOf(position, rules).state, mover);
  const origin = { host: player, id: 'local', invite: '', randomSeed: randomBytes(32).toString('hex') };
  const log: LogEntry[] = [];
  let game = match.newLobby(context, request, origin);

  function keep(change: Change): void {
    if (change.planErrors.length > 0) throw change.planErrors[0];
    game = change.game;
    log.push(...change.entries);
  }

  /** Applies a transition, and then plays the strong bots' turns, as a server does in the background. */
  function apply(transition: Task<Change>): Change {
    const change = asClient(() => runToEnd(transition));
    keep(change);
    while (awaitedStrongBot(game, rules) !== undefined) {
      const turn = runToEnd(match.playStrongTurn(game, context, search));
      if ('needsSearch' in turn) throw new Error('The search gave no move');
      keep(turn);
    }
    return change;
  }

  const getOrders = async () => ordersOf(requireHolder(game, seat));

  apply(match.create(game, context, request.seats));
  return {
    getGame: async () => presentGame(game, rules, player, context.now),
    board: async (shown) => textBoardOf(shown, rules),
    async eventsAfter(seq) {
      const entries = log.filter(({ lastSeq }) => lastSeq > seq);
      return eventsFor(game, rules, entries, seat);
    },
    async act(answer, prompt) {
      const chain = asClient(() => match.parseChain({ ...answer, prompt }));
      return apply(match.act(game, context, seat, chain)).replayData.stopped;
    },
    async hint() {
      asClient(() => requireHintAllowed(game, rules, seat));
      return presentHint(game, rules, seat, search(game, seat));
    },
    async say(text) {
      apply(match.say(game, context, seat, text));
    },
    async undo({ version }) {
      if (!game.undo?.steps.length) throw toProblemError(problemBody('undo-blocked', NOTHING_TO_UNDO));
      apply(match.undo(game, context, seat, { version }, { patches: log.toReversed() }));
    },
    getOrders,
    async setOrders(change) {
      apply(match.setOrders(game, context, seat, change));
      return getOrders();
    },
    getPlan: async () => presentPlan(game, rules, seat),
    async setPlan(plan) {
      apply(match.setPlan(game, context, seat, plan));
    },
    dropPlan: async () => keep(match.dropPlan(game, context.now, seat)),
  };
}
