/** The part of JSON Schema that pack schemas use, and the questions that reading a pack asks of it. */

export interface Shape {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'null';
  title?: string;
  description?: string;
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  anyOf?: Shape[];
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

/** The other half of a shape that may be null. */
export function unlessNull({ anyOf }: Shape): Shape | undefined {
  return anyOf?.some(({ type }) => type === 'null') ? anyOf.find(({ type }) => type !== 'null') : undefined;
}

export function wordsIn(shape: Shape | undefined): string[] {
  return shape?.enum ?? (typeof shape?.const === 'string' ? [shape.const] : []);
}

/** Whether a list's entries have ids, or are lists of such. Those lists are merged, and all others are replaced. */
export function isMerged({ items }: Shape): boolean {
  return items !== undefined && (items.properties?.id !== undefined || isMerged(items));
}

/** A value of the right type, to stand in for a faulty one so that the rest can still be judged. */
export function blankOf(shape: Shape): unknown {
  const { anyOf, type, properties = {}, required = [] } = shape;
  if (anyOf?.[0]) return unlessNull(shape) ? null : blankOf(anyOf[0]);
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, blankOf(properties[key] ?? {})]));
  if (type === 'array') return [];
  return shape.const ?? shape.enum?.[0] ?? shape.minimum ?? '?';
}
