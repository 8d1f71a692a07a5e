import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import document from '../../openapi/openapi.json' with { type: 'json' };
import { catalog } from '../../src/domain/catalog.js';

const { schemas } = document.components;
const resolved = (schema) => (schema.$ref ? schemas[schema.$ref.split('/').at(-1)] : schema);

/** Every property at any depth, by path. A tag such as `type` has one value, and its object's description covers it. */
function fieldsOf(schema, path, found = new Map()) {
  const { properties = {}, items, additionalProperties, oneOf = [], anyOf = [], title } = resolved(schema);
  const here = title ?? path;
  for (const [name, field] of Object.entries(properties)) {
    if (found.has(`${here}.${name}`) || 'const' in field || field.enum?.length === 1) continue;
    found.set(`${here}.${name}`, field.description ?? resolved(field).description);
    fieldsOf(field, `${here}.${name}`, found);
  }
  for (const inner of [items, additionalProperties, ...oneOf, ...anyOf])
    if (typeof inner === 'object') fieldsOf(inner, here, found);
  return found;
}

it.each(['View', 'Event'])('describes every field of every %s', (name) => {
  const fields = [...fieldsOf(schemas[name], name)];

  expect(fields.length).toBeGreaterThan(100);
  expect(fields.filter(([, description]) => !description).map(([path]) => path)).toEqual([]);
});

describe('a generated validator, which takes the first member of a union that fits', () => {
  /** As zod's objects do, it drops unknown fields and fills in defaults. */
  function parse(value) {
    const ajv = new Ajv({ strict: false, removeAdditional: 'all', useDefaults: true });
    for (const member of schemas.Options.anyOf) {
      const copy = structuredClone(value);
      if (ajv.validate({ ...resolved(member), components: document.components }, copy)) return copy;
    }
    return undefined;
  }

  it.each([...catalog.map(({ defaults }) => defaults), { difficulty: 'hard' }, { turnLimit: 9 }, {}])(
    'leaves the options %j as they are',
    (options) => expect(parse(options)).toEqual(options),
  );
});
