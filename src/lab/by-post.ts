/** Plays one game as people would by post: each looks in once a day, in random order. It uses the server's own transitions. */
import { automaticMove } from '../domain/engine/autoplay.js';
import { seededChance } from '../domain/engine/chance.js';
import { positionOf, type Rules } from '../domain/engine/kernel.js';
import type { Seat, Types } from '../domain/engine/ruleset.js';
import type { FinishedGame } from '../domain/engine/stats-collector.js';
import type { Change } from '../domain/match/change.js';
import type { GameModel, Player } from '../domain/match/model.js';
import { planOf } from '../domain/match/plans.js';
import { suggestedPlan } from '../domain/match/present-plan.js';
import { seatsOf } from '../domain/match/seats.js';
import { situationOf } from '../domain/match/situation.js';
import { isTableEvent } from '../domain/match/table-events.js';
import { runToEnd, type Task } from '../domain/match/task.js';
import * as match from '../domain/match/transitions/index.js';
import type { LabPlayer } from './experiment.js';

export interface PostalGame extends FinishedGame {
  actions: number;
  /** Includes the day on which it ended. */
  days: number;
  /** How often the game came to wait on somebody who was not there. */
  waits: number;
  plans: number;
  plansStopped: number;
}

const person = (seat: Seat): Player => ({
  id: `${seat}`,
  accountId: 'lab',
  name: `Seat ${seat + 1}`,
  key: `${seat}`,
  holidays: [],
});

/** A game in memory, and the counts that its changes add up to. */
function startGame(rules: Rules, options: object, seatCount: number, seed: string) {
  const context = { rules, now: new Date(0), maxAutomaticMoves: Number.POSITIVE_INFINITY };
  const people = Array.from({ length: seatCount }, (_, seat) => person(seat));
  const seats = people.map(({ id }) => ({ kind: 'me' as const, as: id }));
  const origin = { host: person(0), id: 'lab', invite: '', randomSeed: seed };
  const lobby = match.newLobby(context, { ruleset: rules.ruleset.id, seats, options }, origin);
  const events: Types['event'][] = [];
  const table = { context, game: lobby, events, counts: { actions: 0, waits: 0, plans: 0, plansStopped: 0 }, apply };

  function apply(transition: Task<Change>): void {
    const { game, before, entries, actor, turnsStarted, planErrors } = runToEnd(transition);
    if (planErrors.length > 0) throw planErrors[0];
    const hasNewStop = (seat: Seat) => planOf(game, seat)?.stopped && planOf(game, seat) !== planOf(before, seat);
    table.game = game;
    events.push(...entries.flatMap((entry) => entry.events).filter((event) => !isTableEvent(event)));
    table.counts.actions += entries.filter(({ action }) => action).length;
    table.counts.waits += turnsStarted.filter((seat) => seat !== actor).length;
    table.counts.plansStopped += seatsOf(game).filter(hasNewStop).length;
  }

  apply(match.create(lobby, context, seats, people));
  return table;
}

type Table = ReturnType<typeof startGame>;

/** Returns whether the plan made a move. */
function acceptSuggestion(table: Table, seat: Seat): boolean {
  const { game, context } = table;
  const suggested = suggestedPlan(situationOf(game, context.rules), seat);
  if (!suggested) return false;
  table.counts.plans += 1;
  table.apply(match.setPlan(game, context, seat, { command: suggested.command }));
  return table.game.version > game.version;
}

function chooseAction(game: GameModel, rules: Rules, seat: Seat, player: LabPlayer): Types['action'] {
  const level = player === 'planner' ? 'steady' : player;
  const driverOf = (asked: Seat) => ({ bot: asked === seat ? level : null, reactions: 'ask' as const });
  const move = automaticMove(rules, situationOf(game, rules).snapshot, game.seed, driverOf);
  if (!move) throw new Error('nobody could move');
  return move.action;
}

/**
 * A person answers for as long as the game waits on them. A planner uses the suggested plan for that where it can, and
 * leaves a fresh one behind. After a stop, the planner makes one move by hand, as the steady bot would.
 */
function lookIn(table: Table, seat: Seat, player: LabPlayer): void {
  const { context } = table;
  const isPlanner = player === 'planner';
  while (table.game.waitingOn.includes(seat)) {
    const hasStopped = Boolean(planOf(table.game, seat)?.stopped);
    if (isPlanner && !hasStopped && acceptSuggestion(table, seat)) continue;
    const answers = [{ action: chooseAction(table.game, context.rules, seat, player) }];
    table.apply(match.act(table.game, context, seat, { answers, prompt: undefined }));
  }
  if (isPlanner && table.game.status === 'active') acceptSuggestion(table, seat);
}

export function playByPost(rules: Rules, options: object, players: LabPlayer[], seed: string): PostalGame {
  const table = startGame(rules, options, players.length, seed);
  const chance = seededChance(seed, 'visits');
  let days = 0;
  while (table.game.status === 'active') {
    days += 1;
    for (const [seat, player] of chance.shuffle([...players.entries()])) lookIn(table, seat, player);
  }

  const { state } = situationOf(table.game, rules).snapshot;
  if (!state.outcome) throw new Error('it was abandoned');
  return { ...positionOf(rules, state), winners: state.outcome.winners, events: table.events, days, ...table.counts };
}
