/** Builds SVG markup. Every string is escaped here, so callers never escape anything. */

const XML = Symbol('xml');

export interface Markup {
  readonly [XML]: string;
}

export type Attributes = Record<string, string | number | undefined>;
export type Content = Markup | string | false | null | undefined | readonly Content[];

const FORBIDDEN_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function escaped(text: string): string {
  return text.replace(FORBIDDEN_IN_XML, '\ufffd').replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

/** Three decimals are finer than any screen, and keep the markup short. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export function xmlOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(content);
  return XML in content ? content[XML] : content.map(xmlOf).join('');
}

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  }
  const inside = xmlOf(children);
  return { [XML]: inside === '' ? `<${opening}/>` : `<${opening}>${inside}</${name}>` };
}
