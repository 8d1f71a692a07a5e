/** The bounded pieces that every game's pack schema is made of. */
import { type TSchema, Type } from 'typebox';

export const MAX_LENGTH = { id: 48, shortId: 20, name: 40, nickname: 24, note: 300 };
const MAX_EFFECTS = 4;

export function between(minimum: number, maximum: number, description?: string) {
  return Type.Integer({ minimum, maximum, ...(description && { description }) });
}

export function listOf<Item extends TSchema>(item: Item, minItems: number, maxItems: number, options: object = {}) {
  return Type.Array(item, { minItems, maxItems, ...options });
}

export function effectList<Effect extends TSchema>(effect: Effect) {
  return listOf(effect, 0, MAX_EFFECTS, { description: 'Resolved in order. An effect that cannot apply is skipped.' });
}

/** `x-rule` is the error message for when the pattern does not match. */
export function patternString(maxLength: number, pattern: string, rule: string, options: object = {}) {
  return Type.String({ minLength: 1, maxLength, pattern, 'x-rule': rule, ...options });
}

function plainText(maxLength: number, options: object = {}) {
  const pattern = '^[^\\u0000-\\u001f\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u2069]*$';
  return patternString(maxLength, pattern, 'must be text with no control characters', options);
}

function idOfLength(maxLength: number) {
  return patternString(
    maxLength,
    '^[a-z0-9]+(-[a-z0-9]+)*$',
    'must be the letters a to z and digits, with single hyphens',
  );
}

export const Id = idOfLength(MAX_LENGTH.id);
/** For an id that is typed beside other words in a command. */
export const ShortId = idOfLength(MAX_LENGTH.shortId);
export const Name = plainText(MAX_LENGTH.name);
export const Nickname = plainText(MAX_LENGTH.nickname, { description: 'The name that players type in commands.' });

export const CardText = Type.Optional(
  Type.String({
    readOnly: true,
    description: 'Generated from the other fields when a pack is returned. Never stored.',
  }),
);

export const packHeading = {
  format: Type.Literal(1, { default: 1 }),
  name: Name,
  standIns: plainText(MAX_LENGTH.note, {
    minLength: 0,
    default: '',
    description: 'Says which parts of the pack differ from the published game.',
  }),
};

/** `Épée of Doom` and `epee_of_doom` are both `epee-of-doom`. */
export function idSpelling(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[\s_–—]+/g, '-');
}

export const commonSpellings = { id: idSpelling, nickname: (text: string) => text.toLowerCase() };
