/**
 * Plays a whole game against a bot through the typed client, knowing none of its rules.
 * Usage, with the server running: npm run example -- [RULESET] [URL]
 */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
// In a project of your own, this is 'turnkeep/client'.
import { createClient, dataOf, type Schemas } from '../src/library/client.js';

const [ruleset = 'escape', baseUrl = 'http://127.0.0.1:3000'] = process.argv.slice(2);

const { token } = await dataOf(createClient({ baseUrl }).POST('/v1/players', { body: { name: 'Ada' } }));
const api = createClient({ baseUrl, token });

let game = await dataOf(
  api.POST('/v1/games', {
    body: { ruleset: ruleset as Schemas['NewGame']['ruleset'], seats: [{ kind: 'me' }, { kind: 'bot' }] },
  }),
);
const params = { path: { id: game.id } };

while (game.status === 'active') {
  const choice = game.legal[randomInt(Math.max(1, game.legal.length))];
  if (!choice || !game.prompt?.blocking) {
    await sleep(200);
    game = await dataOf(api.GET('/v1/games/{id}', { params }));
    continue;
  }

  console.log(`${game.prompt.text}\n> ${choice.command}`);
  const body = { action: choice.action, prompt: game.prompt.id };
  const result = await dataOf(api.POST('/v1/games/{id}/actions', { params, body }));
  for (const event of result.events) console.log(`  ${event.text}`);
  game = result.game;
}

console.log(await dataOf(api.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' })));
console.log(`Result: ${game.result?.summary}`);
