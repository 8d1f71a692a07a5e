/** Small TypeBox builders that keep every schema in the contract consistent. */
import { type TObjectOptions, type TProperties, type TSchema, Type } from 'typebox';

/** An object that refuses unknown fields. A `title` makes it a named schema in the contract. */
export function strictObject<Fields extends TProperties>(fields: Fields, options: TObjectOptions = {}) {
  return Type.Object(fields, { additionalProperties: false, ...options });
}

export function nullable<Schema extends TSchema>(schema: Schema, description?: string) {
  return Type.Union([schema, Type.Null()], description ? { description } : {});
}

export function stringEnum<const Words extends string[]>(
  words: readonly [...Words],
  options: { title?: string; description?: string; default?: Words[number] } = {},
) {
  return Type.Unsafe<Words[number]>({ type: 'string', enum: [...words], ...options });
}

/** One member of a union discriminated by `type`: an action or the data of an event. */
export function tagged<const Tag extends string, Fields extends TProperties>(
  type: Tag,
  description: string,
  fields: Fields,
) {
  return strictObject(
    { type: Type.Literal(type, { description: 'Names its kind, which decides its other fields.' }), ...fields },
    { description },
  );
}

/** One member of a union in a pack, discriminated by `kind`. */
export function ofKind<const Kind extends string, Fields extends TProperties>(kind: Kind, fields: Fields) {
  return strictObject({ kind: Type.Literal(kind), ...fields });
}

export const SeatNumber = Type.Integer({ minimum: 0, description: 'A seat, counted from 0.' });
export const Count = Type.Integer({ minimum: 0 });

export const countField = (description: string) => Type.Integer({ minimum: 0, description });
