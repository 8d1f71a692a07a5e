/** Implements `turnkeep pack export`, `check` and `schema`. */
import { packIdOf } from '../../domain/engine/pack-id.js';
import { editorSchema } from '../../packs/editor-schema.js';
import { packYaml } from '../../packs/export.js';
import { rulesetNamed } from '../game-flags.js';
import { checkPackFile, faultSummary, nameOfFile, reportLines } from './read.js';

export function exportPack(name: string): void {
  const ruleset = rulesetNamed(name);
  process.stdout.write(packYaml({ ruleset, pack: ruleset.pack }));
}

export function printSchema(name: string): void {
  console.log(JSON.stringify(editorSchema(rulesetNamed(name)), null, 2));
}

export async function check(file: string, { ruleset }: { ruleset?: string }): Promise<void> {
  const verdict = await checkPackFile(file, ruleset === undefined ? undefined : rulesetNamed(ruleset));
  const { rules } = verdict;
  const summary = rules
    ? `${nameOfFile(file)} is a sound pack for ${rules.ruleset.id}: "${rules.pack.name}", id ${packIdOf(rules.ruleset.id, rules.pack)}.`
    : `${faultSummary(file, verdict)}.`;
  const loops = rules?.ruleset.statsCollector.findLoops?.(rules, rules.ruleset.defaults).loops ?? [];
  const loopWarnings = loops.map(({ text }) => `${nameOfFile(file)}: warning: ${text}`);
  console.log([...reportLines(file, verdict), ...loopWarnings, summary].join('\n'));
  if (!rules) process.exitCode = 1;
}
