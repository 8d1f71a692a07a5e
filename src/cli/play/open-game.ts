/** Opens a game on a server: signs in or registers, then creates, joins, resumes or watches it. */
import { type Client, dataOf, ProblemError, type Schemas } from '../../library/client.js';
import { connect, signIn, signInChecked } from './connect.js';
import { inviteLink } from './link.js';
import type { Setup } from './new-game.js';
import { onlineSession } from './online.js';
import { DEFAULT_NAME, type ExistingGame, type OnlineOptions } from './options.js';
import type { Screen } from './screen.js';
import type { GameSession } from './session.js';

type Game = Schemas['Game'];

interface Connection {
  api: Client;
  options: OnlineOptions;
  screen: Screen;
  /** Set once this run has registered a player. */
  newToken?: string;
  /** Set once this run has created or joined the game. */
  isNewSeat?: true;
}

export interface OpenedGame {
  session: GameSession;
  /** Whether this run took the seat, which therefore has the default standing orders. */
  isNewSeat?: true;
  /** The shell command that returns to this game as this player. */
  resumeCommand?: string;
}

/** Printed commands are pasted into a shell, and parts of them come from the server. */
const shellQuote = (word: string) => (/^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const commandFor = ({ server }: OnlineOptions, { id }: Game) =>
  `turnkeep play --server ${shellQuote(server)} --game ${shellQuote(id)}`;

async function checkToken({ api, options: { name }, screen }: Connection, token: string): Promise<void> {
  const me = await signInChecked(api, token);
  if (name !== undefined && name.trim() !== me.name) screen.note(`The token is ${me.name}'s, so --name is not used.`);
}

async function registerIfNew(connection: Connection): Promise<void> {
  const { api, options, screen } = connection;
  if (options.token !== undefined) return;
  const body = { name: options.name ?? DEFAULT_NAME, registrationKey: options.registrationKey };
  const sent = api.POST('/v1/players', { body });
  if ((await sent).response.status === 401) throw new Error('This server needs --registration-key, or a --token.');

  const { name, token } = await dataOf(sent);
  signIn(api, token);
  connection.newToken = token;
  screen.line(`You are registered as ${name}. Keep this token secret, and set it to play as ${name} again:`);
  screen.command(`export TURNKEEP_TOKEN=${shellQuote(token)}`);
}

async function uploadPack(api: Client, { ruleset, pack }: Setup['rules']): Promise<string> {
  const body = { ruleset: ruleset.id, pack } as Schemas['NewPack'];
  const { id } = await dataOf(api.POST('/v1/packs', { body }));
  return id;
}

async function createGame(connection: Connection, { request, rules }: Setup): Promise<Game> {
  await registerIfNew(connection);
  const body = { ...request, pack: request.pack && (await uploadPack(connection.api, rules)) } as Schemas['NewGame'];
  connection.isNewSeat = true;
  return dataOf(connection.api.POST('/v1/games', { body }));
}

function canJoin(game: Game, invite: string | undefined): boolean {
  if (game.you !== null) return false;
  if (game.status === 'lobby') return invite !== undefined || game.visibility === 'public';
  // The invite may be a substitute's.
  return game.status === 'active' && invite !== undefined;
}

async function joinOrWatch(connection: Connection, { gameId, invite, watch }: ExistingGame): Promise<Game> {
  const { api, screen } = connection;
  const params = { path: { id: gameId } };
  const sent = api.GET('/v1/games/{id}', { params });
  const { data: game, response } = await sent;
  // A private game is hidden from invited players until they join.
  const shouldJoin = game ? canJoin(game, invite) : response.status === 404 && invite !== undefined;
  if (watch || !shouldJoin) return dataOf(sent);

  await registerIfNew(connection);
  try {
    const joined = await dataOf(api.POST('/v1/games/{id}/join', { params, body: { invite } }));
    connection.isNewSeat = true;
    return joined;
  } catch (error) {
    if (!game || !(error instanceof ProblemError) || error.problem.code !== 'game-full') throw error;
    screen.note('Every seat is taken.');
    return game;
  }
}

export async function openOnlineGame(options: OnlineOptions, screen: Screen): Promise<OpenedGame> {
  const connection: Connection = { api: await connect(options.server, screen.note), options, screen };
  if (options.token !== undefined) await checkToken(connection, options.token);
  const game =
    'gameId' in options.game ? await joinOrWatch(connection, options.game) : await createGame(connection, options.game);

  const command = commandFor(options, game);
  if (game.invite !== null) {
    screen.line('Others join with:');
    screen.command(`${command} --invite ${shellQuote(game.invite)}`);
    screen.line('or in a browser:');
    screen.command(inviteLink(options.server, game.id, game.invite));
  }

  const session = onlineSession(connection.api, game.id);
  if (game.you === null) {
    screen.note(`You are watching.${options.token ? '' : ' If a seat is yours, give its --token or TURNKEEP_TOKEN.'}`);
    return { session, resumeCommand: `${command} --watch` };
  }
  // A token that the user supplied is never printed, because the output may go to a log.
  const token = connection.newToken ? shellQuote(connection.newToken) : options.tokenIsFlag && 'YOUR_TOKEN';
  return { session, isNewSeat: connection.isNewSeat, resumeCommand: token ? `${command} --token ${token}` : command };
}
