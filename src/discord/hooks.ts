/** The bot's two hooks on each game. Their addresses are its only record of where in Discord the game is played. */
import { dataOf, type Schemas } from '../library/client.js';
import { idParams, writeParams } from './api.js';
import type { Bot } from './interaction.js';

export const HOOK_SCHEME = 'discord';
const TABLE_PARAMETER = 'lobby';

export interface PostedMessage {
  channelId: string;
  messageId: string;
}

export interface HookAddress {
  /** The channels to post in, in order of preference. */
  channelIds: string[];
  /** True for the hook that follows seats, votes and talk. The other announces turns. */
  isTableHook: boolean;
  /** The lobby's message, if the bot can edit it. */
  lobby: PostedMessage | undefined;
}

export function parseHookAddress(url: string): HookAddress {
  const { pathname, searchParams } = new URL(url);
  const [channelId, messageId] = searchParams.get(TABLE_PARAMETER)?.split('/') ?? [];
  return {
    channelIds: pathname.split('/'),
    isTableHook: searchParams.has(TABLE_PARAMETER),
    lobby: channelId && messageId ? { channelId, messageId } : undefined,
  };
}

/** The idempotency key is the same for every caller, so two that set one game up add one hook. */
async function addHook({ clientFor }: Bot, gameId: string, kind: string, body: Schemas['NewHook']): Promise<void> {
  await dataOf(clientFor().POST('/v1/games/{id}/hooks', { params: writeParams(gameId, `${kind}-${gameId}`), body }));
}

export function addTurnHook(bot: Bot, gameId: string, channelIds: string[]): Promise<void> {
  const url = `${HOOK_SCHEME}:${channelIds.join('/')}`;
  return addHook(bot, gameId, 'turns', { url, types: ['turn.waiting', 'turn.reminder', 'game.finished'] });
}

export function addTableHook(bot: Bot, gameId: string, channelIds: string[], lobby?: PostedMessage): Promise<void> {
  const message = lobby ? `${lobby.channelId}/${lobby.messageId}` : '';
  const url = `${HOOK_SCHEME}:${channelIds.join('/')}?${TABLE_PARAMETER}=${message}`;
  return addHook(bot, gameId, 'table', { url, types: ['game.updated', 'game.finished'] });
}

export async function readHookAddresses({ clientFor }: Bot, gameId: string): Promise<HookAddress[]> {
  const { hooks } = await dataOf(clientFor().GET('/v1/games/{id}/hooks', { params: idParams(gameId) }));
  return hooks.map(({ url }) => parseHookAddress(url));
}

/** Switches back on any hook that a day of failures switched off, by resending its last delivery. */
export async function reactivateHooks({ clientFor }: Bot, id: string): Promise<void> {
  const api = clientFor();
  const { data } = await api.GET('/v1/games/{id}/hooks', { params: idParams(id) });
  for (const { id: hookId } of data?.hooks.filter(({ active }) => !active) ?? []) {
    const path = { id, hookId };
    const log = await api.GET('/v1/games/{id}/hooks/{hookId}/deliveries', { params: { path, query: { limit: 1 } } });
    const deliveryId = log.data?.deliveries[0]?.id;
    if (deliveryId) {
      const params = { path: { ...path, deliveryId } };
      await api.POST('/v1/games/{id}/hooks/{hookId}/deliveries/{deliveryId}/redeliver', { params, body: {} });
    } else {
      await api.POST('/v1/games/{id}/hooks/{hookId}/test', { params: { path }, body: {} });
    }
  }
}
