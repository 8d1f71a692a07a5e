/** Builds a game, field by field, as one caller may see it. */
import type { Game, GameSummary, LegalAction, Seat as SeatView } from '../../contract/games.js';
import { loadRules } from '../../service/games/rules.js';
import type { Service } from '../../service/service.js';
import { positionOf, promptsOf, type Rules } from '../engine/kernel.js';
import type { Prompt, Seat } from '../engine/ruleset.js';
import { promptId, type Snapshot } from '../engine/snapshot.js';
import { upgradeState } from '../engine/upgrade.js';
import { awayUntil, deadlineOf, earliest, isPaused } from './clock.js';
import type { GameHeader, GameModel, Player } from './model.js';
import { holderOf, isInsider, namesAt, seatsOf, tenureOf } from './seats.js';
import { lastStepOf } from './undoable.js';

export function matchOf({ state, stateFormat, version, draws, askedAt }: GameModel, { ruleset }: Rules): Snapshot {
  return { state: upgradeState(ruleset, state, stateFormat), version, draws, askedAt };
}

/** A stored state is never changed, only replaced, so one request derives each state's questions once. */
const derived = new WeakMap<object, Prompt[]>();

export function promptsIn(game: GameModel, rules: Rules): Prompt[] {
  const { state } = matchOf(game, rules);
  const prompts = derived.get(state) ?? promptsOf(rules, state);
  derived.set(state, prompts);
  return prompts;
}

function attendanceView(game: GameHeader, seat: Seat, holder: Player, now: Date): Partial<SeatView> {
  if (game.status !== 'active') return {};
  const { timeouts, rewindTo } = game.attendance[seat] ?? {};
  const deadline = deadlineOf(game, seat);
  const away = awayUntil(holder.holidays, now);
  return {
    ...(deadline && { deadline: new Date(deadline).toISOString() }),
    ...(timeouts && { timeouts }),
    ...(away && { awayUntil: away }),
    ...(rewindTo && { rewindTo }),
  };
}

function seatView(game: GameHeader, seat: Seat, viewer: Player | null, now: Date): SeatView {
  const name = namesAt(game)(seat);
  const holder = holderOf(game, seat);
  if (!holder) return { seat, kind: 'open', name };
  const { player, bot } = holder;
  if (bot) return { seat, kind: 'bot', name, level: bot };
  if (!player) return { seat, kind: 'human', name };
  const sharesOwnerWith = seatsOf(game).filter(
    (other) => other !== seat && holderOf(game, other)?.player?.accountId === player.accountId,
  );
  const key = player.accountId === viewer?.accountId ? player.key : null;
  return {
    seat,
    kind: 'human',
    name,
    playerId: player.id,
    sharesOwnerWith,
    ...(key !== null && { as: key }),
    ...attendanceView(game, seat, player, now),
  };
}

export function presentSummary(game: GameHeader, viewer: Player | null, now: Date): GameSummary {
  const tenure = tenureOf(game, viewer);
  return {
    id: game.id,
    ruleset: game.ruleset,
    name: game.name,
    status: game.status,
    version: game.version,
    practice: game.practice,
    imported: game.imported,
    // An unlisted game's id is its key, so only the one who forked it is shown it.
    forkOf: game.host.accountId === viewer?.accountId ? game.forkOf : null,
    visibility: game.visibility,
    host: { id: game.host.id, name: game.host.name },
    ref: game.host.accountId === viewer?.accountId ? game.ref : null,
    options: game.options,
    pack: game.packId,
    clock: game.clock,
    deadline: earliest(seatsOf(game).map((seat) => deadlineOf(game, seat)))?.toISOString() ?? null,
    paused: isPaused(game),
    seats: seatsOf(game).map((seat) => seatView(game, seat, viewer, now)),
    // In a past position, a seat that the viewer did not hold yet is not theirs.
    you: tenure && tenure.fromVersion <= game.version ? tenure.seat : null,
    waitingOn: game.waitingOn,
    invite: game.status === 'lobby' && isInsider(game, viewer) ? game.invite : null,
    seedHash: game.seedHash,
    result: game.result,
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

/** A game with no position to show. Needs no rules. */
export function presentBare(game: GameHeader, viewer: Player | null, now: Date): Game {
  const position = { prompt: null, legal: [], canUndo: false, view: { type: 'empty', hand: [] } };
  return Object.assign(presentSummary(game, viewer, now), position);
}

/** A prompt's offers in words, aliases included. */
export function choicesOf(game: GameHeader, prompt: Prompt | undefined) {
  const nameOf = namesAt(game);
  return (prompt?.offers ?? []).map((offer) => ({ action: offer.action, ...offer.say(nameOf) }));
}

export function legalEntries({ ruleset }: Rules, choices: LegalAction[], view: Game['view']): LegalAction[] {
  return choices.map(({ action, command, label }) => {
    const spot = ruleset.spotOf(view, action);
    return { action, command, label, ...(spot !== null && { spot }) };
  });
}

export function presentGame(game: GameModel, rules: Rules, viewer: Player | null, now: Date): Game {
  const bare = presentBare(game, viewer, now);
  if (game.state === null) return bare;

  const match = matchOf(game, rules);
  const view = rules.ruleset.view(positionOf(rules, match.state), bare.you);
  const prompt = game.status === 'active' ? promptsIn(game, rules).find(({ seat }) => seat === bare.you) : undefined;
  return Object.assign(bare, {
    prompt: prompt
      ? { id: promptId(match, prompt.seat), text: prompt.text(namesAt(game)), blocking: prompt.blocking }
      : null,
    legal: legalEntries(rules, choicesOf(game, prompt), view),
    canUndo: game.status === 'active' && !('blocked' in lastStepOf(game, bare.you, now)),
    view,
  });
}

export async function showGame(service: Service, game: GameModel, viewer: Player | null): Promise<Game> {
  return presentGame(game, await loadRules(service.database, game), viewer, service.now());
}
