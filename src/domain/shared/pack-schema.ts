/** The bounded pieces that every game's pack schema is made of. */
import { type TSchema, Type } from 'typebox';

export const LONGEST = { id: 48, shortId: 20, name: 40, nickname: 24, note: 300 };
const MOST_EFFECTS = 4;

export function between(minimum: number, maximum: number, description?: string) {
  return Type.Integer({ minimum, maximum, ...(description && { description }) });
}

export function listOf<Item extends TSchema>(item: Item, minItems: number, maxItems: number, options: object = {}) {
  return Type.Array(item, { minItems, maxItems, ...options });
}

export function effectList<Effect extends TSchema>(effect: Effect) {
  return listOf(effect, 0, MOST_EFFECTS, { description: 'Resolved in order. One that can do nothing is skipped.' });
}

/** `x-rule` is what a refusal says when the pattern does not match. */
export function shaped(maxLength: number, pattern: string, rule: string, options: object = {}) {
  return Type.String({ minLength: 1, maxLength, pattern, 'x-rule': rule, ...options });
}

function prose(maxLength: number, options: object = {}) {
  const pattern = '^[^\\u0000-\\u001f\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u2069]*$';
  return shaped(maxLength, pattern, 'must be text with no control characters', options);
}

function idOfLength(maxLength: number) {
  return shaped(maxLength, '^[a-z0-9]+(-[a-z0-9]+)*$', 'must be the letters a to z and digits, with single hyphens');
}

export const Id = idOfLength(LONGEST.id);
/** For an id that is typed beside other words in a command. */
export const ShortId = idOfLength(LONGEST.shortId);
export const Name = prose(LONGEST.name);
export const Nickname = prose(LONGEST.nickname, { description: 'What is typed for it in a command.' });

export const CardText = Type.Optional(
  Type.String({ readOnly: true, description: 'Generated from the rest when a pack is shown; never stored.' }),
);

export const packHeading = {
  format: Type.Literal(1, { default: 1 }),
  name: Name,
  standIns: prose(LONGEST.note, {
    minLength: 0,
    default: '',
    description: 'Which parts are not those of the published game.',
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
