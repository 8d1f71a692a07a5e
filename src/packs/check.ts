/** Checks a pack's syntax, schema and game-specific rules in one run, and reports each fault with its location. */
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Finding, Path } from '../domain/engine/pack-rules.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { builtInWithout, conflictingAdditions, leftOutText } from './additions.js';
import { assemble } from './assemble.js';
import { decodeText } from './decode.js';
import { type Header, readHeader } from './header.js';
import type { Fields, Schema } from './schema.js';
import type { AssemblyContext } from './slot.js';
import {
  escapeControls,
  FatalPackError,
  faultAt,
  type Location,
  type Source,
  sourceOfValue,
  textOf,
} from './source.js';
import { sourceOfText } from './yaml.js';

export interface Verdict {
  /** The complete pack, if it has no faults. */
  rules?: Rules;
  /** The first faults, in the order of the file, and how many there are in all. */
  faults: PackFault[];
  faultCount: number;
  warnings: PackFault[];
}

/** `a/0/b`, `a/0`, `a`, and last the empty path. */
const selfAndAncestors = (path: Path) =>
  Array.from({ length: path.length + 1 }, (_, cut) => path.slice(0, path.length - cut).join('/'));

/** A built-in value has no line, so this falls back to a related value's location, and then to an ancestor's. */
function locationOf({ path, also = [] }: Finding, { locations }: AssemblyContext): Location {
  const [own = '', ...ancestors] = selfAndAncestors(path);
  const keys = [own, ...also.map((other) => other.join('/')), ...ancestors];
  return keys.map((key) => locations.get(key)).find((location) => location !== undefined) ?? { pointer: '' };
}

function findingsIn({ ruleset, pack }: Rules, context: AssemblyContext): Finding[] {
  const placeholders = new Set(context.invalidPaths.map((path) => path.join('/')));
  const placeholderAncestors = new Set(context.invalidPaths.flatMap(selfAndAncestors));
  const isPlaceholder = (path: Path) =>
    placeholders.size > 0 && selfAndAncestors(path).some((key) => placeholders.has(key));
  const isValid = (path: Path) =>
    placeholders.size === 0 || !(placeholderAncestors.has(path.join('/')) || isPlaceholder(path));
  return [...ruleset.packRules.findings(pack, isValid)].filter(({ path }) => !isPlaceholder(path));
}

/** A pack downloaded from a server includes its card texts. Only texts that differ from the generated ones get a warning. */
function ignoredTexts({ ruleset, pack }: Rules, { ignored }: AssemblyContext): PackFault[] {
  const shown: unknown = ruleset.withCardText(pack);
  const generated = (path: Path) => path.reduce((value, step) => (value as Fields)[step], shown);
  return ignored
    .filter(({ path, source }) => textOf(source) !== generated(path))
    .map(({ source }) =>
      faultAt(
        source,
        "This `text` is ignored: a card's text is made from what the card does.",
        'Remove it, or keep it as a `#` comment.',
      ),
    );
}

/** Sorts by line. A fault that an alias repeats is reported once. */
function sortedUnique(faults: PackFault[]): PackFault[] {
  const once = new Map(faults.map((fault) => [`${fault.line ?? fault.pointer} ${fault.detail}`, fault]));
  return [...once.values()].sort((left, right) => (left.line ?? 0) - (right.line ?? 0));
}

function verdictOf(rules: Rules | undefined, found: PackFault[], warnings: PackFault[]): Verdict {
  const faults = sortedUnique(found);
  return {
    ...(rules && faults.length === 0 && { rules }),
    faults: faults.slice(0, PACK_LIMITS.faults),
    faultCount: faults.length,
    warnings: sortedUnique(warnings).slice(0, PACK_LIMITS.faults),
  };
}

function checkOver(base: object | undefined, { ruleset, contents }: Header, warnings: PackFault[]): Verdict {
  const { pack, context } = assemble(ruleset.schemas.pack as Schema, ruleset.packRules, contents, base);
  const rules = { ruleset, pack };
  const findings = findingsIn(rules, context);
  const placed = (isWarning: boolean) =>
    findings
      .filter((finding) => isWarning === (finding.isWarning ?? false))
      .map((finding) => faultAt(locationOf(finding, context), escapeControls(finding.detail), finding.fix));

  const faults = [...context.faults, ...placed(false)];
  const allWarnings = [...warnings, ...context.warnings, ...placed(true)];
  if (faults.length > 0) return verdictOf(rules, [...context.likelyCauses, ...faults], allWarnings);
  return verdictOf(rules, [], [...allWarnings, ...context.likelyCauses, ...ignoredTexts(rules, context)]);
}

function checkSource(source: Source, wanted: Ruleset | undefined, warnings: PackFault[]): Verdict {
  const header = readHeader(source, wanted);
  const { ruleset, isExtension } = header;
  const verdict = checkOver(isExtension ? ruleset.pack : undefined, header, warnings);
  if (verdict.rules || !isExtension) return verdict;

  const conflicting = conflictingAdditions(ruleset, (base) => checkOver(base, header, []).rules !== undefined);
  if (conflicting.length === 0) return verdict;
  const leftOut = conflicting.map((addition) =>
    faultAt(source, leftOutText(addition), 'Set it to `null` to confirm this, or change what conflicts with it.'),
  );
  return checkOver(builtInWithout(ruleset, conflicting), header, [...warnings, ...leftOut]);
}

function encodingWarning(text: string): PackFault {
  const line = text.slice(0, text.search(/\P{ASCII}/u)).split('\n').length;
  const detail = 'The file is not UTF-8 or UTF-16, so it was read as Windows-1252.';
  return faultAt({ pointer: '', line }, detail, 'If its accents look wrong, save it as UTF-8.');
}

/** `written` is the bytes of a file, YAML or JSON text, or a parsed value. With no ruleset, the pack says which. */
export function checkPack(written: unknown, ruleset?: Ruleset): Verdict {
  try {
    if (!(written instanceof Uint8Array))
      return checkSource(typeof written === 'string' ? sourceOfText(written) : sourceOfValue(written), ruleset, []);
    const { text, isGuess } = decodeText(written);
    return checkSource(sourceOfText(text), ruleset, isGuess ? [encodingWarning(text)] : []);
  } catch (error) {
    if (error instanceof FatalPackError) return verdictOf(undefined, error.faults, []);
    throw error;
  }
}
