/** Joining and leaving a game. */
import type { Game } from '../contract/games.js';
import type { JoinRequest } from '../contract/requests.js';
import type { Tenure } from '../persistence/records.js';
import { playDueBots } from './bots.js';
import { changeGame } from './change.js';
import { announce, type Draft, draftOf, seatHolder, settle, startIfFull } from './draft.js';
import { sameSecret } from './ids.js';
import { rulesOf } from './packs.js';
import { presentBare, presentGame } from './present.js';
import { Problem } from './problem.js';
import { currentTenures, isAmong, openSeats, requireNotOver, requireTenure, tenureOf } from './seats.js';
import type { Service } from './service.js';
import { type Caller, watched } from './visit.js';

export async function joinGame(service: Service, caller: Caller, gameId: string, request: JoinRequest): Promise<Game> {
  const intent = { operation: 'join', gameId, body: request };
  const changed = await changeGame(service, caller, intent, async (visit) => {
    const { player } = visit;
    const invited = visit.game && sameSecret(request.invite?.trim() ?? '', visit.game.invite) ? visit.game : null;
    const game = invited ?? watched(visit);
    const draft = draftOf(game, service.now());
    requireNotOver(game);
    // A second click on an invite changes nothing.
    if (tenureOf(game, player)) return draft;

    const [seat] = openSeats(game);
    if (seat === undefined) throw new Problem('game-full', 'Every seat is taken.');
    if (!invited && game.visibility !== 'public' && !isAmong([game.host], player)) {
      throw new Problem(
        'forbidden',
        request.invite ? 'That is not the invite of this game.' : 'This game needs an invite.',
      );
    }

    const rules = await rulesOf(service.database, game);
    seatHolder(draft, seat, { player });
    startIfFull(draft, rules);
    await settle(draft, rules, service.botMovesAtOnce);
    return draft;
  });
  return presentGame(changed.game, await rulesOf(service.database, changed.game), changed.player);
}

function abandon(draft: Draft): void {
  Object.assign(draft.game, { status: 'abandoned', waitingOn: [], botDueAt: null });
  announce(draft, { type: 'game.abandoned' });
}

function vacate(draft: Draft, tenure: Tenure): void {
  const { game } = draft;
  const isActive = game.status === 'active';
  if (isActive) game.version += 1;
  tenure.toVersion = game.version;
  draft.changedTenures.add(tenure);
  announce(draft, { type: 'game.left', tenure: tenure.number });
  if (!isActive) return;

  seatHolder(draft, tenure.seat, { bot: 'steady' });
  game.botDueAt = draft.now;
  if (!currentTenures(game).some((other) => other.player)) abandon(draft);
}

export async function leaveGame(service: Service, caller: Caller, gameId: string): Promise<Game> {
  const { game, player } = await changeGame(
    service,
    caller,
    { operation: 'leave', gameId, body: {} },
    async (visit) => {
      const draft = draftOf(watched(visit), service.now());
      requireNotOver(draft.game);
      if (draft.game.status === 'lobby' && draft.game.host.id === visit.player.id) abandon(draft);
      else vacate(draft, requireTenure(draft.game, visit.player));
      return draft;
    },
  );

  // The leaving is stored without running any rule, so a game that the rules cannot open can still be left.
  try {
    const latest = game.botDueAt ? await playDueBots(service, gameId) : game;
    return presentGame(latest, await rulesOf(service.database, latest), player);
  } catch (error) {
    service.log.error({ err: error, gameId }, 'A game was left but could not be played on');
    return presentBare(game, player);
  }
}
