/** Finds the rules that a game is played by: its ruleset, and the pack that it names by hash. */
import type { RulesetInfo } from '../contract/games.js';
import { checkerFor } from '../contract/validation.js';
import { catalog, findRuleset } from '../domain/catalog.js';
import { sha256 } from '../domain/engine/chance.js';
import { canonicalJson } from '../domain/engine/json.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import type { Database } from '../persistence/database.js';
import { findPack, type StoredPack } from '../persistence/packs.js';
import type { GameHeader } from '../persistence/records.js';
import { invalid, Problem } from './problem.js';

export function packIdOf(ruleset: string, pack: object): string {
  return sha256(canonicalJson({ ruleset, pack })).slice(0, 32);
}

const builtInPackId = ({ id, pack }: Ruleset) => packIdOf(id, pack);

export const builtInPacks: StoredPack[] = catalog.map((ruleset) => ({
  id: builtInPackId(ruleset),
  ruleset: ruleset.id,
  content: ruleset.pack,
}));

/** An id is a hash of the content, so an entry is right for any database, for ever. */
const knownPacks = new Map(builtInPacks.map((pack) => [pack.id, pack]));

export async function findRules(database: Database, rulesetId: string, packId: string): Promise<Rules | undefined> {
  const ruleset = findRuleset(rulesetId);
  const pack = knownPacks.get(packId) ?? (await findPack(database, packId));
  if (!ruleset || pack?.ruleset !== rulesetId) return undefined;
  knownPacks.set(packId, pack);
  return { ruleset, pack: pack.content };
}

export async function rulesOf(database: Database, game: GameHeader): Promise<Rules> {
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
  packId: builtInPackId(ruleset),
  pack: ruleset.withCardText(ruleset.pack),
}));

export function rulesetInfo(id: string): RulesetInfo {
  const info = rulesetInfos.find((ruleset) => ruleset.id === id);
  if (!info)
    throw new Problem('not-found', `There is no such ruleset. Try: ${catalog.map((known) => known.id).join(', ')}.`);
  return info;
}

/** The options that were given, checked and filled out with the defaults. */
export function optionsFor({ ruleset, pack }: Rules, given: object | undefined, seats: number): object {
  const options = { ...ruleset.defaults, ...given };
  const faults = checkerFor(ruleset.schemas.options, '/options')(options);
  if (faults.length > 0) throw invalid(...faults);
  const fault = ruleset.checkOptions(options, seats, pack);
  if (fault) throw invalid({ pointer: `/options/${fault.option}`, detail: fault.detail });
  return options;
}
