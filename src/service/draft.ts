/** A game being changed in memory, and all that its one write will store. */
import { setImmediate as breathe } from 'node:timers/promises';
import jsonPatch from 'fast-json-patch';
import type { Stopped } from '../contract/problems.js';
import { type AutomaticMove, automaticMove, type BotLevel } from '../domain/engine/autoplay.js';
import { promptsOf, type Refusal, type Rules, waitingOn } from '../domain/engine/kernel.js';
import { type Played, playMove, startMatch } from '../domain/engine/match.js';
import type { Seat } from '../domain/engine/ruleset.js';
import { tell } from '../domain/engine/story.js';
import { stateFormat } from '../domain/engine/upgrade.js';
import type { Player, StoredGame, StoredMove, Tenure } from '../persistence/records.js';
import { matchOf } from './present.js';
import { driverOf, namesAt, openSeats } from './seats.js';
import type { TableEvent } from './story.js';

export interface Draft {
  game: StoredGame;
  now: Date;
  moves: StoredMove[];
  changedTenures: Set<Tenure>;
  stopped?: Stopped;
}

type Mover = Pick<StoredMove, 'seat' | 'by' | 'action'>;
const NOBODY: Mover = { seat: null, by: null, action: null };

/** Long runs of bot moves pause this often, so that other requests are served meanwhile. */
const MOVES_PER_BREATH = 20;

export function draftOf(game: StoredGame, now: Date): Draft {
  return { game, now, moves: [], changedTenures: new Set() };
}

function append(
  { game, moves, now }: Draft,
  entry: Mover & Pick<StoredMove, 'events' | 'drawn' | 'back' | 'backFormat'>,
): void {
  game.lastSeq += entry.events.length;
  game.updatedAt = now;
  moves.push({ ...entry, lastSeq: game.lastSeq, version: game.version, at: now });
}

export function announce(draft: Draft, event: TableEvent): void {
  append(draft, { ...NOBODY, events: [event], drawn: [], back: [], backFormat: draft.game.stateFormat });
}

export function seatHolder(draft: Draft, seat: Seat, holder: { player: Player } | { bot: BotLevel }): void {
  const { tenures, version } = draft.game;
  const tenure: Tenure = {
    number: tenures.length,
    seat,
    player: null,
    bot: null,
    reactions: 'auto',
    fromVersion: version,
    toVersion: null,
    ...holder,
  };
  tenures.push(tenure);
  draft.changedTenures.add(tenure);
  announce(draft, { type: 'game.joined', tenure: tenure.number });
}

function record(draft: Draft, rules: Rules, { match, events, drawn }: Played, mover: Mover): void {
  const { game } = draft;
  // Compared with the state as stored, so the patch also leads back across a change of shape.
  const back = game.state ? jsonPatch.compare(match.state, game.state) : [];
  const backFormat = game.stateFormat;
  Object.assign(game, match, { stateFormat: stateFormat(rules.ruleset) });
  append(draft, { ...mover, events, drawn, back, backFormat });

  const { outcome } = match.state;
  if (!outcome) return;
  game.status = 'finished';
  game.result = { winners: outcome.winners, summary: tell(rules, outcome.event, null, namesAt(game)).text };
}

export function startIfFull(draft: Draft, rules: Rules): void {
  const { game } = draft;
  if (openSeats(game).length > 0) return;
  game.status = 'active';
  const opening = startMatch(rules, game.options, game.seatCount, game.seed);
  const started: TableEvent = { type: 'game.started' };
  record(draft, rules, { ...opening, events: [started, ...opening.events] }, NOBODY);
}

export function play(
  draft: Draft,
  rules: Rules,
  move: Omit<AutomaticMove, 'by'> & Pick<Mover, 'by'>,
): Refusal | undefined {
  const played = playMove(rules, matchOf(draft.game, rules), draft.game.seed, move.seat, move.action);
  if ('refused' in played) return played;
  record(draft, rules, played, move);
  return undefined;
}

/** Lets bots and standing orders move until a person is needed. Past `mostMoves`, the game is marked for later. */
export async function settle(draft: Draft, rules: Rules, mostMoves: number): Promise<void> {
  const { game } = draft;
  if (game.status === 'lobby') return;
  const nextMove = () => automaticMove(rules, matchOf(game, rules), game.seed, (seat) => driverOf(game, seat));

  let move = nextMove();
  for (let made = 1; move && made <= mostMoves; made++) {
    if (play(draft, rules, move)) throw new Error(`An automatic move in game ${game.id} was refused`);
    if (made % MOVES_PER_BREATH === 0) await breathe();
    move = nextMove();
  }
  game.botDueAt = move ? draft.now : null;
  game.waitingOn = waitingOn(promptsOf(rules, matchOf(game, rules).state));
}
