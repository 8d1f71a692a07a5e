/** What the server has been set up to do, which is cached until the page is reloaded. */
import { useLoaded } from '../state/tasks.js';
import { api, dataOf } from './client.js';
import type { Schemas } from './types.js';

let cached: Schemas['ServerInfo'] | undefined;

export async function readServer(signal?: AbortSignal): Promise<Schemas['ServerInfo']> {
  cached ??= await dataOf(api.GET('/v1/server', { signal }));
  return cached;
}

/** Undefined until it has loaded. */
export const useServer = (): Schemas['ServerInfo'] | undefined => useLoaded(readServer).value ?? cached;
