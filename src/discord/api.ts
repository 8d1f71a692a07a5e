/** The bot's use of the public API, through `turnkeep/client`: one token, with each Discord user as a sub-player. */
import type { paths } from '../../openapi/schema.js';
import { type Client, createClient, dataOf, ProblemError, type Schemas } from '../library/client.js';

export type Game = Schemas['Game'];
export type Plan = Schemas['Plan'];
export type GameSummary = Schemas['GameSummary'];

/** The API's limit on a chain of commands, or a plan. */
export const MAX_COMMAND_LENGTH = 2000;

/** The API's other limits that the bot must know before it sends a request. */
export const LIMITS = { gameName: 100, message: 2000, gamesPage: 100, seriesGames: 500, clockSeconds: 90 * 86_400 };

/** Returns a client that acts as a Discord user. Without one it acts as the bot, which sees what a spectator sees. */
export type ClientFor = (userId?: string) => Client;

export function clientFactory(token: string, fetch: (request: Request) => Promise<Response>): ClientFor {
  return (userId) => createClient({ baseUrl: 'http://turnkeep', token, as: userId, fetch });
}

/** A request that the bot itself rejects. The user is shown `detail` in private, as for the API's own errors. */
export function userError(detail: string): ProblemError {
  return new ProblemError({ type: 'about:blank', title: 'Bad Request', status: 400, code: 'invalid-request', detail });
}

export const idParams = (id: string) => ({ path: { id } });
export const writeParams = (id: string, key: string) => ({ path: { id }, header: { 'Idempotency-Key': key } });

export function readGame(api: Client, id: string): Promise<Game> {
  return dataOf(api.GET('/v1/games/{id}', { params: idParams(id) }));
}

/** Stores a player for a user who has none. Where the user may be a bystander, use `findPlayerId`. */
export const readPlayerId = async (api: Client) => (await dataOf(api.GET('/v1/me'))).id;

type InboxQuery = NonNullable<paths['/v1/me/games']['get']['parameters']['query']>;

/** Reads pages of the user's games until it has `count` of them, or there are no more. */
export async function listGames(api: Client, query: InboxQuery, count = Infinity): Promise<GameSummary[]> {
  const games: GameSummary[] = [];
  let cursor: string | undefined;
  do {
    const page = await dataOf(api.GET('/v1/me/games', { params: { query: { ...query, cursor } } }));
    games.push(...page.games);
    cursor = page.next ?? undefined;
  } while (cursor && games.length < count);
  return games;
}

/** Undefined for a user who has no part in any game, so that no player is stored for them. */
export async function findPlayerId(api: Client): Promise<string | undefined> {
  const [game] = await listGames(api, { role: 'any', limit: 1 }, 1);
  return game && readPlayerId(api);
}

export const keepsSeatFor = ({ seats }: GameSummary, playerId: string | undefined) =>
  seats.some(({ keptFor }) => keptFor && keptFor.id === playerId);

export const readPlan = (api: Client, id: string) => dataOf(api.GET('/v1/games/{id}/plan', { params: idParams(id) }));
export const readRuleset = (api: Client, id: string) => dataOf(api.GET('/v1/rulesets/{id}', { params: idParams(id) }));
export const readPack = (api: Client, id: string) => dataOf(api.GET('/v1/packs/{id}', { params: idParams(id) }));

export interface Picture {
  png: Buffer;
  alt: string;
}

export async function readPicture(api: Client, id: string, version: number): Promise<Picture> {
  const params = { path: { id }, query: { version } };
  const [png, alt] = await Promise.all([
    dataOf(api.GET('/v1/games/{id}/board.png', { params, parseAs: 'arrayBuffer' })),
    dataOf(api.GET('/v1/games/{id}/board.alt', { params, parseAs: 'text' })),
  ]);
  return { png: Buffer.from(png), alt };
}

/** Whether anyone who has the invite may take the seat. */
export const isFree = ({ kind, keptFor }: GameSummary['seats'][number]) => kind === 'open' && !keptFor;
