/** The `turnkeep player` commands. */
import { PlayerName } from '../../contract/players.js';
import { counted } from '../../domain/shared/phrases.js';
import { findPlayerSummary, type PlayerSummary } from '../../persistence/removal.js';
import { searchPlayers } from '../../persistence/search.js';
import { isSuspended } from '../../persistence/suspension.js';
import { planRemoval, type RemovalPlan, removePlayer } from '../../service/jobs/remove-player.js';
import { renameEverywhere } from '../../service/jobs/rename-player.js';
import { suspendPlayer, unsuspendPlayer } from '../../service/players/suspension.js';
import { dayOf, findTask, quoted, readName, requireYes, type TaskContext, unknownId } from './task.js';

function formatPlayer({ id, name, ownerId, key, suspendedAt, removeAt, createdAt }: PlayerSummary): string {
  const facts = [
    ownerId ? `sub-player ${quoted(key)} of ${ownerId}` : 'account',
    `since ${dayOf(createdAt)}`,
    suspendedAt && `suspended on ${dayOf(suspendedAt)}`,
    removeAt && 'being removed',
  ];
  return `${id}  ${quoted(name)}  ${facts.filter(Boolean).join(', ')}`;
}

async function requirePlayer({ service }: TaskContext, id: string): Promise<PlayerSummary> {
  const player = await findPlayerSummary(service.database, id.trim());
  if (!player) throw unknownId('player', id);
  return player;
}

export const find = findTask('player', searchPlayers, formatPlayer);

export async function rename(context: TaskContext, id: string, typed: string): Promise<void> {
  const name = readName(PlayerName, typed);
  const player = await requirePlayer(context, id);
  await renameEverywhere(context.service, player.id, name);
  context.print(`Renamed ${quoted(player.name)} to ${quoted(name)}.`);
}

export async function suspend(context: TaskContext, id: string): Promise<void> {
  const player = await requirePlayer(context, id);
  await suspendPlayer(context.service, player.id);
  const who = `${quoted(player.name)}${player.ownerId ? '' : ' and any sub-players'}`;
  context.print(`Suspended ${who}. \`turnkeep player unsuspend\` undoes it.`);
}

export async function unsuspend(context: TaskContext, id: string): Promise<void> {
  const { service, print } = context;
  const player = await requirePlayer(context, id);
  await unsuspendPlayer(service, player.id);
  if (await isSuspended(service.database, player.id))
    throw new Error(`${quoted(player.name)} is still suspended, because its owner ${player.ownerId} is.`);
  print(`${quoted(player.name)} is not suspended now.`);
}

function formatPlan({ player, subPlayers, hooks, games }: RemovalPlan): string {
  return `${formatPlayer(player)}
Removing this player:
  deletes their name, tokens and table talk, ${counted(subPlayers, 'sub-player')} and ${counted(hooks, 'hook')}
  deletes ${counted(games.deleted, 'game')} that nobody else is in
  gives up their seat in ${counted(games.left, 'game')} that others can continue
  takes their name out of ${counted(games.unnamed, 'other game')}`;
}

export async function remove(context: TaskContext, id: string): Promise<void> {
  const { service, print } = context;
  const plan = await planRemoval(service, id.trim());
  if (!plan) throw unknownId('player', id);
  print(formatPlan(plan));
  requireYes(context);
  await removePlayer(service, plan.player.id);
  print('Removed.');
}
