/** Finds the rules that a game is played by: its ruleset, and the pack that it names by hash. */

import { LRUCache } from 'lru-cache';
import type { RulesetInfo } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import { catalog, findRuleset } from '../../domain/catalog.js';
import type { Rules } from '../../domain/engine/kernel.js';
import { memoize } from '../../domain/engine/memoize.js';
import { builtInPackId } from '../../domain/engine/pack-id.js';
import { latestRevision } from '../../domain/engine/revisions.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import type { GameHeader } from '../../domain/match/model.js';
import type { Database } from '../../persistence/database.js';
import { findPack, type StoredPack } from '../../persistence/packs.js';

export const builtInPacks: StoredPack[] = catalog.map((ruleset) => ({
  id: builtInPackId(ruleset),
  ruleset: ruleset.id,
  content: ruleset.pack,
}));

/** Each cached pack also keeps alive the maps and areas that the rules have memoized for it. */
const PACK_CACHE_SIZE = 50;

/** Keyed by the pool, because background jobs work on copies of the `Database`. */
const packCacheOf = memoize((_pool: Database['pool']) => new LRUCache<string, StoredPack>({ max: PACK_CACHE_SIZE }));

async function storedPack(database: Database, id: string): Promise<StoredPack | null> {
  const cache = packCacheOf(database.pool);
  const pack = cache.get(id) ?? (await findPack(database, id));
  if (pack) cache.set(id, pack);
  return pack;
}

export async function findAnyRules(database: Database, packId: string): Promise<Rules | undefined> {
  const pack = builtInPacks.find(({ id }) => id === packId) ?? (await storedPack(database, packId));
  const ruleset = pack && findRuleset(pack.ruleset);
  return ruleset ? { ruleset, pack: pack.content } : undefined;
}

/** For an id that a caller has sent. */
export async function requirePack(database: Database, packId: string): Promise<Rules> {
  const rules = /^[0-9a-f]+$/.test(packId) ? await findAnyRules(database, packId) : undefined;
  if (!rules) throw new Problem('not-found', 'There is no such pack.');
  return rules;
}

export async function findRules(database: Database, rulesetId: string, packId: string): Promise<Rules | undefined> {
  const rules = await findAnyRules(database, packId);
  return rules?.ruleset.id === rulesetId ? rules : undefined;
}

export async function loadRules(database: Database, game: GameHeader): Promise<Rules> {
  const rules = await findRules(database, game.ruleset, game.packId);
  if (!rules) throw new Error(`The ruleset or pack of game ${game.id} is missing`);
  return rules;
}

export const rulesetInfos: RulesetInfo[] = catalog.map((ruleset) => ({
  id: ruleset.id,
  name: ruleset.name,
  credit: ruleset.credit,
  summary: ruleset.summary,
  seats: ruleset.seats,
  options: { ...ruleset.schemas.options, required: [] },
  cards: ruleset.cardList(ruleset.pack),
  guide: ruleset.explainer.guide(ruleset.pack),
  glossary: ruleset.explainer.glossary,
  tips: ruleset.explainer.tips,
  revision: latestRevision(ruleset),
  packId: builtInPackId(ruleset),
  pack: ruleset.withCardText(ruleset.pack),
}));

function byRulesetId<Entry extends { id: string }>(entries: Entry[], id: string): Entry {
  const found = entries.find((entry) => entry.id === id);
  if (!found)
    throw new Problem('not-found', `There is no such ruleset. Try: ${catalog.map((known) => known.id).join(', ')}.`);
  return found;
}

export const rulesetNamed = (id: string): Ruleset => byRulesetId(catalog, id);
export const rulesetInfo = (id: string): RulesetInfo => byRulesetId(rulesetInfos, id);
