// Turns an HTML body into its visible lines, each marked with what the mail client's markup says it is.

import { Parser } from 'htmlparser2';
import { type Line, type LineKind, MAX_BODY_LINES, toLine } from './lines.js';

/** The parser's work for each tag grows with the depth, so this limit keeps parsing linear. */
const MAX_DEPTH = 200;

const BLOCK_TAGS = new Set(
  (
    'address article aside blockquote body center dd div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 ' +
    'header hr li main nav ol p pre section table td th tr ul'
  ).split(' '),
);

/** Text that is struck out counts as deleted. */
const SKIPPED_TAGS = new Set(['head', 'title', 'style', 'script', 'template', 'xml', 's', 'strike', 'del']);
/** Word marks the bullet of a list item with mso-list:Ignore. */
const SKIPPED_STYLE =
  /(?:^|;)(?:display:none|visibility:hidden|mso-list:ignore|text-decoration(?:-line)?:line-through)/;
const PREFORMATTED_STYLE = /(?:^|;)white-space:(?:pre|break-spaces)/;

/**
 * Classes and ids, in lower case. Three are absent on purpose: a div of class gmail_quote, protonmail_quote or
 * moz-cite-prefix also holds what the person types next to the quote, which itself is in a blockquote.
 */
const KIND_BY_NAME = new Map<string, LineKind>([
  ['yahoo_quoted', 'quoted'],
  ['divrplyfwdmsg', 'header'],
  ['gmail_signature', 'signature'],
  ['moz-signature', 'signature'],
  ['signature', 'signature'],
  ['ms-outlook-mobile-signature', 'signature'],
  ['protonmail_signature_block', 'signature'],
  ['ymail_android_signature', 'signature'],
  ['composer_signature', 'signature'],
]);

/** What an element's text inherits. */
interface Scope {
  kind: LineKind;
  isSkipped: boolean;
  isPreformatted: boolean;
  isBlock: boolean;
}

const ROOT: Scope = { kind: 'written', isSkipped: false, isPreformatted: false, isBlock: true };

/** Null if the body is nested too deeply or has too many lines. */
export function htmlLines(html: string): Line[] | null {
  const lines: Line[] = [];
  const scopes: Scope[] = [];
  let pendingText = '';
  let pendingKind: LineKind | null = null;
  let exceedsLimits = false;

  const currentScope = () => scopes.at(-1) ?? ROOT;

  function stop() {
    exceedsLimits = true;
    parser.pause();
  }

  function append(text: string) {
    pendingText += text;
    const { kind } = currentScope();
    if (/[^ \t\r\n]/.test(text) && (pendingKind === null || kind === 'quoted')) pendingKind = kind;
  }

  function endLine() {
    if (lines.length >= MAX_BODY_LINES) stop();
    else lines.push(toLine(pendingText, pendingKind ?? currentScope().kind, 0));
    pendingText = '';
    pendingKind = null;
  }

  function endBlock() {
    if (pendingKind !== null) endLine();
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      const scope = scopeOf(tag, attributes, currentScope());
      if (scope.isBlock) endBlock();
      if (tag === 'br' && !scope.isSkipped) endLine();
      if (scopes.push(scope) > MAX_DEPTH) stop();
    },
    onclosetag() {
      if (currentScope().isBlock) endBlock();
      scopes.pop();
    },
    ontext(text) {
      const { isSkipped, isPreformatted } = currentScope();
      if (isSkipped) return;
      const rows = isPreformatted ? text.split('\n', MAX_BODY_LINES + 2) : [text];
      for (const [index, row] of rows.entries()) {
        if (index > 0) endLine();
        append(row);
      }
    },
  });
  parser.end(html);
  endBlock();
  return exceedsLimits ? null : lines;
}

function scopeOf(tag: string, attributes: Record<string, string>, parent: Scope): Scope {
  const style = (attributes.style ?? '').replace(/\s+/g, '').toLowerCase();
  const isSkipped = parent.isSkipped || SKIPPED_TAGS.has(tag) || 'hidden' in attributes || SKIPPED_STYLE.test(style);
  return {
    kind: parent.kind === 'quoted' ? 'quoted' : (markedKind(tag, attributes) ?? parent.kind),
    isSkipped,
    isPreformatted: parent.isPreformatted || tag === 'pre' || PREFORMATTED_STYLE.test(style),
    isBlock: !isSkipped && BLOCK_TAGS.has(tag),
  };
}

function markedKind(tag: string, attributes: Record<string, string>): LineKind | undefined {
  if (tag === 'blockquote') return 'quoted';
  const names = `${attributes.id ?? ''} ${attributes.class ?? ''}`.toLowerCase().split(/\s+/);
  // Outlook and Yahoo put a prefix on the names in markup that has passed through their editors.
  const unprefixed = names.map((name) => name.replace(/^(?:x_|ydp[\da-f]{1,8})/, ''));
  return unprefixed.map((name) => KIND_BY_NAME.get(name)).find((kind) => kind !== undefined);
}
