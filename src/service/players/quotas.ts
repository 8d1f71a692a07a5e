/** The limits on how many games a player may have. They are counted without a lock, so concurrent requests can exceed a limit slightly. */
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import { DAY_MS } from '../../domain/match/clock.js';
import type { Player } from '../../domain/match/model.js';
import { countImportsSince, countUnfinishedGames } from '../../persistence/counts.js';
import type { Service } from '../service.js';

const WHOLE_ACCOUNT = 'A player and its sub-players together';

const inTooManyGames = () =>
  new Problem('forbidden', `A player may be in at most ${LIMITS.playerGames} unfinished games. Finish or leave one.`);

export async function checkSeatQuota({ database }: Service, player: Player): Promise<void> {
  if ((await countUnfinishedGames(database, player)).player >= LIMITS.playerGames) throw inTooManyGames();
}

export async function checkHostQuota({ database }: Service, player: Player): Promise<void> {
  const games = await countUnfinishedGames(database, player);
  if (games.player >= LIMITS.playerGames) throw inTooManyGames();
  if (games.account >= LIMITS.accountGames)
    throw new Problem(
      'forbidden',
      `${WHOLE_ACCOUNT} may host at most ${LIMITS.accountGames} unfinished games. Finish or cancel one.`,
    );
}

export async function checkImportQuota(service: Service, player: Player): Promise<void> {
  const imports = await countImportsSince(service.database, player, new Date(service.now().getTime() - DAY_MS));
  const refuse = (who: string, limit: number) =>
    new Problem('forbidden', `${who} may import at most ${limit} games in 24 hours.`);
  if (imports.player >= LIMITS.playerImportsADay) throw refuse('A player', LIMITS.playerImportsADay);
  if (imports.account >= LIMITS.accountImportsADay) throw refuse(WHOLE_ACCOUNT, LIMITS.accountImportsADay);
}
