/** Renaming a player for an operator, so that the old name is left in no game. It can be rerun. */
import { withResultRewritten } from '../../domain/match/anonymize.js';
import { renamePlayer } from '../../persistence/players.js';
import { saveRedacted } from '../../persistence/redaction.js';
import { gameIdsOf } from '../../persistence/removal.js';
import { announceIfCurrent, writeToGame } from '../games/moderation.js';
import { findRules } from '../games/rules.js';
import type { Service } from '../service.js';

/** Each game's lock version is raised, so a last move that had read the old name starts again. */
export async function renameEverywhere(service: Service, id: string, name: string): Promise<void> {
  const { database } = service;
  await renamePlayer(database, id, name);
  for (const gameId of await gameIdsOf(database, id)) {
    await writeToGame(service, gameId, async (game) => {
      const people = [game.host, ...game.tenures.map(({ player }) => player), ...(game.keptPlayers ?? [])];
      // The list also has the games of its sub-players.
      if (!people.some((person) => person?.id === id)) return true;
      const rules = await findRules(database, game.ruleset, game.packId);
      if (!(await saveRedacted(database, withResultRewritten(game, rules), []))) return false;
      await announceIfCurrent(service, game, 'player-renamed');
      return true;
    });
  }
}
