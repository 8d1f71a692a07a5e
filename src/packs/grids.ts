/**
 * Rewrites a tile or an area that was drawn without YAML's `|` as a list of quoted rows, on the same lines. This must
 * happen before parsing: YAML takes a row that starts with `#` for a comment, and refuses one that starts with `@`.
 */
import { catalog } from '../domain/catalog.js';

const MARKS_BY_FIELD = new Map(
  catalog.flatMap(({ packRules }) => packRules.gridFields.map((field) => [field, packRules.gridMarks] as const)),
);

/** Longer lines are not part of any grid, and are not searched. */
const MAX_LINE_LENGTH = 300;
const KEY_LINE = /^(?<head>(?<indent>[ -]*)(?<field>\w+) *:(?: +&\S+)?)(?: +(?<style>[|>])[+-]?)?(?<rest>\s.*)?$/;
const YAML_SYNTAX = /[:,[\]{}"']|^[-*&!|>“„‘]/;
/** After a row that has no spaces in it, any `#` starts a comment. */
const COMMENT_AFTER_ROW = /^\s*(\S{3,})\s+#.*/;
const DASH = /^\s*-\s+/;

/** A line below a grid's key, and the row on it. The row is empty for a blank line or a comment. */
interface GridLine {
  line: string;
  row: string;
}

const indentOf = (line: string) => line.search(/\S/);
const isMark = (character: string, marks: string) => marks.includes(character.toLowerCase());
const isDrawn = (row: string, marks: string) => [...row.replace(/\s/g, '')].every((mark) => isMark(mark, marks));
const isOneRow = (row: string) => /^(\S+|\S( +\S)+)$/.test(row);

/** Where `#` is also a mark, a comment starts at the last `#` before the first character that is not one. */
function withoutComment(line: string, marks: string): string {
  const text = line.trim();
  if (!marks.includes('#')) return text.replace(/(^|\s)#.*/, '').trim();
  const stray = text.split('').findIndex((character) => !isDrawn(character, marks));
  if (stray < 0) return text;
  const start = [...text.slice(0, stray).matchAll(/(?<=^|\s)#/g)].at(-1)?.index;
  const isMistypedRow = start === 0 && isOneRow(text) && !/^#\p{L}{3,}$/u.test(text);
  return isMistypedRow ? text : text.slice(0, start).trim();
}

/** The lines from `start` up to the next field or entry. Rows may be level with their key if the first one is. */
function linesBelow(lines: string[], start: number, keyIndent: number, marks: string): GridLine[] {
  const found: GridLine[] = [];
  let minIndent: number | undefined;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.length > MAX_LINE_LENGTH) break;
    const row = withoutComment(line.replace(DASH, '').replace(COMMENT_AFTER_ROW, '$1'), marks);
    if (row !== '') {
      const isQuotedItem = DASH.test(line) && /^["'“„‘]/.test(row);
      minIndent ??= indentOf(line) === keyIndent ? keyIndent : keyIndent + 1;
      if (indentOf(line) < minIndent || (YAML_SYNTAX.test(row) && !isQuotedItem)) break;
    }
    found.push({ line, row });
  }
  return found;
}

function isMostlyMarks(rows: string[], marks: string): boolean {
  const characters = [...rows.join('').replace(/\s/g, '')];
  return 2 * characters.filter((character) => isMark(character, marks)).length > characters.length;
}

function quotedItem({ line, row }: GridLine, marks: string): string {
  const [dash] = DASH.exec(line) ?? [];
  return dash && row !== '' && isDrawn(row, marks) ? dash + JSON.stringify(row) : line;
}

/** A row on each line, where `rows[0]` is on the key's own line. */
function quotedList(head: string, keyIndent: number, rows: string[]): string[] {
  const last = rows.findLastIndex((row) => row !== '');
  return rows.slice(0, last + 1).map((row, index) => {
    const start = index === 0 ? `${head} [` : ' '.repeat(keyIndent + 1);
    return row === '' ? start : `${start}${JSON.stringify(row)}${index === last ? ']' : ','}`;
  });
}

/** The rows of `##$##, ..^..` or `[##$##, ..^..]`, if that is what follows a key. */
function commaSeparatedRows(rest: string, marks: string): string[] | undefined {
  const rows = rest
    .trim()
    .replace(/^\[(.*)\]$/, '$1')
    .split(',')
    .map((row) => row.trim());
  return rows.length > 1 && rows.every((row) => isOneRow(row) && isDrawn(row, marks)) ? rows : undefined;
}

/** Whether YAML reads the lines after a `|` as they were drawn. */
function isValidBlock(drawn: GridLine[], keyIndent: number, marks: string): boolean {
  const minIndent = Math.max(indentOf(drawn[0]?.line ?? ''), keyIndent + 1);
  return drawn.every(({ line }) => indentOf(line) >= minIndent && isDrawn(line, marks));
}

/** What follows a key, less any comment. Above other rows, a `#` starts a row only if it is as wide as the next. */
function rowOnKeyLine(rest: string, next: GridLine | undefined, marks: string): string {
  const text = withoutComment(rest, marks);
  const shapeOf = (row: string) => row.replace(/\S/g, '.');
  const isRow = isDrawn(text, marks) && (!next || shapeOf(text) === shapeOf(next.row));
  return text.startsWith('#') && !isRow ? '' : text;
}

/** What replaces the lines from `index` on. It is empty unless a grid starts there and needs rewriting. */
function rewrittenGrid(lines: string[], index: number): string[] {
  const keyLine = lines[index] ?? '';
  const key = keyLine.length > MAX_LINE_LENGTH ? undefined : KEY_LINE.exec(keyLine)?.groups;
  const { head = '', indent = '', field = '', style, rest = '' } = key ?? {};
  const marks = MARKS_BY_FIELD.get(field.toLowerCase());
  if (!marks) return [];
  const separated = !style && commaSeparatedRows(rest, marks);
  if (separated) return [`${head} ${JSON.stringify(separated)}`];

  const below = linesBelow(lines, index + 1, indent.length, marks);
  const drawn = below.filter(({ row }) => row !== '');
  if (drawn.some(({ line }) => DASH.test(line))) return [keyLine, ...below.map((item) => quotedItem(item, marks))];

  const first = style && rest.trim().startsWith('#') ? '' : rowOnKeyLine(rest, drawn[0], marks);
  const rows = [first, ...below.map(({ row }) => row)];
  const written = rows.filter((row) => row !== '');
  const continuesOtherwise = indentOf(lines[index + 1 + below.length] ?? '') > indent.length;
  if (YAML_SYNTAX.test(first) || continuesOtherwise || !isMostlyMarks(written, marks)) return [];
  if (style === '|' && first === '' && isValidBlock(drawn, indent.length, marks)) return [];
  const hasRowOnEachLine = written.every(isOneRow) || written.some((row) => /^[#@]/.test(row));
  if (written.length > 1 && hasRowOnEachLine) return quotedList(head, indent.length, rows);
  // Rows on one line are separated by spaces.
  const isOneLine = written.length === 1 && !style;
  return isOneLine && /^@|(^|\s)#/.test(first) ? [`${head} ${JSON.stringify(first)}`] : [];
}

export function withQuotedGrids(text: string): string {
  const lines = text.split('\n');
  for (const index of lines.keys()) {
    for (const [offset, line] of rewrittenGrid(lines, index).entries()) lines[index + offset] = line;
  }
  return lines.join('\n');
}
