/** Moves every titled schema of an OpenAPI document into its components, leaving references behind. */
import { isDeepStrictEqual } from 'node:util';
import { concreteSchemas } from '../../contract/per-ruleset.js';

type Json = Record<string, unknown>;
interface UnionMember {
  title: string;
  properties: Record<string, { const?: string; enum?: string[] }>;
}

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;
const referenceTo = (title: string) => `#/components/schemas/${title}`;

/** Code generators need an explicit mapping from each discriminator value to its schema. */
function withDiscriminatorMapping(schema: Json): Json {
  if (!isObject(schema.discriminator)) return schema;
  const propertyName = String(schema.discriminator.propertyName);
  const mapping = (schema.oneOf as UnionMember[]).map(({ title, properties }) => {
    const tag = properties[propertyName];
    return [tag?.const ?? tag?.enum?.[0], referenceTo(title)];
  });
  return { ...schema, discriminator: { propertyName, mapping: Object.fromEntries(mapping) } };
}

/** The titles of the named schemas that `node` refers to, directly or through others. */
function titlesUsedBy(node: unknown, schemas: Map<string, Json>): string[] {
  if (!isObject(node)) return [];
  if (typeof node.$ref !== 'string') return Object.values(node).flatMap((value) => titlesUsedBy(value, schemas));
  const title = node.$ref.slice(referenceTo('').length);
  return [title, ...titlesUsedBy(schemas.get(title), schemas)];
}

/** Responses may gain fields in a later release, so a generated client must not reject unknown ones. */
function allowUnknownFields(schema: unknown): unknown {
  return JSON.parse(JSON.stringify(schema), (field, value) =>
    field === 'additionalProperties' && value === false ? undefined : value,
  );
}

export function nameSchemas(paths: object, webhooks: object, examples: Record<string, object>) {
  const schemas = new Map<string, Json>();

  function walkFields(node: Json): Json {
    const isData = (field: string) => field === 'example' || field === 'examples';
    return Object.fromEntries(
      Object.entries(node).map(([field, value]) => [field, isData(field) ? value : walk(value)]),
    );
  }

  function walk(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(walk);
    if (!isObject(node)) return node;
    const { title } = node;
    if (typeof title !== 'string') return walkFields(node);

    const named = walkFields(withDiscriminatorMapping({ ...(concreteSchemas[title] ?? node) }));
    const known = schemas.get(title) ?? named;
    // @fastify/swagger moves the description or examples out of a schema that is used as a parameter or a body.
    const merged = { ...named, ...known };
    if (!isDeepStrictEqual(merged, { ...known, ...named })) throw new Error(`Two schemas are titled ${title}`);
    schemas.set(title, merged);
    return { $ref: referenceTo(title) };
  }

  const pathsWithRefs = walk(paths) as Record<string, Record<string, Json>>;
  const webhooksWithRefs = walk(webhooks);
  const bodies = Object.values(pathsWithRefs).flatMap((operations) =>
    Object.values(operations).map(({ requestBody }) => requestBody),
  );
  const inRequests = titlesUsedBy(bodies, schemas);
  const sorted = [...schemas.keys()].sort().map((title) => {
    const example = examples[title];
    const schema = { ...schemas.get(title), ...(example && { examples: [example] }) };
    return [title, inRequests.includes(title) ? schema : allowUnknownFields(schema)];
  });
  return { paths: pathsWithRefs, webhooks: webhooksWithRefs, schemas: Object.fromEntries(sorted) };
}
