/** Getting to a table on a server: signing in or registering, then creating, joining, resuming or watching. */
import { type Api, connect, dataIn, type Schemas, signIn } from './api.js';
import { inviteLink } from './link.js';
import type { Setup } from './new-game.js';
import { onlineTable } from './online.js';
import { type OnlinePlan, USUAL_NAME, type Visit } from './plan.js';
import type { Screen } from './screen.js';
import { Refusal, type Table } from './table.js';

type Game = Schemas['Game'];

interface Door {
  api: Api;
  plan: OnlinePlan;
  screen: Screen;
  /** Set once this run has made a player. */
  newToken?: string;
}

/** These lines are pasted into a shell, and parts of them come from the server. */
const quoted = (word: string) => (/^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const commandFor = ({ server }: OnlinePlan, { id }: Game) =>
  `turnkeep play --server ${quoted(server)} --game ${quoted(id)}`;

async function checkToken({ api, plan: { name }, screen }: Door, token: string): Promise<void> {
  signIn(api, token);
  const reply = await api.GET('/v1/me');
  if (reply.response.status === 401)
    throw new Error('The server does not know that token. Without --token and TURNKEEP_TOKEN, a new player is made.');
  const me = dataIn(reply);
  if (name !== undefined && name.trim() !== me.name) screen.note(`The token is ${me.name}'s, so --name is not used.`);
}

async function registerIfNew(door: Door): Promise<void> {
  const { api, plan, screen } = door;
  if (plan.token !== undefined) return;
  const body = { name: plan.name ?? USUAL_NAME, registrationKey: plan.registrationKey };
  const reply = await api.POST('/v1/players', { body });
  if (reply.response.status === 401) throw new Error('This server needs --registration-key, or a --token.');

  const { name, token } = dataIn(reply);
  signIn(api, token);
  door.newToken = token;
  screen.line(`You are registered as ${name}. Keep this token secret, and set it to play as ${name} again:`);
  screen.command(`export TURNKEEP_TOKEN=${quoted(token)}`);
}

async function upload(api: Api, { ruleset, pack }: Setup['rules']): Promise<string> {
  const body = { ruleset: ruleset.id, pack } as Schemas['NewPack'];
  return dataIn(await api.POST('/v1/packs', { body })).id;
}

async function create(door: Door, { request, rules }: Setup): Promise<Game> {
  await registerIfNew(door);
  const body = { ...request, pack: request.pack && (await upload(door.api, rules)) } as Schemas['NewGame'];
  return dataIn(await door.api.POST('/v1/games', { body }));
}

function maySit(game: Game, invite: string | undefined): boolean {
  if (game.you !== null) return false;
  if (game.status === 'lobby') return invite !== undefined || game.visibility === 'public';
  // The invite may be a substitute's.
  return game.status === 'active' && invite !== undefined;
}

async function visit(door: Door, { gameId, invite, watch }: Visit): Promise<Game> {
  const path = { id: gameId };
  const seen = await door.api.GET('/v1/games/{id}', { params: { path } });
  // A private game is hidden from those who are invited until they join.
  const wantsSeat = seen.data ? maySit(seen.data, invite) : seen.response.status === 404 && invite !== undefined;
  if (watch || !wantsSeat) return dataIn(seen);

  await registerIfNew(door);
  try {
    return dataIn(await door.api.POST('/v1/games/{id}/join', { params: { path }, body: { invite } }));
  } catch (error) {
    if (!seen.data || !(error instanceof Refusal) || error.code !== 'game-full') throw error;
    door.screen.note('Every seat is taken.');
    return seen.data;
  }
}

/** `wayBack` is the command that returns to this table as this player. */
export async function arrive(plan: OnlinePlan, screen: Screen): Promise<{ table: Table; wayBack: string }> {
  const door: Door = { api: await connect(plan.server, screen.note), plan, screen };
  if (plan.token !== undefined) await checkToken(door, plan.token);
  const game = 'gameId' in plan.game ? await visit(door, plan.game) : await create(door, plan.game);

  const command = commandFor(plan, game);
  if (game.invite !== null) {
    screen.line('Others join with:');
    screen.command(`${command} --invite ${quoted(game.invite)}`);
    screen.line('or in a browser:');
    screen.command(inviteLink(plan.server, game.id, game.invite));
  }
  if (game.you === null)
    screen.note(`You are watching.${plan.token ? '' : ' If a seat is yours, give its --token or TURNKEEP_TOKEN.'}`);

  const table = onlineTable(door.api, game.id);
  if (game.you === null) return { table, wayBack: `${command} --watch` };
  // A token that was given is not repeated, since the output may be a log.
  const token = door.newToken ? quoted(door.newToken) : plan.tokenIsFlag && 'YOUR_TOKEN';
  return { table, wayBack: token ? `${command} --token ${token}` : command };
}
