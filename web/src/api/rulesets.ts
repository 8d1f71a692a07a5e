/** Loads the rulesets, which are cached until the page is reloaded, and custom packs. */
import { useLoaded } from '../state/tasks.js';
import { api, dataOf } from './client.js';
import type { Ruleset } from './types.js';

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

/** A game's custom pack, once it has loaded. */
export function useCustomPack(id: string | undefined): Ruleset['pack'] | undefined {
  const read = async (signal: AbortSignal) =>
    id === undefined ? undefined : dataOf(api.GET('/v1/packs/{id}', { params: { path: { id } }, signal }));
  return useLoaded(read, [id]).value?.pack;
}
