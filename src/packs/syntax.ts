/** Turns the YAML parser's errors into faults that name the typing mistake, on the line where it was made. */
import type { LineCounter, YAMLError } from 'yaml';
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import { countOf } from '../domain/shared/deck.js';
import { escapeControls, faultAt } from './source.js';

/** Longer lines, such as a whole JSON file, are not searched for mistakes. */
const MAX_LINE_LENGTH = 400;
/** How far above the parser's error a mistake is looked for. */
const MAX_LINES_BACK = 30;

type Mistake = [pattern: RegExp, cause: string, fix: string];

const withoutQuoted = (line: string) => line.replace(/"[^"]*"|(?<!\w)'[^']*'/g, '""');
const withoutComment = (line: string) => withoutQuoted(line).replace(/(^|\s)#.*/, '');

function openBrackets(text: string): number {
  const count = (marks: string) => [...marks].reduce((total, mark) => total + countOf([...text], mark), 0);
  return count('[{') - count(']}');
}

const hidesBracket = (line: string) =>
  line.includes('#') && openBrackets(withoutComment(line)) > 0 && openBrackets(withoutQuoted(line)) === 0;

const OPEN_QUOTE = /(^\s*-|:)\s+("[^"]*|'[^']*)$/;

/** Mistakes on the line of the parser's error. The first match is used. */
const MISTAKES: Mistake[] = [
  [/[“”„]|[:,[-]\s*‘/, 'the line has curly quotes', 'Replace the curly quotes with straight ones.'],
  [/\s\/\/|\/\*/, 'comments do not start with a slash', 'Start a comment with `#`.'],
  [
    /^\s*([*•–—]|\d+[.)])\s/,
    'the entry starts with a bullet or a number',
    'Start each entry with a hyphen and a space.',
  ],
  [/^\s*-[\p{L}{]/u, 'there is no space after the `-`', 'Put a space there.'],
  [/^[\s-]*\w+:[^\s/]/, 'there is no space after the colon', 'Put a space there.'],
  [/^[\s-]*\w+\s*[=;：]/, 'the field has no colon', 'Write it as `field: value`.'],
  [/^\s*[a-zA-Z]+( +[^:#]*)?$/, 'the field has no colon', 'Write it as `field: value`.'],
  [/[:,[-]\s*[@`%#]\S|[:,[-]\s*@/, 'a value starts with a mark that YAML reserves', 'Put the text in quotes.'],
  [
    /^[\s-]*\w+: +- /,
    'a list starts on the line of its field',
    'Move the `-` to a line of its own below, or use `[a, b]`.',
  ],
  [/^[\s-]*\w+: +\{.*\},\s*\{/, 'a list has no square brackets', 'Put `[` and `]` around it.'],
  [/^[\s-]*\w+: +("[^"]*", *)+"/, 'a list has no square brackets', 'Put `[` and `]` around it.'],
  [/^\s*- +\{.*\},\s*$/, 'a comma follows the entry', 'Remove it: entries that start with `-` need none.'],
  [
    /^[\s-]*\w+: +(\[[^\]]*\]|"[^"]*"|'[^']*'|[>|]) *\p{L}/u,
    'a text starts with a mark that YAML reserves',
    'Put the whole text in quotes of a kind that it does not contain.',
  ],
  [
    /^[^"'{]*: +[^\s"'{[][^{#]*:( |$)/,
    'a value contains a colon',
    'Put text that contains a colon in quotes. Put fields in braces, or each on a line of its own.',
  ],
];

const INDENTATION_CODES = ['BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY', 'MULTILINE_IMPLICIT_KEY'];

const faultOn = (line: number, cause: string, fix: string) =>
  faultAt({ pointer: '', line }, `This is not valid YAML or JSON: ${cause}.`, fix);

/** The last line up to `line` that opens a bracket which is still open there. */
function unclosedBracketLine(textLines: string[], line: number): number | undefined {
  let open = 0;
  for (let number = line; number > Math.max(0, line - MAX_LINES_BACK); number--) {
    open += openBrackets(withoutComment(textLines[number - 1] ?? ''));
    if (open > 0) return number;
  }
  return undefined;
}

/** A mistake after which the parser's other errors mean nothing. */
function earlierMistake({ message }: YAMLError, line: number, textLines: string[]): PackFault | undefined {
  // The parser may blame the line above a tab.
  const tabLine = [line, line + 1].find((number) => /^ *\t\s*[^\s#]/.test(textLines[number - 1] ?? ''));
  if (tabLine)
    return faultOn(tabLine, 'the line is indented with a tab', 'Indent with spaces, here and on every other line.');
  const linesSoFar = textLines.slice(0, line);
  const quoteLine = /quote/.test(message) ? linesSoFar.findIndex((text) => OPEN_QUOTE.test(text)) + 1 : 0;
  if (quoteLine > 0) {
    const fix = 'Close it. If it is part of the text, put the whole text in the other kind of quotes.';
    return faultOn(quoteLine, 'a quote is not closed', fix);
  }
  const commentLine = linesSoFar.findIndex(hidesBracket) + 1;
  if (commentLine > 0) {
    const cause = '`#` starts a comment, which hides the closing bracket';
    return faultOn(commentLine, cause, 'Put the text that has the `#` in quotes.');
  }
  const opened = /end with a [\]}]/.test(message) && unclosedBracketLine(textLines, line);
  if (!opened) return undefined;
  return faultOn(opened, 'a bracket on this line is not closed', 'Close it, or indent the lines that are inside it.');
}

function faultFor({ message, code }: YAMLError, line: number, textLines: string[]): PackFault {
  const [text = '', next = ''] = textLines.slice(line - 1, line + 1);
  const above = textLines[line - 2] ?? '';
  if (/^[\s-]*\w+: +[^"'\s].* #\S/.test(above) && /^\s+[^:]+$/.test(text))
    return faultOn(line - 1, '`#` starts a comment in the middle of a text', 'Put the whole text in quotes.');
  const mistake = MISTAKES.find(([pattern]) => pattern.test(text));
  if (mistake) return faultOn(line, mistake[1], mistake[2]);

  const keyColumn = (other: string) => other.search(/[^\s-]/);
  // The parser takes a field that is indented too far for the rest of the value above, and blames that line.
  if (code.endsWith('IMPLICIT_KEY') && /: +\S/.test(text) && keyColumn(next) > keyColumn(text))
    return faultOn(line + 1, 'this line is indented further than the field above it', 'Line the two up.');
  if (INDENTATION_CODES.includes(code) || /same column|without - indicator/.test(message))
    return faultOn(
      line,
      'this line is not level with those that it belongs with',
      'Line up the fields of one entry, and the `-` of the entries of one list.',
    );
  if (line > 1 && keyColumn(text) === 0 && /^ +\w/.test(textLines.find((other) => /^\s*[^\s#]/.test(other)) ?? ''))
    return faultOn(line, 'the first field of the file is indented, and this one is not', 'Line the two up.');
  const fix = 'Check the indentation, quotes, commas and brackets here and just above.';
  return faultOn(line, escapeControls(message.slice(0, 200)), fix);
}

export function syntaxFaults(errors: YAMLError[], text: string, lines: LineCounter): PackFault[] {
  const textLines = text.split('\n').map((line) => (line.length > MAX_LINE_LENGTH ? '' : line));
  const lineOf = ({ pos }: YAMLError) => lines.linePos(pos[0]).line;
  const [first] = errors;
  const earlier = first && earlierMistake(first, lineOf(first), textLines);
  if (earlier) return [earlier];

  // After one error, the parser reports every later token as unexpected.
  const causes = errors.filter(({ code }, index) => index === 0 || code !== 'UNEXPECTED_TOKEN');
  const faults = causes.slice(0, PACK_LIMITS.faults).map((error) => faultFor(error, lineOf(error), textLines));
  return faults.filter(({ line }, index) => line !== faults[index - 1]?.line);
}
