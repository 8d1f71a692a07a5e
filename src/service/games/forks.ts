/** A practice copy of a position, to play out against bots. */
import type { Game } from '../../contract/games.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { ForkRequest } from '../../contract/requests.js';
import { forked } from '../../domain/engine/undo.js';
import { settle } from '../../domain/match/automatic-moves.js';
import { draftOf, logPosition, seatHolder } from '../../domain/match/draft.js';
import { showGame } from '../../domain/match/present.js';
import { seatsOf, tenureOf } from '../../domain/match/seats.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { emptyGame } from './create.js';
import { stateAt } from './history.js';
import { loadRules } from './rules.js';

export async function fork(service: Service, caller: Caller, gameId: string, request: ForkRequest): Promise<Game> {
  // The intent names no game, so that a repeat finds the fork and not its parent.
  const intent = { operation: 'fork', gameId: null, body: { gameId, request } };
  const { game, player } = await changeGame(service, caller, intent, async ({ player }) => {
    const parent = requireVisibleGame(await authenticate(service, caller, gameId));
    const { options, packId, seatCount } = parent;
    const tenure = tenureOf(parent, player);
    const { version = parent.version, seat = tenure?.seat ?? 0, level = 'steady', name = parent.name } = request;
    if (version === 0) throw new Problem('not-started', 'A game can be forked once it is set up, from version 1.');
    if (seat >= seatCount) throw invalid({ pointer: '/seat', detail: `must be at most ${seatCount - 1}` });

    const rules = await loadRules(service.database, parent);
    const state = await stateAt(service, parent, rules, version);
    if (state.outcome)
      throw new Problem('game-over', `The game ended at version ${version}. Fork an earlier \`version\`.`);

    const now = service.now();
    const founding = { visibility: 'private' as const, ...request, name, options, packId, seatCount };
    const copy = { ...emptyGame(rules.ruleset, founding, player, now), practice: true, forkOf: { gameId, version } };
    const draft = draftOf(copy, now);
    draft.actor = seat;
    for (const each of seatsOf(copy)) seatHolder(draft, each, each === seat ? { player } : { bot: level });

    const keptFor = tenure && tenure.fromVersion <= version ? tenure.seat : null;
    logPosition(draft, rules, forked(rules, state, seatCount, copy.seed, keptFor), { type: 'game.forked', keptFor });
    await settle(draft, rules, service.botMovesAtOnce);
    return draft;
  });
  return showGame(service, game, player);
}
