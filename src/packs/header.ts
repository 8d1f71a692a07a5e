/** What a pack says about itself before its contents: which game it is for, and whether it extends the built-in pack. */
import { catalog } from '../domain/catalog.js';
import { builtInPackId } from '../domain/engine/pack-id.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
import { leaders } from '../domain/shared/ranking.js';
import type { Shape } from './schema.js';
import {
  fieldIn,
  folded,
  nearest,
  quoted,
  type Source,
  suggestion,
  textOf,
  unreadable,
  withoutFields,
} from './source.js';

export interface Heading {
  ruleset: Ruleset;
  isExtension: boolean;
  contents: Source;
}

const ids = catalog.map(({ id }) => id);
const fieldsOf = ({ schemas }: Ruleset) => Object.keys((schemas.pack as Shape).properties ?? {});

function rulesetNamed(field: Source): Ruleset {
  const name = textOf(field) ?? '';
  const found = catalog.find(({ id }) => id === folded(name));
  if (!found) throw unreadable(field, `There is no ruleset ${quoted(name)}.`, suggestion(name, ids));
  return found;
}

/** A built-in pack goes by its ruleset's id, by its own id, or by its name, which several may share. */
function rulesetsExtended(field: Source): Ruleset[] {
  const name = textOf(field) ?? '';
  const found = catalog.filter((ruleset) =>
    [ruleset.id, builtInPackId(ruleset), folded(ruleset.pack.name)].includes(folded(name)),
  );
  if (found.length === 0)
    throw unreadable(field, `There is no built-in pack ${quoted(name)} to extend.`, suggestion(name, ids));
  return found;
}

function byFields(source: Source, candidates: Ruleset[]): Ruleset[] {
  return leaders(candidates, (ruleset) => fieldsOf(ruleset).filter((name) => fieldIn(source, name)).length);
}

/** A slip in the key `extends` would otherwise be reported as a pack that lacks nearly everything. */
function refuseMistypedExtends(source: Source): void {
  const slip = source.kind === 'fields' && source.fields.find(([key]) => nearest(key, ['extends']));
  if (slip) throw unreadable(slip[1], `${quoted(slip[0])} is not a field of the pack.`, 'Did you mean `extends`?');
}

/** The file may also be a request's body or a reply, with the pack under `pack`. */
export function headingOf(file: Source, wanted: Ruleset | undefined): Heading {
  const inner = fieldIn(file, 'pack');
  const source = inner?.kind === 'fields' ? inner : file;
  if (source.kind !== 'fields') {
    const detail =
      source.kind === 'nothing'
        ? 'The pack is empty.'
        : `The pack is ${source.kind === 'list' ? 'a list' : 'only a text'}, with no fields.`;
    throw unreadable(
      source,
      detail,
      `Start from \`turnkeep pack export\`, or with a line such as \`extends: ${wanted?.id ?? ids[0]}\`.`,
    );
  }

  const [named, extended] = [fieldIn(source, 'ruleset') ?? fieldIn(file, 'ruleset'), fieldIn(source, 'extends')];
  if (!extended) refuseMistypedExtends(source);
  const bases = extended ? rulesetsExtended(extended) : catalog;
  const declared = named && rulesetNamed(named);
  if (declared && extended && !bases.includes(declared))
    throw unreadable(
      extended,
      `A pack for ${declared.id} cannot extend that of another game.`,
      `Write \`extends: ${declared.id}\`.`,
    );

  const likely = declared ? [declared] : byFields(source, bases);
  const ruleset = wanted ?? (likely.length === 1 ? likely[0] : undefined);
  if (!ruleset)
    throw unreadable(
      source,
      'Nothing in the pack says which game it is for.',
      `Add \`ruleset:\` with one of: ${ids.join(', ')}.`,
    );
  if (!likely.includes(ruleset)) {
    const detail = `This pack is for ${likely[0]?.id}, not for ${ruleset.id}.`;
    throw unreadable(named ?? extended ?? source, detail, `Use it with ${likely[0]?.id}.`);
  }
  return {
    ruleset,
    isExtension: extended !== undefined,
    contents: withoutFields(source, 'ruleset', 'extends', '$schema'),
  };
}
