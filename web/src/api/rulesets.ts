/** The rulesets, which are read once for the life of the page, and custom packs. */
import { useLoaded } from '../state/tasks.js';
import { api } from './client.js';
import { ask } from './errors.js';
import type { Ruleset } from './types.js';

let known: Ruleset[] | undefined;

async function readRulesets(end: AbortSignal): Promise<Ruleset[]> {
  known ??= (await ask((signal) => api.GET('/v1/rulesets', { signal }), end)).rulesets;
  return known;
}

export function useRulesets(): { rulesets?: Ruleset[]; failure?: string } {
  const { value = known, failure } = useLoaded(readRulesets);
  return { rulesets: value, failure };
}

export const useRuleset = (id: string | undefined): Ruleset | undefined =>
  useRulesets().rulesets?.find((ruleset) => ruleset.id === id);

/** A game's custom pack, once it has been read. */
export function useOwnPack(id: string | undefined): Ruleset['pack'] | undefined {
  const read = async (end: AbortSignal) =>
    id === undefined
      ? undefined
      : ask((signal) => api.GET('/v1/packs/{id}', { params: { path: { id } }, signal }), end);
  return useLoaded(read, [id]).value?.pack;
}
