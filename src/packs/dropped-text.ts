/** Handles an unquoted text that YAML has shortened, such as `name: Box #2`, where ` #` starts a comment. */
import { normalizeText, parseScalar } from './scalars.js';
import { enumValues, type Schema } from './schema.js';
import { nameOf, type Slot } from './slot.js';
import { faultAt, quoted, type TextSource } from './source.js';

/** `Box #2`. A comment hardly ever starts this way. */
const NUMBERED = /^ #\d/;
/** `Box # 2` and `Box   #2`. */
const ONLY_A_NUMBER = /^\s+#\s*\d+\s*$/;
/** `The #one`, but also a comment typed without its space. */
const UNSPACED = /^ #[^\s#]/;
/** An ordinary comment that follows the text, as in `Box #2 # the blue one`. */
const LATER_COMMENT = /\s#(\s.*)?$/;

const QUOTE_OR_SPACE = 'Put the whole text in quotes. If it is a comment, write it as `# words`.';

/**
 * The text to store. A `#` directly before a digit is kept, if the field can hold the result. Where a comment is just as
 * likely, YAML's reading stands, so that the pack keeps its id. Both get a warning.
 */
export function intendedText(source: TextSource, schema: Schema, slot: Slot): string {
  const { text, dropped: { prefix, comment = '' } = {} } = source;
  if (schema.type !== 'string' || enumValues(schema).length > 0) return text;
  const { rules, warnings, likelyCauses } = slot.context;
  const readAs = (value: string) => `${nameOf(slot)} is read as ${quoted(normalizeText(value))}`;

  if (prefix) {
    const detail = `${readAs(text)}, because ${quoted(prefix)} is YAML syntax.`;
    warnings.push(faultAt(source, detail, 'Put the whole text in quotes.'));
  }
  const cut = `${readAs(text)}, because ${quoted(comment.trim())} is a comment.`;
  // A field that is normalised, such as an id, cannot hold a `#` even in quotes.
  if (rules.spellings[slot.field]) {
    if (['id', 'nickname'].includes(slot.field) && NUMBERED.test(comment) && ONLY_A_NUMBER.test(comment))
      likelyCauses.push(faultAt(source, cut, 'Leave out the `#`.'));
    return text;
  }

  const whole = text + comment.replace(LATER_COMMENT, '');
  if (NUMBERED.test(comment) && 'value' in parseScalar(whole, schema)) {
    warnings.push(faultAt(source, `${readAs(whole)}, although \`#\` usually starts a comment.`, QUOTE_OR_SPACE));
    return whole;
  }
  if (UNSPACED.test(comment) || ONLY_A_NUMBER.test(comment)) warnings.push(faultAt(source, cut, QUOTE_OR_SPACE));
  return text;
}
