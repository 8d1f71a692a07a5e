/** Parses one number, enum value or string, accepting the common ways of writing it. */
import { enumValues, type Schema } from './schema.js';
import { foldKey, quoted, suggestion } from './source.js';

/** `wrong` completes a sentence that starts with the field's name. */
export type ParsedScalar = { value: string | number } | { wrong: string; fix: string };

const WHOLE_NUMBER = /^[+-]?\d+([.,]0{1,2})?$/;

/** Collapses white space, composes accents, and removes the invisible characters that pasting leaves behind. */
export function normalizeText(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

function parseNumber(text: string, schema: Schema): ParsedScalar {
  const { minimum = Number(schema.const), maximum = Number(schema.const) } = schema;
  const fix = minimum === maximum ? `Write ${minimum}.` : `Use a whole number from ${minimum} to ${maximum}.`;
  const digits = text.normalize('NFKC').replace(/^[−–]/, '-');
  if (!WHOLE_NUMBER.test(digits)) return { wrong: `is ${quoted(text)}, which is not a whole number`, fix };
  // Adding 0 turns -0 into 0.
  const value = Number.parseInt(digits, 10) + 0;
  if (value >= minimum && value <= maximum) return { value };
  return { wrong: `is ${quoted(text)}, which is too ${value < minimum ? 'low' : 'high'}`, fix };
}

export function parseEnum(text: string, words: string[]): ParsedScalar {
  const value = words.find((word) => foldKey(word) === foldKey(normalizeText(text)));
  return value ? { value } : { wrong: `is ${quoted(text)}, which is not known`, fix: suggestion(text, words) };
}

function parseString(
  value: string,
  { minLength = 0, maxLength = 0, pattern = '', 'x-rule': rule }: Schema,
): ParsedScalar {
  const { length } = [...value];
  if (length < minLength) return { wrong: 'is empty', fix: 'Fill it in.' };
  if (length > maxLength) return { wrong: `is ${length} characters long`, fix: `Shorten it to ${maxLength}.` };
  if (/\p{Surrogate}|\ufffd/u.test(value))
    return { wrong: 'holds a broken character', fix: 'Type it again, and save the file as UTF-8.' };
  return new RegExp(pattern, 'u').test(value) ? { value } : { wrong: `is ${quoted(value)}`, fix: `It ${rule}.` };
}

export function parseScalar(written: string, schema: Schema, spelling = (text: string) => text): ParsedScalar {
  const text = normalizeText(written);
  if (schema.type !== 'string') return parseNumber(text, schema);
  return enumValues(schema).length > 0 ? parseEnum(text, enumValues(schema)) : parseString(spelling(text), schema);
}
