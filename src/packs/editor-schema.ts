/** The JSON Schema of a pack file, for editors: a complete pack, or the changes to the built-in one. */
import type { Ruleset } from '../domain/engine/ruleset.js';
import { type Fields, isMerged, type Schema } from './schema.js';

const REMOVE = {
  enum: [true, 'all'],
  description: '`true` takes out the built-in entry with this id. `all`, alone in an entry, takes out every one.',
};
const REMOVE_ALL = {
  type: 'object',
  properties: { remove: { const: 'all' } },
  required: ['remove'],
  additionalProperties: false,
};

const mapValues = <Value>(fields: Record<string, Value>, change: (value: Value, key: string) => object) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

export function editorSchema({ id, name, schemas, packRules }: Ruleset): object {
  const definitions: Record<string, object> = {};

  function objectOf({ properties = {}, required = [] }: Schema, isChange: boolean): Fields {
    const isOptional = (key: string) =>
      isChange || properties[key]?.default !== undefined || properties[key]?.anyOf?.some(({ type }) => type === 'null');
    const fields = mapValues(properties, (schema, key) => {
      const forms = [
        convert(schema, isChange),
        ...(packRules.gridFields.includes(key) ? [{ type: 'string', description: 'A row on each line.' }] : []),
        ...(isChange && !required.includes(key) ? [{ type: 'null', description: 'Takes it out.' }] : []),
      ];
      return forms.length > 1 ? { anyOf: forms } : (forms[0] ?? {});
    });
    if (isChange && properties.id) return { properties: { ...fields, remove: REMOVE }, required: ['id'] };
    return { properties: fields, required: required.filter((key) => !isOptional(key)) };
  }

  function convert(schema: Schema, inExtension: boolean): object {
    const { title, 'x-rule': _rule, readOnly: _readOnly, ...result } = schema as Schema & Fields;
    const isChange =
      inExtension && (schema.items ? isMerged(schema) : (schema.properties ?? schema.anyOf) !== undefined);
    if (schema.properties) Object.assign(result, objectOf(schema, isChange));
    if (schema.anyOf) Object.assign(result, { anyOf: schema.anyOf.map((member) => convert(member, isChange)) });
    if (schema.items) {
      const items = convert(schema.items, isChange);
      Object.assign(
        result,
        isChange ? { items: { anyOf: [items, REMOVE_ALL] }, minItems: undefined, maxItems: undefined } : { items },
      );
    }
    if (title === undefined) return result;
    const key = isChange ? `${title}Change` : title;
    definitions[key] = result;
    return { $ref: `#/definitions/${key}` };
  }

  const header = {
    $schema: { type: 'string' },
    ruleset: { const: id, description: 'Needed only if nothing else shows which game the pack is for.' },
    extends: { enum: [id, 'standard'], description: 'Start from the built-in pack, and give only what differs.' },
  };
  const form = (isChange: boolean) => {
    const { properties, required } = objectOf(schemas.pack as Schema, isChange);
    return {
      type: 'object',
      properties: { ...header, ...(properties as object) },
      required,
      additionalProperties: false,
    };
  };
  return JSON.parse(
    JSON.stringify({
      $schema: 'http://json-schema.org/draft-07/schema#',
      title: `A Turnkeep pack for ${name}`,
      type: 'object',
      if: { properties: { extends: true }, required: ['extends'] },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: form(true),
      else: form(false),
      definitions,
    }),
  );
}
