/** Builds a game, field by field, as one caller may see it. */
import type { Game, GameSummary, LegalAction, Seat as SeatView } from '../contract/games.js';
import { positionOf, promptsOf, type Rules } from '../domain/engine/kernel.js';
import { type Match, promptId } from '../domain/engine/match.js';
import type { Prompt, Seat } from '../domain/engine/ruleset.js';
import { upgradeState } from '../domain/engine/upgrade.js';
import type { GameHeader, Player, StoredGame } from '../persistence/records.js';
import { currentTenures, holderOf, isAmong, namesAt, seatsOf, tenureOf } from './seats.js';

export function matchOf({ state, stateFormat, version, draws, askedAt }: StoredGame, { ruleset }: Rules): Match {
  return { state: upgradeState(ruleset, state, stateFormat), version, draws, askedAt };
}

function seatView(game: GameHeader, seat: Seat, viewer: Player | null): SeatView {
  const name = namesAt(game)(seat);
  const { player, bot } = holderOf(game, seat) ?? {};
  if (bot) return { seat, kind: 'bot', name, level: bot };
  if (!player) return { seat, kind: 'open', name };
  const sharesOwnerWith = seatsOf(game).filter(
    (other) => other !== seat && holderOf(game, other)?.player?.accountId === player.accountId,
  );
  const key = player.accountId === viewer?.accountId ? player.key : null;
  return { seat, kind: 'human', name, playerId: player.id, sharesOwnerWith, ...(key !== null && { as: key }) };
}

export function presentSummary(game: GameHeader, viewer: Player | null): GameSummary {
  const insiders = [game.host, ...currentTenures(game).map((tenure) => tenure.player)];
  const tenure = tenureOf(game, viewer);
  return {
    id: game.id,
    ruleset: game.ruleset,
    name: game.name,
    status: game.status,
    version: game.version,
    practice: game.practice,
    visibility: game.visibility,
    host: { id: game.host.id, name: game.host.name },
    ref: game.host.accountId === viewer?.accountId ? game.ref : null,
    options: game.options,
    pack: game.packId,
    clock: null,
    deadline: null,
    seats: seatsOf(game).map((seat) => seatView(game, seat, viewer)),
    // In a past position, a seat that the viewer did not hold yet is not theirs.
    you: tenure && tenure.fromVersion <= game.version ? tenure.seat : null,
    waitingOn: game.waitingOn,
    invite: game.status === 'lobby' && isAmong(insiders, viewer) ? game.invite : null,
    seedHash: game.seedHash,
    result: game.result,
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

/** A game with no position to show. Needs no rules. */
export function presentBare(game: GameHeader, viewer: Player | null): Game {
  return { ...presentSummary(game, viewer), prompt: null, legal: [], view: { type: 'empty', hand: [] } };
}

/** A prompt's offers in words, aliases included. */
export function choicesOf(game: GameHeader, prompt: Prompt | undefined) {
  const nameOf = namesAt(game);
  return (prompt?.offers ?? []).map((offer) => ({ action: offer.action, ...offer.say(nameOf) }));
}

export const legalEntry = ({ action, command, label }: LegalAction): LegalAction => ({ action, command, label });

export function presentGame(game: StoredGame, rules: Rules, viewer: Player | null): Game {
  const bare = presentBare(game, viewer);
  if (game.state === null) return bare;

  const match = matchOf(game, rules);
  const view = rules.ruleset.view(positionOf(rules, match.state), bare.you);
  const prompt =
    game.status === 'active' ? promptsOf(rules, match.state).find(({ seat }) => seat === bare.you) : undefined;
  return {
    ...bare,
    prompt: prompt
      ? { id: promptId(match, prompt.seat), text: prompt.text(namesAt(game)), blocking: prompt.blocking }
      : null,
    legal: choicesOf(game, prompt).map(legalEntry),
    view,
  };
}
