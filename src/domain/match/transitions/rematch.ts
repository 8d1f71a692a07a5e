/** Offering a rematch in a game that is over, and creating its lobby. */
import { Problem } from '../../../contract/problem-error.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, draftOf, fillSeat, logEvent } from '../draft.js';
import { requireLogSpace } from '../log-size.js';
import type { GameModel, Player } from '../model.js';
import { currentPeople, holderOf, isAmong, requireTenure, seatsOf, tenureOf } from '../seats.js';
import type { Task } from '../task.js';
import { emptyGame, type Origin, startIfFull } from './create.js';

/** Those who finished the game may ask, and so may its host. */
export function requireRematchable(game: GameModel, player: Player): void {
  if (!isAmong([game.host], player)) requireTenure(game, player);
  if (game.status === 'lobby' || game.status === 'active')
    throw new Problem('not-finished', 'A rematch can be offered once the game is over.');
}

/** Links the old game to its rematch and their series, and tells its players. */
export function offerRematch(
  before: GameModel,
  now: Date,
  player: Player,
  links: Pick<GameModel, 'rematchId' | 'seriesId'>,
): Change {
  requireLogSpace(before);
  const draft = draftOf(before, now);
  const tenure = tenureOf(before, player);
  draft.actor = tenure?.seat ?? null;
  draft.game.rematchId = links.rematchId;
  draft.game.seriesId ??= links.seriesId;
  logEvent(draft, { type: 'game.rematch-offered', ...(tenure && { tenure: tenure.number }) });
  return changeOf(draft);
}

/** A game with a `ref` is played through its host's account, such as a chat bot's, and its rematch stays there. */
function hostOfRematch(old: GameModel, caller: Player): Player {
  if (old.ref === null) return caller;
  const people = [caller, ...currentPeople(old).flatMap(({ player }) => player ?? [])];
  return people.find(({ accountId }) => accountId === old.host.accountId) ?? caller;
}

/** Bots and the caller, who is `origin.host`, sit down at once. Every other person's seat is kept for them. The seed is new. */
export function* createRematch(
  old: GameModel,
  context: MatchContext,
  origin: Origin,
  seriesId: string | null,
): Task<Change> {
  const { rules, now } = context;
  const caller = origin.host;
  const host = hostOfRematch(old, caller);
  const { name, visibility, options, packId, seatCount, clock, hidden } = old;
  const lobby = emptyGame(rules.ruleset, { name, visibility, options, packId, seatCount }, { ...origin, host }, now);
  const keptPlayers = currentPeople(old).flatMap(({ player }) => player ?? []);
  const keptFor = seatsOf(old).map((seat) => holderOf(old, seat)?.player?.id ?? '');
  const ref = host.accountId === old.host.accountId ? old.ref : null;

  const draft = draftOf({ ...lobby, clock, hidden, ref, seriesId, keptFor, keptPlayers }, now);
  for (const seat of seatsOf(old)) {
    const { bot, player } = holderOf(old, seat) ?? {};
    if (bot) fillSeat(draft, seat, { bot });
    else if (player?.id === caller.id) fillSeat(draft, seat, { player: caller });
  }
  draft.actor = tenureOf(draft.game, caller)?.seat ?? null;
  startIfFull(draft, rules);
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
