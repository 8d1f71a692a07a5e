/** Reads a pack's header fields: which game it is for, and whether it extends the built-in pack. */
import { catalog } from '../domain/catalog.js';
import { builtInPackId } from '../domain/engine/pack-id.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { listed } from '../domain/shared/phrases.js';
import { leaders } from '../domain/shared/ranking.js';
import { neededFields, type Schema } from './schema.js';
import { codeWords } from './slot.js';
import { closestWord, fatalError, fieldIn, foldKey, quoted, type Source, suggestion, withoutFields } from './source.js';

export interface Header {
  ruleset: Ruleset;
  isExtension: boolean;
  contents: Source;
}

const ids = catalog.map(({ id }) => id);
const fieldsOf = ({ schemas }: Ruleset) => Object.keys((schemas.pack as Schema).properties ?? {});

/** A game can be named by its id, or by its title with or without the subtitle: `Escape!`, `Shuffle Dungeons`. */
function isNamed({ id, name }: Ruleset, typed: string): boolean {
  const lettersOf = (text: string) => foldKey(text).replaceAll('!', '');
  return [id, name].map(lettersOf).includes(lettersOf(typed));
}

function nameIn(field: Source, key: string): string {
  if (field.kind === 'text') return field.text;
  throw fatalError(field, `\`${key}\` does not name one game.`, `Write one of these after it: ${ids.join(', ')}.`);
}

function rulesetNamed(field: Source): Ruleset {
  const name = nameIn(field, 'ruleset');
  const found = catalog.find((ruleset) => isNamed(ruleset, name));
  if (!found) throw fatalError(field, `There is no ruleset ${quoted(name)}.`, suggestion(name, ids));
  return found;
}

/** A built-in pack can be named by its ruleset's id, its own id in any release, or its name, which several packs may share. */
function rulesetsExtended(field: Source): Ruleset[] {
  const name = nameIn(field, 'extends');
  const found = catalog.filter((ruleset) => {
    const packNames = [builtInPackId(ruleset), ...(ruleset.packRules.earlierIds ?? []), foldKey(ruleset.pack.name)];
    return isNamed(ruleset, name) || packNames.includes(foldKey(name));
  });
  if (found.length === 0)
    throw fatalError(field, `There is no built-in pack ${quoted(name)} to extend.`, suggestion(name, ids));
  return found;
}

function byFields(source: Source, candidates: Ruleset[]): Ruleset[] {
  return leaders(candidates, (ruleset) => fieldsOf(ruleset).filter((name) => fieldIn(source, name)).length);
}

/** A typo in the key `extends` would otherwise be reported as a pack that lacks nearly everything. */
function rejectMistypedExtends(source: Source): void {
  const typo = source.kind === 'fields' && source.fields.find(([key]) => closestWord(key, ['extends']));
  if (typo) throw fatalError(typo[1], `${quoted(typo[0])} is not a field of the pack.`, 'Did you mean `extends`?');
}

/** A file that lacks most of a pack is an extension without its first line. Its entries are not each reported as incomplete. */
function rejectMissingExtends(source: Source, { id, schemas }: Ruleset): void {
  const needed = neededFields(schemas.pack as Schema).filter((name) => name !== 'name');
  const missing = needed.filter((name) => !fieldIn(source, name));
  if (2 * missing.length <= needed.length) return;
  const detail = `The pack has no \`extends\`, so it must be complete, and it lacks ${listed(codeWords(missing))}.`;
  throw fatalError(source, detail, `To give only what differs, start the file with \`extends: ${id}\`.`);
}

/** The file may also be a request's body or a reply, with the pack under `pack`. */
export function readHeader(file: Source, wanted: Ruleset | undefined): Header {
  const inner = fieldIn(file, 'pack');
  const source = inner?.kind === 'fields' ? inner : file;
  if (source.kind === 'text' && /^\w+:\S/.test(source.text))
    throw fatalError(
      source,
      `${quoted(source.text)} is read as a text, not as a field.`,
      'Put a space after each colon.',
    );
  if (source.kind !== 'fields') {
    const detail =
      source.kind === 'nothing'
        ? 'The pack is empty.'
        : `The pack is ${source.kind === 'list' ? 'a list' : 'only a text'}, with no fields.`;
    throw fatalError(
      source,
      detail,
      `Start from \`turnkeep pack export\`, or with a line such as \`extends: ${wanted?.id ?? ids[0]}\`.`,
    );
  }

  const [named, extended] = [fieldIn(source, 'ruleset') ?? fieldIn(file, 'ruleset'), fieldIn(source, 'extends')];
  if (!extended) rejectMistypedExtends(source);
  const bases = extended ? rulesetsExtended(extended) : catalog;
  const declared = named && rulesetNamed(named);
  if (declared && extended && !bases.includes(declared))
    throw fatalError(
      extended,
      `A pack for ${declared.id} cannot extend that of another game.`,
      `Write \`extends: ${declared.id}\`.`,
    );

  const likely = declared ? [declared] : byFields(source, bases);
  const ruleset = wanted ?? (likely.length === 1 ? likely[0] : undefined);
  if (!ruleset)
    throw fatalError(
      source,
      'Nothing in the pack says which game it is for.',
      `Add \`${extended ? 'ruleset' : 'extends'}:\` with one of: ${ids.join(', ')}.`,
    );
  if (!likely.includes(ruleset)) {
    const detail = `This pack is for ${likely[0]?.id}, not for ${ruleset.id}.`;
    throw fatalError(named ?? extended ?? source, detail, `Use it with ${likely[0]?.id}.`);
  }
  if (!extended) rejectMissingExtends(source, ruleset);
  return {
    ruleset,
    isExtension: extended !== undefined,
    contents: withoutFields(source, 'ruleset', 'extends', '$schema'),
  };
}
