/** Lays a mail out as plain text and as HTML, from one list of blocks. Callers pass plain text, and never escape anything. */
import { type Content, element, xmlOf } from './shared/svg.js';

export interface Command {
  command: string;
  label: string;
  /** A `mailto:` URL that starts a reply with the command. */
  href?: string | undefined;
}

export type Block =
  | { kind: 'headline' | 'heading' | 'paragraph' | 'note' | 'small'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'commands'; commands: Command[] }
  | { kind: 'button' | 'link'; label: string; href: string }
  | { kind: 'picture'; contentId: string; alt: string; asText: string };

export interface MailLayout {
  /** Replies are told from the quoted mail by these two lines. */
  firstLine: string;
  lastLine: string;
  blocks: Block[];
}

/** Players' text cannot start a line of its own, or hide or reorder anything. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ').trim();

function asText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `== ${oneLine(block.text)} ==`;
    case 'list':
      return block.items.map((item) => `* ${oneLine(item)}`).join('\n');
    case 'commands':
      return block.commands.map(({ command, label }) => `  ${oneLine(command)}\n      ${oneLine(label)}`).join('\n');
    case 'button':
    case 'link':
      return `${oneLine(block.label)}:\n${block.href}`;
    case 'picture':
      return block.asText;
    default:
      return oneLine(block.text);
  }
}

/** Mail clients drop style sheets, so every style is inline. */
const STYLES = {
  body: 'margin:0;padding:12px;background:#ffffff',
  page: 'max-width:600px;margin:0 auto;font:16px/1.45 system-ui,Helvetica,Arial,sans-serif;color:#1d2330;overflow-wrap:anywhere',
  headline: 'margin:12px 0 8px;font-size:22px',
  heading: 'margin:22px 0 6px;font-size:17px',
  paragraph: 'margin:8px 0',
  note: 'margin:8px 0;padding:10px 12px;background:#fff6dd;border-left:4px solid #c98a00',
  small: 'margin:8px 0;font-size:13px;color:#596173',
  list: 'margin:6px 0;padding-left:22px',
  command: 'margin:0;padding:7px 0;border-top:1px solid #e2e5ec',
  code: 'font-family:Menlo,Consolas,monospace;font-size:15px;font-weight:bold;color:#1f4fb8',
  label: 'font-size:14px;color:#596173',
  button:
    'display:inline-block;padding:11px 20px;border-radius:6px;background:#1f4fb8;color:#ffffff;font-weight:bold;text-decoration:none',
  picture: 'display:block;width:100%;max-width:600px;height:auto;margin:16px 0;border:0',
};

const TAGS = { headline: 'h1', heading: 'h2', paragraph: 'p', note: 'p', small: 'p' };

/** `element` closes an empty one with `/>`, which HTML allows only for such as `img`. */
const filled = (text: string) => oneLine(text) || ' ';

function commandRow({ command, label, href }: Command): Content {
  const code = element(href ? 'a' : 'span', { href, style: STYLES.code }, filled(command));
  return element(
    'p',
    { style: STYLES.command },
    code,
    element('br', {}),
    element('span', { style: STYLES.label }, filled(label)),
  );
}

function asHtml(block: Block): Content {
  switch (block.kind) {
    case 'list':
      return element('ul', { style: STYLES.list }, ' ', ...block.items.map((item) => element('li', {}, filled(item))));
    case 'commands':
      return block.commands.map(commandRow);
    case 'button':
      return element(
        'p',
        { style: 'margin:14px 0' },
        element('a', { href: block.href, style: STYLES.button }, filled(block.label)),
      );
    case 'link':
      return element('p', { style: STYLES.small }, element('a', { href: block.href }, filled(block.label)));
    case 'picture':
      return element('img', { src: `cid:${block.contentId}`, alt: block.alt, width: 600, style: STYLES.picture });
    default:
      return element(TAGS[block.kind], { style: STYLES[block.kind] }, filled(block.text));
  }
}

/** Puts a `~` into each copy of a marker line, however it is spaced, so that a name or talk cannot pass for one. */
function withoutMarker(text: string, marker: string): string {
  const letters = marker.match(/[a-z]/gi) ?? [];
  const copy = new RegExp(letters.join('[\\s\\p{Cf}\\p{Mn}\\p{P}]*'), 'giu');
  return text.replace(copy, (found) => `${found.slice(0, 1)}~${found.slice(1)}`);
}

export function layOutMail({ firstLine, lastLine, blocks }: MailLayout): { text: string; html: string } {
  const withoutMarkers = (text: string) => withoutMarker(withoutMarker(text, firstLine), lastLine);
  const text = [firstLine, withoutMarkers(blocks.map(asText).join('\n\n')), lastLine].join('\n\n');

  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
  );
  const [first, last] = [firstLine, lastLine].map((line) => xmlOf(asHtml({ kind: 'small', text: line })));
  const page = `<div style="${STYLES.page}">${first}${withoutMarkers(xmlOf(blocks.map(asHtml)))}${last}</div>`;
  return {
    text: `${text}\n`,
    html: `<!doctype html><html lang="en">${xmlOf(head)}<body style="${STYLES.body}">${page}</body></html>`,
  };
}
