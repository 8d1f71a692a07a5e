import { describe, expect, it, onTestFinished } from 'vitest';
import { commandFor } from '../../src/discord/commands.js';
import { catalog } from '../../src/domain/catalog.js';
import { rulesetInfos } from '../../src/service/games/rules.js';
import { tokenFrom } from '../../src/service/players/accounts.js';
import { clientOf } from '../support/client.js';
import { emptyDatabase } from '../support/database.js';
import { runCommand, runServe, startServer } from '../support/process.js';
import { APPLICATION_ID, BOT_TOKEN, startStandIn } from './stand-in.js';
import { buttonsOf, commandOf, isPrivate, movesOf, settingsFor, userOf } from './users.js';

/** The first messages in the thread are answered with varied clicks, and the later ones with typed commands. */
const CLICKED_TURNS = { escape: 3, dungeon: 5 };
/** After this many clicks the quickest move is chosen, because each reply draws a picture. */
const VARIED_CLICKS = 12;
const RESTART_AT_TURN = 3;
const TURN_LIMIT = { escape: 1, dungeon: 3 };
const CUSTOM = { escape: { ooze: { dice: 6 } } };

async function standIn() {
  const discord = await startStandIn();
  onTestFinished(discord.close);
  return discord;
}

async function register(env) {
  const command = runCommand(['discord', 'register'], env);
  return [await command.exited, command.output];
}

function choose(panel, clicks) {
  const moves = movesOf(panel);
  const quickest = moves.find((move) => /^(end|pass)$/.test(commandOf(move)));
  return clicks < VARIED_CLICKS ? moves[clicks % Math.min(3, moves.length)] : (quickest ?? moves[0]);
}

it.each(catalog.map(({ id }) => id))('%s is played to its end inside Discord, across a restart', async (ruleset) => {
  const [discord, database] = [await standIn(), await emptyDatabase()];
  onTestFinished(database.drop);
  const env = { ...database.env, ...settingsFor(discord), LOG_LEVEL: 'trace' };
  discord.commands = [commandFor(rulesetInfos)];
  let server = await startServer(env);
  const firstServer = server;
  discord.endpoint = server.url;
  const users = [userOf(discord, 'Ada'), userOf(discord, 'Ben')];

  const designer = await clientOf(server.url).register('Cy');
  const pack = (await designer.post('/v1/packs', { ruleset, pack: { extends: ruleset, ...CUSTOM[ruleset] } })).body.id;

  const settings = { game: ruleset, seats: 2, clock: '1 day', pack, turns: TURN_LIMIT[ruleset] };
  const lobby = await users[0].command(discord.newChannel(), 'new', settings);
  const game = { id: commandOf(buttonsOf(lobby)[0]) };
  await users[1].click(lobby, 'Join');
  const thread = () => discord.messages.filter((message) => message.channelId === lobby.id && !isPrivate(message));

  let clicks = 0;
  let typedMoves = 0;
  for (let index = 0; ; index++) {
    const turn = await discord.until(() => thread()[index]);
    if (turn.pinged.length === 0) break;
    const user = users.find(({ id }) => id === turn.pinged.at(-1));
    const isAwaited = async () => (await clientOf(server.url).see(game)).waitingOn.includes(users.indexOf(user));

    discord.isDown = index === RESTART_AT_TURN;
    let panel = null;
    if (index >= CLICKED_TURNS[ruleset] && (await isAwaited())) {
      const typed = await user.complete(discord.channels.get(lobby.id), 'do', { command: '' });
      const command = typed.includes('end') ? 'end' : typed[0].replace(/^roll .*/, '$&; end');
      panel = await user.command(discord.channels.get(lobby.id), 'do', { command });
      typedMoves += 1;
    }
    while (await isAwaited()) {
      panel ??= await user.click(turn, 'Play');
      expect(await user.click(panel, choose(panel, clicks++))).toBe(panel);
    }

    if (!discord.isDown) continue;
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
    discord.isDown = false;
    server = await startServer(env);
    discord.endpoint = server.url;
    // From here on, one gang's moves reach the thread with no interaction.
    if (ruleset === 'escape') await users[1].command(discord.channels.get(lobby.id), 'orders', { autopilot: true });
  }

  const nobody = clientOf(server.url);
  const [{ status, result }, story] = [await nobody.see(game), await nobody.story(game)];
  const turns = thread().slice(0, -1);
  expect([status, discord.faults]).toEqual(['finished', []]);
  expect(Math.min(clicks, typedMoves)).toBeGreaterThan(0);
  expect(server).not.toBe(firstServer);
  expect(discord.rateLimited).toBeGreaterThan(0);
  expect(thread().at(-1).content).toContain(result.summary);
  // The first also tells the other player that the game has begun.
  for (const [index, { content, pinged }] of turns.entries())
    expect([pinged.length, content]).toEqual([
      index === 0 ? 2 : 1,
      expect.stringMatching(/Time runs out <t:\d+:R>\.$/),
    ]);

  const owner = nobody.withToken(tokenFrom(BOT_TOKEN, APPLICATION_ID));
  const hooks = `/v1/games/${game.id}/hooks`;
  const hook = (await owner.get(hooks)).body.hooks.find(({ types }) => types.includes('turn.waiting'));
  const { deliveries } = (await owner.get(`${hooks}/${hook.id}/deliveries?limit=100`)).body;
  const posted = thread().map(({ nonce }) => nonce);
  expect(posted.slice(-100)).toEqual(deliveries.map(({ id }) => id.slice(-25)).reverse());

  // The messages contain only events that a spectator sees, in order.
  const remaining = story.map(({ text }) => text);
  for (const line of thread().flatMap(({ content }) => content.replaceAll('\\', '').match(/(?<=^> )[^…].*/gm) ?? [])) {
    expect(remaining).toContain(line);
    remaining.splice(0, remaining.indexOf(line) + 1);
  }
  for (const message of discord.messages.filter((each) => !isPrivate(each)))
    expect([message.embeds, movesOf(message)]).toEqual([[], []]);
  expect(thread()[0].attachments).toMatchObject([
    { filename: 'board.png', description: expect.stringContaining('Waiting on') },
  ]);
  expect(firstServer.output + server.output).not.toMatch(/token-9|stand-in\.bot|tk_/);
});

describe('turnkeep discord register', () => {
  it('installs the command and prints the invite link, or names the setting at fault', async () => {
    const discord = await standIn();
    const env = { ...settingsFor(discord), PUBLIC_URL: 'https://games.example.com/' };

    const [[code, output], refused, unset] = await Promise.all([
      register(env),
      register({ ...env, DISCORD_BOT_TOKEN: 'wrong' }),
      register({ ...env, DISCORD_BOT_TOKEN: '' }),
    ]);

    // View, send, attach, make public threads, and send in them.
    const permissions = [10n, 11n, 15n, 35n, 38n].reduce((bits, bit) => bits | (1n << bit), 0n);
    expect([code, discord.commands]).toEqual([0, [commandFor(rulesetInfos)]]);
    expect(output).toContain('https://games.example.com/discord/interactions');
    expect(output).toContain(
      `client_id=${APPLICATION_ID}&scope=bot+applications.commands&permissions=${permissions}\n`,
    );
    expect(refused).toEqual([1, 'turnkeep: Cannot install the commands on Discord: DISCORD_BOT_TOKEN was refused.\n']);
    expect(unset).toEqual([1, 'turnkeep: Discord needs DISCORD_BOT_TOKEN to be set.\n']);
  });
});

it('a server with only some of the Discord settings stops with one line', async () => {
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  const server = runServe({ ...database.env, ...settingsFor(await standIn()), DISCORD_PUBLIC_KEY: '' });

  expect([await server.exited, server.output]).toEqual([1, 'turnkeep: Discord needs DISCORD_PUBLIC_KEY to be set.\n']);
});
