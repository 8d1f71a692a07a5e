/** Creating a game, either new or as a practice copy of another. */
import { invalid, Problem } from '../../../contract/problem-error.js';
import type { ForkRequest, NewGame, SeatRequest } from '../../../contract/requests.js';
import { CHANCE_METHOD, sha256 } from '../../engine/chance.js';
import type { Rules } from '../../engine/kernel.js';
import { builtInPackId } from '../../engine/pack-id.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { firstSnapshot } from '../../engine/snapshot.js';
import { forked } from '../../engine/undo.js';
import { stateFormat } from '../../engine/upgrade.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { clockFrom } from '../clock.js';
import { changeOf, type Draft, draftOf, fillSeat, type Holder, logPosition } from '../draft.js';
import { type History, stateAt } from '../history.js';
import type { GameModel, Player } from '../model.js';
import { optionsFor } from '../options.js';
import { openSeats, seatsOf, tenureOf } from '../seats.js';
import type { Task } from '../task.js';

/** Who creates a game, and the random values that the caller has generated for it. */
export interface Origin {
  host: Player;
  id: string;
  invite: string;
  /** Used unless the request has a seed of its own. */
  randomSeed: string;
}

type Settings = Pick<GameModel, 'options' | 'packId' | 'seatCount'> &
  Pick<NewGame, 'name' | 'visibility' | 'seed' | 'ref' | 'clock' | 'series'>;

/** A game with every seat open and nothing in its log. */
export function emptyGame(ruleset: Ruleset, settings: Settings, origin: Origin, now: Date): GameModel {
  const seed = settings.seed === undefined ? origin.randomSeed : sha256(settings.seed);
  return {
    id: origin.id,
    ruleset: ruleset.id,
    name: settings.name?.trim() ?? ruleset.name,
    status: 'lobby',
    visibility: settings.visibility ?? 'unlisted',
    practice: settings.seed !== undefined,
    host: origin.host,
    ref: settings.ref ?? null,
    invite: origin.invite,
    seatCount: settings.seatCount,
    options: settings.options,
    packId: settings.packId,
    seed,
    seedHash: sha256(seed),
    chanceMethod: CHANCE_METHOD,
    draws: 0,
    state: null,
    stateFormat: stateFormat(ruleset),
    version: 0,
    askedAt: [],
    lastSeq: 0,
    logBytes: 0,
    hostTalk: 0,
    lockVersion: 0,
    waitingOn: [],
    result: null,
    clock: clockFrom(settings.clock),
    attendance: Array.from({ length: settings.seatCount }, () => ({})),
    undo: null,
    recappedSeq: 0,
    imported: false,
    forkOf: null,
    seriesId: settings.series ?? null,
    rematchId: null,
    keptFor: null,
    keptPlayers: null,
    closesAt: null,
    hidden: false,
    dueAt: null,
    searchAt: null,
    createdAt: now,
    updatedAt: now,
    tenures: [],
  };
}

function checkSeats({ id, seats: { min, max } }: Ruleset, seats: SeatRequest[], host: Player): void {
  if (seats.length < min || seats.length > max)
    throw invalid({ pointer: '/seats', detail: `must have ${min} to ${max} entries for ${id}` });

  const keys = new Set<string | null>();
  for (const [index, seat] of seats.entries()) {
    if (seat.kind !== 'me') continue;
    const pointer = `/seats/${index}`;
    if (seat.name !== undefined && seat.as === undefined)
      throw invalid({ pointer: `${pointer}/name`, detail: 'goes only with `as`' });
    const key = seat.as ?? host.key;
    if (keys.has(key)) throw invalid({ pointer, detail: 'seats a player twice; give each further seat its own `as`' });
    keys.add(key);
  }
}

/** Validates a request for a game. It is separate from `create`, so that a refusal comes before any sub-player is stored. */
export function newLobby({ rules, now }: MatchContext, request: NewGame, origin: Origin): GameModel {
  const { ruleset } = rules;
  checkSeats(ruleset, request.seats, origin.host);
  const seatCount = request.seats.length;
  const options = optionsFor(rules, request.options, seatCount);
  const packId = request.pack ?? builtInPackId(ruleset);
  return emptyGame(ruleset, { ...request, options, packId, seatCount }, origin, now);
}

export function startIfFull(draft: Draft, rules: Rules): void {
  const { game } = draft;
  if (openSeats(game).length > 0) return;
  logPosition(draft, rules, firstSnapshot(rules, game.options, game.seatCount, game.seed), { type: 'game.started' });
}

function holderFor(wanted: SeatRequest, host: Player, subPlayers: Player[]): Holder | undefined {
  if (wanted.kind === 'open') return undefined;
  if (wanted.kind === 'bot') return { bot: wanted.level ?? 'steady' };
  const player = wanted.as === undefined ? host : subPlayers.find(({ key }) => key === wanted.as);
  if (!player) throw new Error('A requested sub-player was not supplied');
  return { player };
}

/** Fills the seats of a new lobby, and starts the game if none is open. `subPlayers` are those that `seats` name. */
export function* create(
  lobby: GameModel,
  context: MatchContext,
  seats: SeatRequest[],
  subPlayers: Player[] = [],
): Task<Change> {
  const draft = draftOf(lobby, context.now);
  // The host may be one of the sub-players, renamed by this request.
  draft.game.host = subPlayers.find(({ id }) => id === lobby.host.id) ?? lobby.host;
  for (const [seat, wanted] of seats.entries()) {
    const holder = holderFor(wanted, lobby.host, subPlayers);
    if (holder) fillSeat(draft, seat, holder);
  }
  startIfFull(draft, context.rules);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** A practice copy of a position against bots. Whatever its host could not see there is dealt again. */
export function* fork(
  parent: GameModel,
  context: MatchContext,
  request: ForkRequest,
  origin: Origin,
  history: History,
): Task<Change> {
  const { rules, now } = context;
  const { id: gameId, options, packId, seatCount } = parent;
  const tenure = tenureOf(parent, origin.host);
  const { version = parent.version, seat = tenure?.seat ?? 0, level = 'steady', name = parent.name } = request;
  if (version === 0) throw new Problem('not-started', 'A game can be forked once it is set up, from version 1.');
  if (seat >= seatCount) throw invalid({ pointer: '/seat', detail: `must be at most ${seatCount - 1}` });
  const state = stateAt(parent, rules, history, version);
  if (state.outcome)
    throw new Problem('game-over', `The game ended at version ${version}. Fork an earlier \`version\`.`);

  const settings = { visibility: 'private' as const, ...request, name, options, packId, seatCount };
  const copy = { ...emptyGame(rules.ruleset, settings, origin, now), practice: true, forkOf: { gameId, version } };
  const draft = draftOf(copy, now);
  draft.actor = seat;
  for (const each of seatsOf(copy)) fillSeat(draft, each, each === seat ? { player: origin.host } : { bot: level });

  const keptFor = tenure && tenure.fromVersion <= version ? tenure.seat : null;
  logPosition(draft, rules, forked(rules, state, seatCount, copy.seed, keptFor), { type: 'game.forked', keptFor });
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
