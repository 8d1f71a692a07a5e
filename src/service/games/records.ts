/** Taking a game's whole record out, and bringing one in. */

import type { Game } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import { type GameRecord, RECORD_FORMAT, type RecordedMove } from '../../contract/record.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import { type Draft, draftOf, resultOf } from '../../domain/match/draft.js';
import type { GameModel, LogEntry, Player } from '../../domain/match/model.js';
import { showGame } from '../../domain/match/present.js';
import { tenuresOf } from '../../domain/match/replay/seat-check.js';
import { type Verified, verifyRecord } from '../../domain/match/replay/verify.js';
import { tenureName } from '../../domain/match/seats.js';
import { wholeLog } from '../../persistence/log.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { emptyGame } from './create.js';
import { checkPackFor } from './pack-check.js';
import { keepPack } from './packs.js';
import { findRules, loadRules } from './rules.js';

function recorded({ version, at, seat, by, action, drawn, events, back, backFormat }: LogEntry): RecordedMove {
  const mover = { seat, by: by === 'orders' ? 'player' : by, action };
  return { version, at: at.toISOString(), ...mover, drawn, events, back, backFormat } as RecordedMove;
}

export async function exportGame(service: Service, caller: Caller, gameId: string): Promise<GameRecord> {
  const game = requireVisibleGame(await loadRequestContext(service, caller, gameId));
  const { ruleset, name, status, practice, result, seed, seedHash, chanceMethod, options, seatCount } = game;
  if (status !== 'finished' && status !== 'abandoned')
    throw new Problem('not-finished', 'The record holds every secret, so it is given once the game is over.');

  const tenures = game.tenures.map((tenure) => {
    const { seat, bot, fromVersion, toVersion } = tenure;
    return { seat, name: bot ? null : tenureName(game, tenure), bot, fromVersion, toVersion };
  });
  return {
    format: RECORD_FORMAT,
    ...{ ruleset, name, status, practice, seed, seedHash, chanceMethod, options, seatCount, tenures },
    winners: result?.winners ?? null,
    moves: (await wholeLog(service.database, game)).map(recorded),
    state: game.state,
    stateFormat: game.stateFormat,
    packId: game.packId,
    pack: (await loadRules(service.database, game)).pack,
  } as GameRecord;
}

function draftFrom({ record, rules, match }: Verified, host: Player, now: Date): Draft {
  const { name, options, packId, seatCount, status, practice, seed, seedHash, state, stateFormat } = record;
  const game: GameModel = emptyGame(rules.ruleset, { name, options, packId, seatCount }, host, now);
  const draft = draftOf(game, now);
  Object.assign(game, match, { status, practice, seed, seedHash, state, stateFormat });
  Object.assign(game, { imported: true, tenures: tenuresOf(record) });
  game.result = match?.state.outcome ? resultOf(game, rules, match.state.outcome) : null;

  draft.changedTenures = new Set(game.tenures);
  for (const move of record.moves) {
    game.lastSeq += move.events.length;
    draft.moves.push({ revision: 1, ...move, lastSeq: game.lastSeq, at: new Date(move.at) } as LogEntry);
  }
  return draft;
}

export async function importGame(service: Service, caller: Caller, record: GameRecord): Promise<Game> {
  const intent = { operation: 'import', gameId: null, body: record };
  const { game, player } = await changeGame(service, caller, intent, async ({ player }) => {
    const isPackKnown = (await findRules(service.database, record.ruleset, record.packId)) !== undefined;
    if (!isPackKnown && packIdOf(record.ruleset, record.pack) !== record.packId)
      throw new Problem('invalid-pack', 'This server has no pack with that `packId`, and the record holds another.');
    const verified = await verifyRecord(record, (pack, { id }) => checkPackFor(player.accountId, pack, id));
    if (!isPackKnown) await keepPack(service, player, verified.rules, null);
    return draftFrom(verified, player, service.now());
  });
  return showGame(service, game, player);
}
