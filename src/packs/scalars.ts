/** Reads one number, word or text, in any of the ways that people write it. */
import { type Shape, wordsIn } from './schema.js';
import { folded, quoted, suggestion } from './source.js';

/** `wrong` follows the name of the field in a sentence. */
export type Reading = { value: string | number } | { wrong: string; fix: string };

const WHOLE_NUMBER = /^[+-]?\d+([.,]0{1,2})?$/;

/** One line, with accents composed, and without what pasting leaves behind unseen. */
export function tidied(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

function numberIn(text: string, shape: Shape): Reading {
  const { minimum = Number(shape.const), maximum = Number(shape.const) } = shape;
  const fix = minimum === maximum ? `Write ${minimum}.` : `Use a whole number from ${minimum} to ${maximum}.`;
  const digits = text.normalize('NFKC').replace(/^[−–]/, '-');
  if (!WHOLE_NUMBER.test(digits)) return { wrong: `is ${quoted(text)}, which is not a whole number`, fix };
  // Adding 0 turns -0 into 0.
  const value = Number.parseInt(digits, 10) + 0;
  if (value >= minimum && value <= maximum) return { value };
  return { wrong: `is ${quoted(text)}, which is too ${value < minimum ? 'low' : 'high'}`, fix };
}

export function wordIn(text: string, words: string[]): Reading {
  const value = words.find((word) => folded(word) === folded(tidied(text)));
  return value ? { value } : { wrong: `is ${quoted(text)}, which is not known`, fix: suggestion(text, words) };
}

function textIn(value: string, { minLength = 0, maxLength = 0, pattern = '', 'x-rule': rule }: Shape): Reading {
  const { length } = [...value];
  if (length < minLength) return { wrong: 'is empty', fix: 'Fill it in.' };
  if (length > maxLength) return { wrong: `is ${length} characters long`, fix: `Shorten it to ${maxLength}.` };
  if (/\p{Surrogate}|\ufffd/u.test(value))
    return { wrong: 'holds a broken character', fix: 'Type it again, and save the file as UTF-8.' };
  return new RegExp(pattern, 'u').test(value) ? { value } : { wrong: `is ${quoted(value)}`, fix: `It ${rule}.` };
}

export function scalarIn(written: string, shape: Shape, spelling = (text: string) => text): Reading {
  const text = tidied(written);
  if (shape.type !== 'string') return numberIn(text, shape);
  return wordsIn(shape).length > 0 ? wordIn(text, wordsIn(shape)) : textIn(spelling(text), shape);
}
