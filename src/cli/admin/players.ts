/** `turnkeep player find` and `turnkeep player remove`. */
import { counted } from '../../domain/shared/phrases.js';
import { type PlayerSummary, searchPlayers } from '../../persistence/removal.js';
import { planRemoval, type RemovalPlan, removePlayer } from '../../service/jobs/remove-player.js';
import { closeService, openService } from '../../service/open.js';
import type { Service } from '../../service/service.js';
import { databaseFailure, existingLocationIn } from '../location.js';
import { createLog } from '../log.js';
import { readSettings } from '../settings.js';
import { UsageError } from '../usage-error.js';

const MAX_RESULTS = 50;

async function withService(work: (service: Service) => Promise<void>): Promise<void> {
  const location = existingLocationIn(readSettings());
  const service = await openService({ location, log: createLog('silent'), isAdminCommand: true }).catch((error) => {
    throw databaseFailure('open', location, error);
  });
  await work(service).finally(() => closeService(service));
}

/** Names and keys are quoted, so that they cannot be mistaken for the rest of the line. */
function formatPlayer({ id, name, ownerId, key, createdAt }: PlayerSummary): string {
  const kind = ownerId ? `sub-player ${JSON.stringify(key)} of ${ownerId}` : 'account';
  return `${id}  ${JSON.stringify(name)}  ${kind}, since ${createdAt.toISOString().slice(0, 10)}`;
}

export function find(text: string): Promise<void> {
  return withService(async ({ database }) => {
    const found = await searchPlayers(database, text.trim(), MAX_RESULTS + 1);
    if (found.length === 0) throw new Error(`No player matches ${JSON.stringify(text)}.`);
    for (const player of found.slice(0, MAX_RESULTS)) console.log(formatPlayer(player));
    if (found.length > MAX_RESULTS) console.log(`These are the first ${MAX_RESULTS}. Give more of the name.`);
  });
}

function formatPlan({ player, subPlayers, hooks, games }: RemovalPlan): string {
  return `${formatPlayer(player)}
Removing this player:
  deletes their name, tokens and table talk, ${counted(subPlayers, 'sub-player')} and ${counted(hooks, 'hook')}
  deletes ${counted(games.deleted, 'game')} that nobody else is in
  gives up their seat in ${counted(games.left, 'game')} that others can continue
  takes their name out of ${counted(games.unnamed, 'other game')}`;
}

export function remove(id: string, { yes = false }: { yes?: boolean }): Promise<void> {
  return withService(async (service) => {
    const plan = await planRemoval(service, id.trim());
    if (!plan) throw new Error(`No player has the id ${JSON.stringify(id)}. \`turnkeep player find\` shows ids.`);
    console.log(formatPlan(plan));
    if (!yes) throw new UsageError('Nothing was changed. Add --yes to go ahead; it cannot be undone.');
    await removePlayer(service, plan.player.id);
    console.log('Removed.');
  });
}
