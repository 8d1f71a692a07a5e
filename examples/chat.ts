/**
 * A bot for any chat system, with one token and no storage. Call `handleMessage` for each message, then escape and post
 * what it returns. Here the chat is this terminal: type lines such as `ada: !new escape 2`.
 * Usage, with the server running: npm run example:chat -- [URL]
 */
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
// In a project of your own, this is 'turnkeep/client'.
import { createClient, dataOf, type Schemas } from '../src/library/client.js';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';

const register = () => dataOf(createClient({ baseUrl }).POST('/v1/players', { body: { name: 'Chat bot' } }));
const token = process.env.TURNKEEP_TOKEN ?? (await register()).token;
/** Without a user it sees what a spectator sees, which is safe to show to a whole channel. */
const clientOf = (user?: string) => createClient({ baseUrl, token, as: user });

async function handleMessage(channel: string, user: string, messageId: string, text: string) {
  const [api, spectator] = [clientOf(user), clientOf()];
  const [word, ruleset = 'escape', players = '1'] = text.split(' ');
  const header = { 'Idempotency-Key': messageId };

  if (word === '!new' || word === '!join') await api.PATCH('/v1/me', { body: { name: user } });
  if (word === '!new') {
    const seats = Array.from({ length: Number(players) }, (_, seat) => ({ kind: seat ? 'open' : 'me' }) as const);
    const body = { ruleset: ruleset as Schemas['NewGame']['ruleset'], seats, ref: channel };
    await dataOf(api.POST('/v1/games', { params: { header }, body }));
  }
  const [found] = (await dataOf(spectator.GET('/v1/games', { params: { query: { ref: channel } } }))).games;
  if (!found) throw new Error('Start a game with: !new escape|dungeon PLAYERS');
  const params = { path: { id: found.id } };
  const change = { ...params, header };

  if (word === '!join') {
    await dataOf(api.POST('/v1/games/{id}/join', { params: change, body: { invite: found.invite ?? undefined } }));
  } else if (word === '!goals') {
    // A goal is typed like any other move, and plays the whole turn.
    const { goals } = await dataOf(api.GET('/v1/games/{id}/plan', { params }));
    const commands = goals.filter(({ boardOnly }) => !boardOnly).map(({ command }) => command);
    return { toChannel: '', toUser: `Your goals: ${commands.join(', ') || 'none'}` };
  } else if (word !== '!new' && word !== '!look') {
    await dataOf(api.POST('/v1/games/{id}/actions', { params: change, body: { command: text } }));
  }

  const { prompt, legal, view } = await dataOf(api.GET('/v1/games/{id}', { params }));
  const question = prompt ? `${prompt.text}: ${legal.map(({ command }) => command).join(', ')}\n` : '';
  return {
    toChannel: await dataOf(spectator.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' })),
    toUser: `${question}Your cards: ${view.hand.map(({ name }) => name).join(', ') || 'none'}`,
  };
}

const channel = randomUUID();
for await (const line of createInterface(process.stdin)) {
  const [, user = 'you', text = ''] = /^(?:(\w+): *)?(.*)$/.exec(line.trim()) ?? [];
  await handleMessage(channel, user, randomUUID(), text).then(
    ({ toChannel, toUser }) => console.log(`${toChannel}(to ${user}) ${toUser}\n`),
    (error) => console.log(`(to ${user}) ${error.message}\n`),
  );
}
