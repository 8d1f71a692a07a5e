/** Creating a game. */
import { randomBytes } from 'node:crypto';
import type { Game } from '../../contract/games.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { NewGame, SeatRequest } from '../../contract/requests.js';
import { CHANCE_METHOD, sha256 } from '../../domain/engine/chance.js';
import type { Rules } from '../../domain/engine/kernel.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { stateFormat } from '../../domain/engine/upgrade.js';
import { settle } from '../../domain/match/automatic-moves.js';
import { clockFrom } from '../../domain/match/clock.js';
import { draftOf, seatHolder, startIfFull } from '../../domain/match/draft.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { optionsFor } from '../../domain/match/options.js';
import { showGame } from '../../domain/match/present.js';
import { renamePlayer } from '../../persistence/players.js';
import { newId } from '../ids.js';
import { requireRoomToHost } from '../players/quotas.js';
import type { Caller } from '../players/request-context.js';
import { storeIfNew, subPlayerOf } from '../players/sub-players.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { findRules, rulesetInfo } from './rules.js';

function checkSeats({ id, seats: { min, max } }: Ruleset, seats: SeatRequest[], host: Player): void {
  if (seats.length < min || seats.length > max)
    throw invalid({ pointer: '/seats', detail: `must have ${min} to ${max} entries for ${id}` });

  const keys = new Set<string | null>();
  seats.forEach((seat, index) => {
    if (seat.kind !== 'me') return;
    const pointer = `/seats/${index}`;
    if (seat.name !== undefined && seat.as === undefined)
      throw invalid({ pointer: `${pointer}/name`, detail: 'goes only with `as`' });
    const key = seat.as ?? host.key;
    if (keys.has(key)) throw invalid({ pointer, detail: 'seats a player twice; give each further seat its own `as`' });
    keys.add(key);
  });
}

type Founding = Pick<GameModel, 'options' | 'packId' | 'seatCount'> &
  Pick<NewGame, 'name' | 'visibility' | 'seed' | 'ref' | 'clock'>;

/** A game with every seat open and nothing in its log. */
export function emptyGame(ruleset: Ruleset, request: Founding, host: Player, now: Date): GameModel {
  const seed = request.seed === undefined ? randomBytes(32).toString('hex') : sha256(request.seed);
  return {
    id: newId(),
    ruleset: ruleset.id,
    name: request.name?.trim() ?? ruleset.name,
    status: 'lobby',
    visibility: request.visibility ?? 'unlisted',
    practice: request.seed !== undefined,
    host,
    ref: request.ref ?? null,
    invite: newId(),
    seatCount: request.seatCount,
    options: request.options,
    packId: request.packId,
    seed,
    seedHash: sha256(seed),
    chanceMethod: CHANCE_METHOD,
    draws: 0,
    state: null,
    stateFormat: stateFormat(ruleset),
    version: 0,
    askedAt: [],
    lastSeq: 0,
    lockVersion: 0,
    waitingOn: [],
    result: null,
    clock: clockFrom(request.clock),
    attendance: Array.from({ length: request.seatCount }, () => ({})),
    undo: null,
    recappedSeq: 0,
    imported: false,
    forkOf: null,
    dueAt: null,
    thinkAt: null,
    createdAt: now,
    updatedAt: now,
    tenures: [],
  };
}

export function newLobby(rules: Rules, request: NewGame, host: Player, now: Date): GameModel {
  const { ruleset } = rules;
  checkSeats(ruleset, request.seats, host);
  const packId = request.pack ?? rulesetInfo(ruleset.id).packId;
  const options = optionsFor(rules, request.options, request.seats.length);
  return emptyGame(ruleset, { ...request, options, packId, seatCount: request.seats.length }, host, now);
}

async function rulesAskedFor(
  service: Service,
  { ruleset, pack = rulesetInfo(ruleset).packId }: NewGame,
): Promise<Rules> {
  const rules = await findRules(service.database, ruleset, pack);
  if (!rules) throw new Problem('invalid-pack', `There is no such pack for ${ruleset}.`);
  return rules;
}

async function namedSubPlayer(service: Service, host: Player, key: string, name: string | undefined): Promise<Player> {
  const player = await subPlayerOf(service, host.accountId, key);
  if (name === undefined) return player;
  await renamePlayer(service.database, player.id, name.trim());
  return { ...player, name: name.trim() };
}

export async function createGame(service: Service, caller: Caller, request: NewGame): Promise<Game> {
  const intent = { operation: 'create', gameId: null, body: request };
  const { game, player } = await changeGame(service, caller, intent, async ({ player: host }) => {
    const now = service.now();
    const rules = await rulesAskedFor(service, request);
    const draft = draftOf(newLobby(rules, request, host, now), now);
    await requireRoomToHost(service, host);
    await storeIfNew(service, host);
    for (const [seat, wanted] of request.seats.entries()) {
      if (wanted.kind === 'bot') seatHolder(draft, seat, { bot: wanted.level ?? 'steady' });
      if (wanted.kind !== 'me') continue;
      const holder = wanted.as === undefined ? host : await namedSubPlayer(service, host, wanted.as, wanted.name);
      if (holder.id === host.id) draft.game.host = holder;
      seatHolder(draft, seat, { player: holder });
    }
    startIfFull(draft, rules);
    await settle(draft, rules, service.botMovesAtOnce);
    return draft;
  });
  return showGame(service, game, player);
}
