/** The bot's client of the public API: one token, with each Discord user as a sub-player. */
import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from '../../openapi/schema.js';

export type Schemas = components['schemas'];
export type Game = Schemas['Game'];
export type GameSummary = Schemas['GameSummary'];
export type Api = Client<paths>;

/** With a user's id, a client that acts as that user. With none, the owner, which sees what a spectator does. */
export type Connect = (userId?: string) => Api;

/** Something that the user asked for cannot be done. The message is plain text that says why. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: Schemas['ProblemCode'],
  ) {
    super(message);
  }
}

export function connector(token: string, fetch: (request: Request) => Promise<Response>): Connect {
  return (userId) =>
    createClient<paths>({
      baseUrl: 'http://turnkeep',
      fetch,
      headers: { authorization: `Bearer ${token}`, 'turnkeep-as': userId },
    });
}

export async function dataOf<Data>(sent: Promise<{ data?: Data; error?: Schemas['Problem'] }>): Promise<Data> {
  const { data, error } = await sent;
  if (data === undefined) throw new Refusal(error?.detail ?? 'Turnkeep gave no answer.', error?.code);
  return data;
}

/** The parameters of a request about one thing, and of one that changes a game under an idempotency key. */
export const about = (id: string) => ({ path: { id } });
export const changing = (id: string, key: string) => ({ ...about(id), header: { 'Idempotency-Key': key } });

export const readGame = (api: Api, id: string): Promise<Game> =>
  dataOf(api.GET('/v1/games/{id}', { params: about(id) }));

export const readRuleset = (api: Api, id: string) => dataOf(api.GET('/v1/rulesets/{id}', { params: about(id) }));
export const readPack = (api: Api, id: string) => dataOf(api.GET('/v1/packs/{id}', { params: about(id) }));

export interface Picture {
  png: Buffer;
  alt: string;
}

export async function readPicture(api: Api, id: string, version: number): Promise<Picture> {
  const params = { path: { id }, query: { version } };
  const [png, alt] = await Promise.all([
    dataOf(api.GET('/v1/games/{id}/board.png', { params, parseAs: 'arrayBuffer' })),
    dataOf(api.GET('/v1/games/{id}/board.alt', { params, parseAs: 'text' })),
  ]);
  return { png: Buffer.from(png), alt };
}
