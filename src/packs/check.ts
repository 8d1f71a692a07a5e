/** Judges a pack in one run: its text, its schema and its game's own checks, with each fault placed where it was written. */
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Finding, Path } from '../domain/engine/pack-rules.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { assemble, type Workings } from './assemble.js';
import { decoded } from './decode.js';
import { headingOf } from './header.js';
import type { Fields, Shape } from './schema.js';
import { faultAt, type Place, type Source, sourceOfValue, textOf, Unreadable, visible } from './source.js';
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
const selfAndAbove = (path: Path) =>
  Array.from({ length: path.length + 1 }, (_, cut) => path.slice(0, path.length - cut).join('/'));

/** A built-in value has no line, so another culprit's is given, or else that of what holds it. */
function placeOf({ path, also = [] }: Finding, { places }: Workings): Place {
  const [own = '', ...above] = selfAndAbove(path);
  const keys = [own, ...also.map((other) => other.join('/')), ...above];
  return keys.map((key) => places.get(key)).find((place) => place !== undefined) ?? { pointer: '' };
}

function findingsIn({ ruleset, pack }: Rules, work: Workings): Finding[] {
  const blanks = new Set(work.flaws.map((path) => path.join('/')));
  const holdingBlanks = new Set(work.flaws.flatMap(selfAndAbove));
  const isBlank = (path: Path) => blanks.size > 0 && selfAndAbove(path).some((key) => blanks.has(key));
  const isSound = (path: Path) => blanks.size === 0 || !(holdingBlanks.has(path.join('/')) || isBlank(path));
  return [...ruleset.packRules.findings(pack, isSound)].filter(({ path }) => !isBlank(path));
}

/** A pack that was read from a server carries its card texts, and is not warned about those that still hold. */
function ignoredTexts({ ruleset, pack }: Rules, { ignored }: Workings): PackFault[] {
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

/** What an alias repeats is reported once. */
function inOrder(faults: PackFault[]): PackFault[] {
  const once = new Map(faults.map((fault) => [`${fault.line ?? fault.pointer} ${fault.detail}`, fault]));
  return [...once.values()].sort((left, right) => (left.line ?? 0) - (right.line ?? 0));
}

function verdictOf(rules: Rules | undefined, found: PackFault[], warnings: PackFault[]): Verdict {
  const faults = inOrder(found);
  return {
    ...(rules && faults.length === 0 && { rules }),
    faults: faults.slice(0, PACK_LIMITS.faults),
    faultCount: faults.length,
    warnings: inOrder(warnings).slice(0, PACK_LIMITS.faults),
  };
}

function judge(source: Source, wanted: Ruleset | undefined, cautions: PackFault[]): Verdict {
  const { ruleset, isExtension, contents } = headingOf(source, wanted);
  const { pack, work } = assemble(
    ruleset.schemas.pack as Shape,
    ruleset.packRules,
    contents,
    isExtension ? ruleset.pack : undefined,
  );
  const rules = { ruleset, pack };
  const findings = findingsIn(rules, work);
  const placed = (isWarning: boolean) =>
    findings
      .filter((finding) => isWarning === (finding.isWarning ?? false))
      .map((finding) => faultAt(placeOf(finding, work), visible(finding.detail), finding.fix));

  const faults = [...work.faults, ...placed(false)];
  return verdictOf(rules, faults, [
    ...cautions,
    ...placed(true),
    ...(faults.length > 0 ? [] : ignoredTexts(rules, work)),
  ]);
}

function guessedEncoding(text: string): PackFault {
  const line = text.slice(0, text.search(/\P{ASCII}/u)).split('\n').length;
  const detail = 'The file is not UTF-8 or UTF-16, so it was read as Windows-1252.';
  return faultAt({ pointer: '', line }, detail, 'If its accents look wrong, save it as UTF-8.');
}

/** `written` is the bytes of a file, YAML or JSON text, or a parsed value. With no ruleset, the pack says which. */
export function checkPack(written: unknown, ruleset?: Ruleset): Verdict {
  try {
    if (!(written instanceof Uint8Array))
      return judge(typeof written === 'string' ? sourceOfText(written) : sourceOfValue(written), ruleset, []);
    const { text, isGuess } = decoded(written);
    return judge(sourceOfText(text), ruleset, isGuess ? [guessedEncoding(text)] : []);
  } catch (error) {
    if (error instanceof Unreadable) return verdictOf(undefined, error.faults, []);
    throw error;
  }
}
