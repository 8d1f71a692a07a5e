/** The part of JSON Schema that pack schemas use, and functions that inspect it. */

export interface Schema {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'null';
  title?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: string[];
  const?: string | number;
  default?: unknown;
  readOnly?: boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  'x-rule'?: string;
}

export type Fields = Record<string, unknown>;

/** For a nullable schema, its non-null member. */
export function nonNullSchema({ anyOf }: Schema): Schema | undefined {
  return anyOf?.some(({ type }) => type === 'null') ? anyOf.find(({ type }) => type !== 'null') : undefined;
}

export function enumValues(schema: Schema | undefined): string[] {
  return schema?.enum ?? (typeof schema?.const === 'string' ? [schema.const] : []);
}

/** The kinds of a union that is discriminated by `kind`, or of one of its members. */
export function kindsOf(schema: Schema): string[] {
  return schema.anyOf?.flatMap(kindsOf) ?? enumValues(schema.properties?.kind);
}

/** The fields that an author must give: those that are required, and neither nullable nor given a default. */
export function neededFields({ properties = {}, required = [] }: Schema): string[] {
  return required.filter((name) => properties[name]?.default === undefined && !nonNullSchema(properties[name] ?? {}));
}

/** The schema of a list's innermost entries. Any other schema is returned as it is. */
export const entrySchema = (schema: Schema): Schema => (schema.items ? entrySchema(schema.items) : schema);

/** The fields of an object, of a list's entries, or of all the members of a union. */
export function fieldsUnder(schema: Schema): [name: string, schema: Schema][] {
  const { anyOf, properties = {} } = entrySchema(schema);
  return anyOf?.flatMap(fieldsUnder) ?? Object.entries(properties);
}

/** Whether a list's entries have ids, or are lists of such. Those lists are merged, and all others are replaced. */
export function isMerged({ items }: Schema): boolean {
  return items !== undefined && (items.properties?.id !== undefined || isMerged(items));
}

/** A value of the right type, which replaces an invalid one so that the rest of the pack can still be checked. */
export function placeholderFor(schema: Schema): unknown {
  const { anyOf, type, properties = {}, required = [] } = schema;
  if (anyOf?.[0]) return nonNullSchema(schema) ? null : placeholderFor(anyOf[0]);
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, placeholderFor(properties[key] ?? {})]));
  if (type === 'array') return [];
  return schema.const ?? schema.enum?.[0] ?? schema.minimum ?? '?';
}
