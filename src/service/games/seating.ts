/** Joining and leaving a game. */

import { LIMITS } from '../../contract/common.js';
import type { Game } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { JoinRequest } from '../../contract/requests.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { attendanceOf, notePause } from '../../domain/match/attendance.js';
import { settle } from '../../domain/match/automatic-moves.js';
import { announce, type Draft, draftOf, seatHolder, startIfFull, unseat } from '../../domain/match/draft.js';
import type { Player, Tenure } from '../../domain/match/model.js';
import { presentBare, showGame } from '../../domain/match/present.js';
import {
  currentPeople,
  isAmong,
  openSeats,
  requireNotOver,
  requireTenure,
  tenureOf,
} from '../../domain/match/seats.js';
import { sameSecret } from '../ids.js';
import { requireRoomToSit } from '../players/quotas.js';
import { type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { requirePlayable } from './damage.js';
import { runDueWork } from './due.js';
import { loadRules } from './rules.js';
import { offeredWith, substitute } from './substitutes.js';

function takeOpenSeat(draft: Draft, rules: Rules, player: Player, invite: string): void {
  const { game } = draft;
  // A second click on an invite changes nothing.
  if (tenureOf(game, player)) return;

  const invited = sameSecret(invite, game.invite);
  const [seat] = openSeats(game);
  if (seat === undefined) {
    const lapsed = invite && !invited ? " A substitute's invite is good once, and lapses when the holder moves." : '';
    throw new Problem('game-full', `Every seat is taken.${lapsed}`);
  }
  if (!invited && game.visibility !== 'public' && !isAmong([game.host], player))
    throw new Problem('forbidden', invite ? 'That is not the invite of this game.' : 'This game needs an invite.');
  seatHolder(draft, seat, { player });
  startIfFull(draft, rules);
}

async function admitToSeat(service: Service, { game }: Draft, player: Player): Promise<void> {
  if (game.tenures.length > LIMITS.seatings)
    throw new Problem('forbidden', `The seats of a game may be taken at most ${LIMITS.seatings} times in all.`);
  if (game.host.id !== player.id) await requireRoomToSit(service, player);
}

export async function joinGame(service: Service, caller: Caller, gameId: string, request: JoinRequest): Promise<Game> {
  const intent = { operation: 'join', gameId, body: request };
  const invite = request.invite?.trim() ?? '';
  const changed = await changeGame(service, caller, intent, async (visit) => {
    const outgoing = visit.game && offeredWith(visit.game, invite);
    const invited = visit.game && (outgoing || sameSecret(invite, visit.game.invite)) ? visit.game : null;
    const draft = draftOf(invited ?? requireVisibleGame(visit), service.now());
    requireNotOver(draft.game);
    const rules = await loadRules(service.database, draft.game);
    requirePlayable(draft.game, rules);
    if (outgoing) substitute(draft, outgoing, visit.player);
    else takeOpenSeat(draft, rules, visit.player, invite);
    if (draft.changedTenures.size > 0) await admitToSeat(service, draft, visit.player);
    await settle(draft, rules, service.botMovesAtOnce);
    return draft;
  });
  return showGame(service, changed.game, changed.player);
}

function abandon(draft: Draft): void {
  Object.assign(draft.game, { status: 'abandoned', waitingOn: [], dueAt: null, thinkAt: null });
  announce(draft, { type: 'game.abandoned' });
}

function vacate(draft: Draft, tenure: Tenure): void {
  const { game } = draft;
  unseat(draft, tenure, 'game.left');
  if (game.status === 'lobby') return;
  if (currentPeople(game).length === 0) {
    abandon(draft);
    return;
  }
  seatHolder(draft, tenure.seat, { bot: 'steady' });
  // The host can find a person for the seat, as for any that has gone silent.
  attendanceOf(game, tenure.seat).silentSince = draft.now.getTime();
  game.dueAt = draft.now;
  notePause(draft);
}

export async function leaveGame(service: Service, caller: Caller, gameId: string): Promise<Game> {
  const { game, player } = await changeGame(
    service,
    caller,
    { operation: 'leave', gameId, body: {} },
    async (visit) => {
      const draft = draftOf(requireVisibleGame(visit), service.now());
      requireNotOver(draft.game);
      if (draft.game.status === 'lobby' && draft.game.host.id === visit.player.id) abandon(draft);
      else vacate(draft, requireTenure(draft.game, visit.player));
      return draft;
    },
  );

  // The leaving is stored without running any rule, so a game that the rules cannot open can still be left.
  try {
    return await showGame(service, game.dueAt ? await runDueWork(service, gameId) : game, player);
  } catch (error) {
    service.log.error({ err: error, gameId, reqId: caller.requestId }, 'A game was left but could not be played on');
    return presentBare(game, player, service.now());
  }
}
