/** The JSON Schema of a pack file, for editors: a complete pack, or the changes to the built-in one. */
import type { Ruleset } from '../domain/engine/ruleset.js';
import { type Fields, isMerged, type Shape } from './schema.js';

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

const mapped = <Value>(fields: Record<string, Value>, change: (value: Value, key: string) => object) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

export function editorSchema({ id, name, schemas, packRules }: Ruleset): object {
  const definitions: Record<string, object> = {};

  function objectOf({ properties = {}, required = [] }: Shape, isChange: boolean): Fields {
    const mayLack = (key: string) =>
      isChange || properties[key]?.default !== undefined || properties[key]?.anyOf?.some(({ type }) => type === 'null');
    const fields = mapped(properties, (shape, key) => {
      const forms = [
        converted(shape, isChange),
        ...(packRules.pictures.includes(key) ? [{ type: 'string', description: 'A row on each line.' }] : []),
        ...(isChange && !required.includes(key) ? [{ type: 'null', description: 'Takes it out.' }] : []),
      ];
      return forms.length > 1 ? { anyOf: forms } : (forms[0] ?? {});
    });
    if (isChange && properties.id) return { properties: { ...fields, remove: REMOVE }, required: ['id'] };
    return { properties: fields, required: required.filter((key) => !mayLack(key)) };
  }

  function converted(shape: Shape, inExtension: boolean): object {
    const { title, 'x-rule': _rule, readOnly: _readOnly, ...schema } = shape as Shape & Fields;
    const isChange = inExtension && (shape.items ? isMerged(shape) : (shape.properties ?? shape.anyOf) !== undefined);
    if (shape.properties) Object.assign(schema, objectOf(shape, isChange));
    if (shape.anyOf) Object.assign(schema, { anyOf: shape.anyOf.map((member) => converted(member, isChange)) });
    if (shape.items) {
      const items = converted(shape.items, isChange);
      Object.assign(
        schema,
        isChange ? { items: { anyOf: [items, REMOVE_ALL] }, minItems: undefined, maxItems: undefined } : { items },
      );
    }
    if (title === undefined) return schema;
    const key = isChange ? `${title}Change` : title;
    definitions[key] = schema;
    return { $ref: `#/definitions/${key}` };
  }

  const heading = {
    $schema: { type: 'string' },
    ruleset: { const: id, description: 'Needed only if nothing else shows which game the pack is for.' },
    extends: { enum: [id, 'standard'], description: 'Start from the built-in pack, and give only what differs.' },
  };
  const form = (isChange: boolean) => {
    const { properties, required } = objectOf(schemas.pack as Shape, isChange);
    return {
      type: 'object',
      properties: { ...heading, ...(properties as object) },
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
