/**
 * Plays a whole game against a bot through the typed client, knowing none of its rules.
 * Usage, with the server running: npm run example -- [RULESET] [URL]
 */
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import createClient from 'openapi-fetch';
import type { components, paths } from '../openapi/schema.js';

type Schemas = components['schemas'];

const [ruleset = 'escape', baseUrl = 'http://127.0.0.1:3000'] = process.argv.slice(2);

/** Repeating a request is safe, because each change carries an idempotency key. */
async function patientFetch(request: Request): Promise<Response> {
  const response = await fetch(request.clone());
  const seconds = response.headers.get('retry-after');
  if (seconds === null) return response;
  await pause(Number(seconds) * 1000);
  return patientFetch(request);
}

async function dataOf<Data>(reply: Promise<{ data?: Data; error?: Schemas['Problem'] }>): Promise<Data> {
  const { data, error } = await reply;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const anonymous = createClient<paths>({ baseUrl, fetch: patientFetch });
const { token } = await dataOf(anonymous.POST('/v1/players', { body: { name: 'Ada' } }));
const api = createClient<paths>({ baseUrl, fetch: patientFetch, headers: { authorization: `Bearer ${token}` } });
const once = () => ({ 'Idempotency-Key': randomUUID() });

let game = await dataOf(
  api.POST('/v1/games', {
    params: { header: once() },
    body: { ruleset: ruleset as Schemas['NewGame']['ruleset'], seats: [{ kind: 'me' }, { kind: 'bot' }] },
  }),
);
const path = { id: game.id };

while (game.status === 'active') {
  const choice = game.legal[randomInt(Math.max(1, game.legal.length))];
  if (!choice || !game.prompt?.blocking) {
    await pause(200);
    game = await dataOf(api.GET('/v1/games/{id}', { params: { path } }));
    continue;
  }

  console.log(`${game.prompt.text}\n> ${choice.command}`);
  const body = { action: choice.action, prompt: game.prompt.id };
  const result = await dataOf(api.POST('/v1/games/{id}/actions', { params: { path, header: once() }, body }));
  for (const event of result.events) console.log(`  ${event.text}`);
  game = result.game;
}

console.log(await dataOf(api.GET('/v1/games/{id}/board.txt', { params: { path }, parseAs: 'text' })));
console.log(`Result: ${game.result?.summary}`);
