/** Exporting and importing a game's whole record. */
import type { Game } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { GameRecord } from '../../contract/record.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import { recordOf, requireExportable } from '../../domain/match/record.js';
import * as match from '../../domain/match/transitions/index.js';
import { rulesInRecord } from '../../packs/record.js';
import { wholeLog } from '../../persistence/log.js';
import { checkImportQuota } from '../players/quotas.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { matchContextFor, newOrigin, runTask } from './match-context.js';
import { checkPackFor } from './pack-check.js';
import { savePack } from './packs.js';
import { showGame } from './reply.js';
import { findRules, loadRules } from './rules.js';

export async function exportGame(service: Service, caller: Caller, gameId: string): Promise<GameRecord> {
  const game = requireVisibleGame(await loadRequestContext(service, caller, gameId));
  requireExportable(game);
  return recordOf(game, await loadRules(service.database, game), await wholeLog(service.database, game));
}

export async function importGame(service: Service, caller: Caller, record: GameRecord): Promise<Game> {
  const intent = { operation: 'import', gameId: null, body: record };
  const saved = await changeGame(service, caller, intent, async ({ player }) => {
    await checkImportQuota(service, player);
    const isPackKnown = (await findRules(service.database, record.ruleset, record.packId)) !== undefined;
    if (!isPackKnown && packIdOf(record.ruleset, record.pack) !== record.packId)
      throw new Problem('invalid-pack', 'This server has no pack with that `packId`, and the record holds another.');

    const rules = await rulesInRecord(record, (pack, { id }) => checkPackFor(player.accountId, pack, id));
    const change = await runTask(
      player,
      match.importRecord(record, matchContextFor(service, rules), newOrigin(player)),
    );
    if (!isPackKnown) await savePack(service, player, rules, null);
    return change;
  });
  return showGame(service, saved);
}
