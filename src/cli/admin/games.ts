/** The `turnkeep game` commands. */
import { GameName } from '../../contract/requests.js';
import type { TalkMessage } from '../../domain/match/messages.js';
import type { GameModel } from '../../domain/match/model.js';
import { currentPeople } from '../../domain/match/seats.js';
import { counted } from '../../domain/shared/phrases.js';
import { loadGame } from '../../persistence/load.js';
import { countGamesNamed, type FoundGame, searchGames } from '../../persistence/search.js';
import * as moderation from '../../service/games/moderation.js';
import { dayOf, findTask, quoted, readName, requireYes, type TaskContext, unknownId } from './task.js';

function formatGame({ id, name, ruleset, status, visibility, hidden, hostId, seriesId, createdAt }: FoundGame): string {
  const facts = [
    ruleset,
    status,
    hidden ? 'hidden' : visibility,
    `hosted by ${hostId}`,
    seriesId && `in series ${seriesId}`,
    `since ${dayOf(createdAt)}`,
  ];
  return `${id}  ${quoted(name)}  ${facts.filter(Boolean).join(', ')}`;
}

function formatMessage({ seq, at, author, signature, text }: TalkMessage): string {
  return `${seq}  ${at.toISOString().slice(0, 16)}Z  ${author?.id ?? '-'}  ${quoted(signature)}: ${quoted(text)}`;
}

async function requireGame({ service }: TaskContext, id: string): Promise<GameModel> {
  const game = await loadGame(service.database, id.trim());
  if (!game) throw unknownId('game', id);
  return game;
}

export const find = findTask('game', searchGames, formatGame);

export async function rename(context: TaskContext, id: string, typed: string): Promise<void> {
  const { service, print } = context;
  const name = readName(GameName, typed);
  const game = await requireGame(context, id);
  await moderation.moderateGame(service, game.id, { name });
  print(`Renamed ${quoted(game.name)} to ${quoted(name)}.`);
  // A rematch and a fork copy the name.
  const others = name === game.name ? 0 : await countGamesNamed(service.database, game.name);
  if (others > 0)
    print(`The old name is still on ${counted(others, 'other game')}. \`turnkeep game find\` lists by name.`);
}

export async function hide(context: TaskContext, id: string): Promise<void> {
  const game = await requireGame(context, id);
  await moderation.moderateGame(context.service, game.id, { hidden: true, visibility: 'private' });
  context.print(`Hid ${quoted(game.name)}, which was ${game.visibility}. Only its host and players can see it.`);
}

export async function unhide(context: TaskContext, id: string): Promise<void> {
  const game = await requireGame(context, id);
  const { visibility = game.visibility } = context.flags;
  await moderation.moderateGame(context.service, game.id, { hidden: false, visibility });
  context.print(`${quoted(game.name)} is not hidden now, and is ${visibility}.`);
}

export async function remove(context: TaskContext, id: string): Promise<void> {
  const { service, print } = context;
  const game = await requireGame(context, id);
  print(formatGame({ ...game, hostId: game.host.id }));
  print(
    `Deleting this game deletes its moves, talk and hooks, for ${counted(currentPeople(game).length, 'seated player')}.`,
  );
  requireYes(context);
  await moderation.deleteGameForAll(service, game.id);
  print('Deleted.');
}

export async function messages(context: TaskContext, id: string): Promise<void> {
  const found = await moderation.listMessages(context.service, await requireGame(context, id));
  for (const message of found) context.print(formatMessage(message));
  if (found.length === 0) context.print('Nobody has said anything in this game.');
}

export async function removeMessage(context: TaskContext, id: string, number: string): Promise<void> {
  const { service, print } = context;
  const game = await requireGame(context, id);
  const message = (await moderation.listMessages(service, game)).find(({ seq }) => String(seq) === number.trim());
  if (!message)
    throw new Error(`No message has the number ${quoted(number)}. \`turnkeep game messages\` shows numbers.`);
  print(formatMessage(message));
  requireYes(context);
  await moderation.removeMessage(service, game.id, message.seq);
  print('Removed.');
}
