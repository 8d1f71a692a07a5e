/** Reads YAML, and so JSON too, within the limits of a pack. */
import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { PACK_LIMITS } from '../contract/packs.js';
import { pointerTo } from '../contract/validation.js';
import { withQuotedGrids } from './grids.js';
import {
  type Dropped,
  FatalPackError,
  type Field,
  fatalError,
  type Location,
  limitCounter,
  quoted,
  type Source,
  tooDeep,
  tooLarge,
} from './source.js';
import { syntaxFaults } from './syntax.js';

const TOP = { pointer: '', line: 1 };
/** The parser's stack also holds the document and the current scalar. */
const PARSER_DEPTH = PACK_LIMITS.nesting + 2;
/** How much of a comment is kept. It is more than any text field holds. */
const MAX_COMMENT_LENGTH = 400;
const CURLY_QUOTED = /^[“”„‘’](.*)[“”‘’]$/su;

function checkText(text: string): void {
  if (Buffer.byteLength(text) > PACK_LIMITS.bytes)
    throw tooLarge(TOP, `The pack is larger than ${PACK_LIMITS.bytes} bytes.`);
  if (text.includes('\0') || text.startsWith('{\\rtf'))
    throw fatalError(TOP, 'The pack is not plain text.', 'Save it as YAML or JSON, in UTF-8.');
}

/** Throws at the first token that exceeds a limit, before the expensive step of composing the document. */
function tokensOf(text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const here = (): Location => ({ pointer: '', line: lines.linePos(parser.offset).line });
  const tokens: CST.Token[] = [];
  let pieces = 0;
  lines.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    pieces += piece.includes('\\') ? piece.split('\\').length : 1;
    if (pieces > PACK_LIMITS.pieces)
      throw tooLarge(here(), `The pack has more than ${PACK_LIMITS.pieces} words, marks and spaces.`);
    tokens.push(...parser.next(piece));
    if (parser.stack.length > PARSER_DEPTH) throw tooDeep(here());
    // Each stray top-level token becomes an error, and no real pack has this many.
    if (tokens.length > PACK_LIMITS.values) break;
  }
  return [...tokens, ...parser.end()];
}

function documentOf(text: string, lines: LineCounter): Document.Parsed | undefined {
  // The library's own search for repeated keys takes quadratic time, and misses those that differ in case.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  let found: Document.Parsed | undefined;
  for (const document of composer.compose(tokensOf(text, lines))) {
    if (document.errors.length > 0) throw new FatalPackError(syntaxFaults(document.errors, text, lines));
    if (isScalar(document.contents) && document.contents.value === '') continue;
    if (found) {
      const location = { pointer: '', line: lines.linePos(document.range[0]).line };
      throw fatalError(location, 'A second YAML document starts here.', 'Remove the `---`: a file holds one pack.');
    }
    found = document;
  }
  return found;
}

/** Resolves each alias to its target: the last anchor of its name before it. */
function resolveAliases(document: Document, lineOf: (node: Node) => number): Map<Alias, Node> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node>();
  visit(document, {
    Node(_key, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      const [location, target] = [{ pointer: '', line: lineOf(node) }, anchors.get(node.source)];
      if (!target) {
        const fix = `Mark what it stands for with ${quoted(`&${node.source}`)} above, or put the text in quotes.`;
        throw fatalError(location, `The alias ${quoted(`*${node.source}`)} has no anchor.`, fix);
      }
      targets.set(node, target);
      if (targets.size > PACK_LIMITS.aliases)
        throw fatalError(location, `The pack has more than ${PACK_LIMITS.aliases} aliases.`, 'Write some of them out.');
    },
  });
  return targets;
}

/** A word processor's quotes are not YAML's, so they arrive as part of the text. */
function scalarText({ value, type }: Scalar): string {
  return type === 'PLAIN' ? String(value).replace(CURLY_QUOTED, '$1') : String(value);
}

/** The fields that a `<<` merges from one anchor or a list of them. */
function mergedFields([name, value]: Field): Field[] | undefined {
  const sources = value.kind === 'list' ? value.items : [value];
  if (name !== '<<' || !sources.every((source) => source.kind === 'fields')) return undefined;
  return sources.flatMap(({ fields }) => fields);
}

/** Removes the code fence of a pack copied from a chat, and `//` comments. Line numbers do not change. */
function preprocess(saved: string): string {
  return saved
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/(?<=^|\n)(```\w*(?= *(\n|$))|[ \t]*\/\/[^\n]*)/g, '');
}

export function sourceOfText(saved: string): Source {
  checkText(saved);
  const text = withQuotedGrids(preprocess(saved));
  const lines = new LineCounter();
  const document = documentOf(text, lines);
  if (!document) return { kind: 'nothing', ...TOP };

  const lineOf = (node: Node) => lines.linePos(node.range?.[0] ?? 0).line;
  const targets = resolveAliases(document, lineOf);
  const count = limitCounter();
  const aliased = new Set(targets.values());

  function droppedFrom(node: Scalar): Dropped {
    const end = node.range?.[1] ?? 0;
    const unusedAnchor = node.anchor && !aliased.has(node) ? `&${node.anchor}` : undefined;
    return {
      prefix: node.tag?.startsWith('!') ? node.tag : unusedAnchor,
      comment: /^[ \t]+#.*/.exec(text.slice(end, end + MAX_COMMENT_LENGTH))?.[0],
    };
  }

  /** A field that is given beside a `<<` overrides a merged one. */
  function fieldsOf({ items }: YAMLMap, { pointer }: Location, depth: number): Field[] {
    const fields = items.map(({ key, value }): Field => {
      const line = lineOf((key ?? value) as Node);
      const name = count.text({ pointer, line }, isScalar(key) ? scalarText(key) : String(key));
      const location = {
        pointer: name === '<<' ? pointer : pointerTo(pointer, name),
        line,
      };
      return [name, read(value, location, depth + 1)];
    });
    const own = fields.filter((field) => mergedFields(field) === undefined);
    const taken = new Set(own.map(([name]) => name));
    const merged = fields.flatMap((field) => mergedFields(field) ?? []);
    return [...own, ...merged.filter(([name]) => !taken.has(name) && taken.add(name))];
  }

  function read(written: unknown, location: Location, depth: number): Source {
    count.value(location, depth);
    const node = isAlias(written) ? targets.get(written) : written;
    if (isMap(node)) return { ...location, kind: 'fields', fields: fieldsOf(node, location, depth) };
    if (isSeq(node)) {
      const items = node.items.map((item, index) =>
        read(item, { pointer: `${location.pointer}/${index}`, line: lineOf(item as Node) }, depth + 1),
      );
      return { ...location, kind: 'list', items };
    }
    if (!isScalar(node)) return { ...location, kind: 'nothing', isBareKey: true };
    if (node.type === 'PLAIN' && /^(|~|null)$/i.test(String(node.value)))
      return { ...location, kind: 'nothing', comment: node.comment ?? undefined, word: String(node.value) };
    // The text of a `|` block starts on the line below.
    const line = node.type === 'BLOCK_LITERAL' ? { firstLine: lineOf(node) + 1 } : {};
    const dropped = node.type === 'PLAIN' ? { dropped: droppedFrom(node) } : {};
    return { ...location, ...line, ...dropped, kind: 'text', text: count.text(location, scalarText(node)) };
  }

  return read(document.contents, { pointer: '', line: lineOf(document.contents ?? document.createNode('')) }, 0);
}
