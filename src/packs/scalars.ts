/** Parses one number, enum value or string, accepting the common ways of writing it. */
import { enumValues, type Schema } from './schema.js';
import { foldKey, quoted, suggestion } from './source.js';

/** `wrong` completes a sentence that starts with the field's name. */
export type ParsedScalar = { value: string | number } | { wrong: string; fix: string };

const WHOLE_NUMBER = /^[+-]?\d+([.,]0{1,2})?$/;
/** The count in `2 hit`, `2x hit` or `hit x2`. */
const COUNT = /^\d\d? ?[x×*]? ?| ?[x×*(]? ?\d\d?\)?$/;

/** Collapses white space, composes accents, and removes the invisible characters that pasting leaves behind. */
export function normalizeText(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

const digitsOf = (text: string) => text.normalize('NFKC').replace(/^[−–]/, '-');

export const isWholeNumber = (text: string): boolean => WHOLE_NUMBER.test(digitsOf(normalizeText(text)));

function parseNumber(text: string, schema: Schema): ParsedScalar {
  const { minimum = Number(schema.const), maximum = Number(schema.const) } = schema;
  const fix = minimum === maximum ? `Write ${minimum}.` : `Use a whole number from ${minimum} to ${maximum}.`;
  const digits = digitsOf(text);
  if (!WHOLE_NUMBER.test(digits)) return { wrong: `is ${quoted(text)}, which is not a whole number`, fix };
  // Adding 0 turns -0 into 0.
  const value = Number.parseInt(digits, 10) + 0;
  if (value >= minimum && value <= maximum) return { value };
  return { wrong: `is ${quoted(text)}, which is too ${value < minimum ? 'low' : 'high'}`, fix };
}

export function parseEnum(text: string, words: string[]): ParsedScalar {
  const value = words.find((word) => foldKey(word) === foldKey(normalizeText(text)));
  if (value) return { value };
  const uncounted = foldKey(text.replace(COUNT, ''));
  const repeated = words.find((word) => word === uncounted);
  const fix = repeated ? `Write \`${repeated}\` once for each, with no number.` : suggestion(text, words);
  return { wrong: `is ${quoted(text)}, which is not known`, fix };
}

/** `value` is `typed` in its stored spelling. A message quotes what was typed. */
function parseString(
  value: string,
  typed: string,
  { minLength = 0, maxLength = 0, pattern = '', 'x-rule': rule }: Schema,
): ParsedScalar {
  const { length } = [...value];
  if (length < minLength) return { wrong: 'is empty', fix: 'Fill it in.' };
  if (/\p{Surrogate}|\ufffd/u.test(value))
    return { wrong: 'holds a broken character', fix: 'Type it again, and save the file as UTF-8.' };
  if (!new RegExp(pattern, 'u').test(value)) return { wrong: `is ${quoted(typed)}`, fix: `It ${rule}.` };
  return length > maxLength ? { wrong: `is ${length} characters long`, fix: `Shorten it to ${maxLength}.` } : { value };
}

export function parseScalar(written: string, schema: Schema, spelling = (text: string) => text): ParsedScalar {
  const text = normalizeText(written);
  if (schema.type !== 'string') return parseNumber(text, schema);
  return enumValues(schema).length > 0
    ? parseEnum(text, enumValues(schema))
    : parseString(spelling(text), text, schema);
}
