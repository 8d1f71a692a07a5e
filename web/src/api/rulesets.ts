/** Loads the rulesets and custom packs, which are cached until the page is reloaded. */
import { useLoaded } from '../state/tasks.js';
import { api, dataOf } from './client.js';
import type { Ruleset, Schemas } from './types.js';

let cached: Ruleset[] | undefined;

async function readRulesets(signal: AbortSignal): Promise<Ruleset[]> {
  cached ??= (await dataOf(api.GET('/v1/rulesets', { signal }))).rulesets;
  return cached;
}

export function useRulesets(): { rulesets?: Ruleset[]; failure?: string } {
  const { value = cached, failure } = useLoaded(readRulesets);
  return { rulesets: value, failure };
}

export const useRuleset = (id: string | undefined): Ruleset | undefined =>
  useRulesets().rulesets?.find((ruleset) => ruleset.id === id);

const cachedPacks = new Map<string, Schemas['PackInfo']>();

async function readPack(id: string, signal: AbortSignal): Promise<void> {
  if (cachedPacks.has(id)) return;
  // The browser's copy may be from an earlier release, and lack a field that this page needs.
  cachedPacks.set(id, await dataOf(api.GET('/v1/packs/{id}', { params: { path: { id } }, signal, cache: 'no-cache' })));
}

/** A custom pack with its cards and guide, once it has loaded. */
export function useCustomPack(id: string | undefined): Schemas['PackInfo'] | undefined {
  useLoaded(async (signal) => id !== undefined && readPack(id, signal), [id]);
  return id === undefined ? undefined : cachedPacks.get(id);
}
