/** Reads a pack file for any command that takes one. */
import { parse } from 'yaml';
import { checkerFor } from '../../contract/validation.js';
import { catalog } from '../../domain/catalog.js';
import type { Rules } from '../../domain/engine/kernel.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { readTextFile } from '../read-file.js';

/** The checked, complete pack in a file, or an error that lists its faults. */
export async function readPackFile(file: string, ruleset?: Ruleset): Promise<Rules> {
  const pack = parse(await readTextFile(file, 512 * 1024));
  const verdicts = (ruleset ? [ruleset] : catalog).map((game) => ({
    game,
    faults: checkerFor(game.schemas.pack)(pack),
  }));
  const fit = verdicts.find(({ faults }) => faults.length === 0);
  if (fit) return { ruleset: fit.game, pack };
  throw new Error(
    verdicts.flatMap(({ faults }) => faults.map(({ pointer, detail }) => `${file}: ${pointer} ${detail}`)).join('\n'),
  );
}
