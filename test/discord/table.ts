/** A server with the bot, a stand-in for Discord, and games to play in them. */
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startDiscord } from '../../src/cli/discord.js';
import { commandFor } from '../../src/discord/commands.js';
import { rulesetInfos } from '../../src/service/games/rules.js';
import { useApiWithClock } from '../support/api.js';
import { startStandIn } from './stand-in.js';
import { buttonsOf, commandOf, settingsFor, userOf } from './users.js';

export async function useBot(settings = {}) {
  const discord = await startStandIn();
  discord.commands = [commandFor(rulesetInfos)];
  const api = useApiWithClock({
    allowPrivateHooks: false,
    beforeListening: (app, service) => startDiscord(app, service, { ...settingsFor(discord), ...settings }),
  });
  beforeAll(() => {
    discord.endpoint = api.url;
  });
  afterEach(() => expect(discord.faults).toEqual([]));
  afterAll(discord.close);

  const postedIn = ({ id }) => discord.messages.filter(({ channelId, nonce }) => channelId === id && nonce);

  /** A lobby of Escape!, in which only the first of `users` sits. */
  async function openLobby({ names = ['Ada', 'Ben'], channel = discord.newChannel(), ...options } = {}) {
    const users = names.map((name) => userOf(discord, name));
    const lobby = await users[0].command(channel, 'new', { game: 'escape', ...options });
    const game = { id: commandOf(buttonsOf(lobby)[0]) };
    return { users, lobby, game, channel, thread: discord.channels.get(lobby.id) ?? channel };
  }

  /** A started game of Escape!, with its first message posted. If it has two people, it is waiting on `first`. */
  async function startGame(settings) {
    const opened = await openLobby(settings);
    const { users, lobby, game } = opened;
    for (const user of users.slice(1)) await user.click(lobby, 'Join');
    await api.wait(0);
    const [first, second] = (await api.nobody.see(game)).waitingOn[0] === 0 ? users : users.toReversed();
    return { ...opened, first, second, version: async () => (await api.nobody.see(game)).version };
  }

  return { discord, api, postedIn, openLobby, startGame };
}
