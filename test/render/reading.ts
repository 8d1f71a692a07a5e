/** Reads pictures back, strictly and without the code that made them. */
import { inflateSync } from 'node:zlib';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  text: string;
}

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
const PIECE = /<([a-z]+)((?: [\w-]+="[^"<]*")*)(\/?)>|<\/([a-z]+)>|([^<>]+)/y;

function unescaped(text: string): string {
  return text.replace(/&[^;]*;?/g, (entity) => {
    if (!(entity in ENTITIES)) throw new Error(`${entity} is not an entity`);
    return ENTITIES[entity];
  });
}

/** Every element, in order. Throws unless the markup is well-formed XML. */
export function tagsOf(svg: string): Tag[] {
  if (/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u.test(svg)) throw new Error('XML forbids a character');
  const [tags, open]: Tag[][] = [[], []];
  for (PIECE.lastIndex = 0; PIECE.lastIndex < svg.length; ) {
    const start = PIECE.lastIndex;
    const piece = PIECE.exec(svg);
    if (!piece) throw new Error(`Bad markup at ${svg.slice(start, start + 80)}`);
    const [, name, attributes, isEmpty, closing, text] = piece;
    if (closing && open.pop()?.name !== closing) throw new Error(`${closing} was not open`);
    if (text) open.at(-1).text += unescaped(text);
    if (!name) continue;
    const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, unescaped(value)]);
    tags.push({ name, attributes: Object.fromEntries(pairs), text: '' });
    if (!isEmpty) open.push(tags.at(-1));
  }
  if (open.length > 0) throw new Error(`${open[0].name} was not closed`);
  return tags;
}

export const textsOf = (svg: string): string[] =>
  tagsOf(svg).flatMap(({ name, text }) => (name === 'text' ? [text] : []));

export function spotsOf(svg: string) {
  const spots = tagsOf(svg.slice(svg.lastIndexOf('<g>'), -'</svg>'.length)).slice(1);
  return new Map(
    spots.map(({ attributes: { x, y, width, 'data-spot': name } }) => [
      name,
      { x: Number(x), y: Number(y), width: Number(width) },
    ]),
  );
}

/** Of a PNG with one unfiltered RGBA chunk of data. */
export function imageOf(png: Buffer) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const palette = png.subarray(41, 41 + png.readUInt32BE(33));
  const dataAt = 41 + palette.length + 12;
  const rows = inflateSync(png.subarray(dataAt, dataAt + png.readUInt32BE(dataAt - 8)));
  const channelAt = (x: number, y: number, channel: number) => palette[3 * rows[y * (width + 1) + 1 + x] + channel];
  return { width, height, bytes: rows.length, channelAt, redAt: (x: number, y: number) => channelAt(x, y, 0) };
}

/** A `viewBox` or `data-focus`. */
export function boxOf(attribute: string) {
  const [x, y, width, height] = attribute.split(' ').map(Number);
  return { x, y, width, height };
}

export const rootOf = (svg: string) => tagsOf(`${svg.slice(0, svg.indexOf('>'))}/>`)[0].attributes;

export function contains(outer, { x, y, width, height = width }): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** The size of each text, after the scaling of the groups around it. */
export function textSizesOf(svg: string): number[] {
  const [scales, sizes]: number[][] = [[1], []];
  for (const [tag] of svg.matchAll(/<\/g>|<g[^>]*>|<text [^>]*>/g)) {
    if (tag === '</g>') scales.pop();
    else if (tag.startsWith('<text')) sizes.push(scales.at(-1) * Number(/font-size="(.*?)"/.exec(tag)[1]));
    else if (!tag.endsWith('/>')) scales.push(scales.at(-1) * Math.abs(Number(/scale\(([-.\d]+)/.exec(tag)?.[1] ?? 1)));
  }
  return sizes;
}
