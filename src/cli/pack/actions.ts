/** Implements `turnkeep pack export`, `check` and `schema`. */
import { catalog, findRuleset } from '../../domain/catalog.js';
import { packIdOf } from '../../domain/engine/pack-id.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { editorSchema } from '../../packs/editor-schema.js';
import { packYaml } from '../../packs/export.js';
import { quoted, suggestion } from '../../packs/source.js';
import { UsageError } from '../usage-error.js';
import { checkPackFile, faultSummary, nameOfFile, reportLines } from './read.js';

function requireRuleset(name: string): Ruleset {
  const ruleset = findRuleset(name.trim().toLowerCase());
  if (ruleset) return ruleset;
  const ids = catalog.map(({ id }) => id);
  throw new UsageError(`There is no game ${quoted(name)}. ${suggestion(name, ids)}`);
}

export function exportPack(name: string): void {
  const ruleset = requireRuleset(name);
  process.stdout.write(packYaml({ ruleset, pack: ruleset.pack }));
}

export function printSchema(name: string): void {
  console.log(JSON.stringify(editorSchema(requireRuleset(name)), null, 2));
}

export async function check(file: string, { ruleset }: { ruleset?: string }): Promise<void> {
  const verdict = await checkPackFile(file, ruleset === undefined ? undefined : requireRuleset(ruleset));
  const { rules } = verdict;
  const summary = rules
    ? `${nameOfFile(file)} is a sound pack for ${rules.ruleset.id}: "${rules.pack.name}", id ${packIdOf(rules.ruleset.id, rules.pack)}.`
    : `${faultSummary(file, verdict)}.`;
  const loops = rules?.ruleset.statsCollector.findLoops?.(rules, rules.ruleset.defaults).loops ?? [];
  const loopWarnings = loops.map(({ text }) => `${nameOfFile(file)}: warning: ${text}`);
  console.log([...reportLines(file, verdict), ...loopWarnings, summary].join('\n'));
  if (!rules) process.exitCode = 1;
}
