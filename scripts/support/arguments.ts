/** Reads scripts' positional arguments. A wrong one throws, since the script would otherwise pass with nothing played. */
import { parseCount, rulesetNamed } from '../../src/cli/game-flags.js';
import { catalog } from '../../src/domain/catalog.js';

export const wholeNumber = (name: string, text: string, min = 1) => parseCount(name, text, min, 1_000_000_000);

/** All of them, if none is named. */
export const chosenRulesets = (id: string | undefined) => (id ? [rulesetNamed(id)] : catalog);
