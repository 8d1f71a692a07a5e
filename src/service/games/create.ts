/** Creating a game, either new or as a fork of another. */
import type { Game } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { ForkRequest, NewGame } from '../../contract/requests.js';
import type { Rules } from '../../domain/engine/kernel.js';
import type { Player } from '../../domain/match/model.js';
import * as match from '../../domain/match/transitions/index.js';
import { renamePlayer } from '../../persistence/players.js';
import { checkHostQuota } from '../players/quotas.js';
import { authenticate, type Caller, requireAccountToken, requireVisibleGame } from '../players/request-context.js';
import { storeIfNew, subPlayerOf } from '../players/sub-players.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { loadHistory } from './history.js';
import { matchContextFor, newOrigin, runTask } from './match-context.js';
import { showGame } from './reply.js';
import { findRules, loadRules, rulesetInfo } from './rules.js';
import { requireRoomInSeries } from './series.js';

async function requestedRules({ database }: Service, { ruleset, pack }: NewGame): Promise<Rules> {
  const rules = await findRules(database, ruleset, pack ?? rulesetInfo(ruleset).packId);
  if (!rules) throw new Problem('invalid-pack', `There is no such pack for ${ruleset}.`);
  return rules;
}

/** Stores the host and the sub-players that the seats name, and renames those that are given a name. All are checked first. */
async function storePlayers(service: Service, host: Player, { seats }: NewGame): Promise<Player[]> {
  const named: { player: Player; name: string | undefined }[] = [];
  for (const seat of seats) {
    if (seat.kind === 'me' && seat.as !== undefined)
      named.push({ player: await subPlayerOf(service, host.accountId, seat.as), name: seat.name?.trim() });
  }
  await storeIfNew(service, host, ...named.map(({ player }) => player));
  for (const { player, name } of named) if (name !== undefined) await renamePlayer(service.database, player.id, name);
  return named.map(({ player, name }) => ({ ...player, name: name ?? player.name }));
}

export async function createGame(service: Service, caller: Caller, request: NewGame): Promise<Game> {
  const intent = { operation: 'create', gameId: null, body: request };
  const saved = await changeGame(service, caller, intent, async ({ player: host }) => {
    if (request.ref !== undefined) requireAccountToken(host, 'set a `ref`');
    if (request.seats.some((seat) => 'as' in seat)) requireAccountToken(host, 'fill a seat with `as`');
    const context = matchContextFor(service, await requestedRules(service, request));
    const lobby = match.newLobby(context, request, newOrigin(host));
    if (request.series !== undefined) await requireRoomInSeries(service, request.series);
    await checkHostQuota(service, host);
    return runTask(host, match.create(lobby, context, request.seats, await storePlayers(service, host, request)));
  });
  return showGame(service, saved);
}

export async function fork(service: Service, caller: Caller, gameId: string, request: ForkRequest): Promise<Game> {
  // The intent names no game, so that a retry finds the fork and not its parent.
  const intent = { operation: 'fork', gameId: null, body: { gameId, request } };
  const saved = await changeGame(service, caller, intent, async ({ player }) => {
    await checkHostQuota(service, player);
    const parent = requireVisibleGame(await authenticate(service, caller, gameId));
    const context = matchContextFor(service, await loadRules(service.database, parent));
    const history = await loadHistory(service, parent, request.version ?? parent.version);
    return runTask(player, match.fork(parent, context, request, newOrigin(player), history));
  });
  return showGame(service, saved);
}
