/** Writes a pack as commented YAML for editing. */
import { Document, isMap, isScalar, isSeq, type Node, type Pair, Scalar, type YAMLMap } from 'yaml';
import type { Rules } from '../domain/engine/kernel.js';
import { distinct } from '../domain/shared/deck.js';
import { enumValues, type Fields, type Schema } from './schema.js';

/** A list or a group of fields goes on one line if its JSON is no longer than this. */
const MAX_INLINE_LENGTH = 90;
const NAMING_FIELDS = ['format', 'id', 'kind', 'name', 'nickname'];

const commented = (text: string) => text.replace(/^/gm, ' ');

function headerComment({ ruleset: { id, name } }: Rules): string {
  return commented(
    [
      `yaml-language-server: $schema=${id}-pack.schema.json`,
      '',
      `A Turnkeep pack for ${name}.`,
      'Turnkeep is unofficial, and standIns below says which parts are its own.',
      'Check your changes with:      turnkeep pack check FILE',
      `For hints in your editor:     turnkeep pack schema ${id} > ${id}-pack.schema.json`,
      `To give only what differs, start a new file with the line "extends: ${id}".`,
    ].join('\n'),
  ).replace(/^ $/gm, '');
}

/** The fields of a value with their schemas. Identifying fields come first, and the rest are in schema order. */
function fieldsOf(value: Fields, schema: Schema): [string, Schema][] {
  const { properties = {} } =
    schema.anyOf?.find((member) => enumValues(member.properties?.kind).includes(String(value.kind))) ?? schema;
  const keys = distinct([...NAMING_FIELDS, ...Object.keys(properties)]).filter((key) => key in value);
  return keys.map((key) => [key, properties[key] ?? {}]);
}

export function packYaml(rules: Rules): string {
  const { gridFields, comments } = rules.ruleset.packRules;
  // Older YAML readers take a bare `on` or `N` for true or false.
  const document = new Document(undefined, { compat: 'yaml-1.1' });

  function nodeOf(value: unknown, schema: Schema, field: string): Node {
    if (gridFields.includes(field))
      return Object.assign(new Scalar(`${(value as string[]).join('\n')}\n`), { type: Scalar.BLOCK_LITERAL });
    if (typeof value !== 'object' || value === null) return new Scalar(value);

    const node = document.createNode(
      Array.isArray(value)
        ? value.map((item) => nodeOf(item, schema.items ?? {}, ''))
        : new Map(
            fieldsOf(value as Fields, schema).map(([key, own]) => [key, nodeOf((value as Fields)[key], own, key)]),
          ),
    );
    const json = JSON.stringify(value);
    const hasPicture = gridFields.some((name) => json.includes(`"${name}":`));
    if (isMap(node) || isSeq(node)) node.flow = json.length <= MAX_INLINE_LENGTH && !hasPicture;
    if (isSeq(node) && !node.flow && json.includes('"id":')) {
      for (const item of node.items.slice(1) as Node[]) item.spaceBefore = !(isMap(item) && item.flow);
    }
    return node;
  }

  const top = nodeOf(rules.pack, rules.ruleset.schemas.pack as Schema, '') as YAMLMap;
  for (const { key } of top.items as Pair[]) {
    const note = isScalar(key) && comments[String(key.value)];
    if (note) Object.assign(key, { spaceBefore: true, commentBefore: commented(note) });
  }
  document.contents = top;
  document.commentBefore = headerComment(rules);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
