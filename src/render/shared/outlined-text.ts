/**
 * Swaps a picture's plain text for outlines before it is rasterised. resvg opens the font's file again for every
 * letter, which took a third of a PNG's time. Text that needs shaping or unescaping is still left to resvg.
 */
import { emsOf, fontOf, type Weight } from './font.js';
import { outlineOf } from './glyph-outline.js';
import { group } from './shapes.js';
import { type Content, element, rounded, xmlOf } from './svg.js';

/** Printable ASCII but for `&` and `<`, and the few other signs that the pictures use. */
const PLAIN_TEXT = /<text ([^>]*)>([ -%'-;=-~·…−★]+)<\/text>/g;
const ANCHOR_SHARES: Record<string, number | undefined> = { middle: 0.5, end: 1 };

const known: Record<Weight, Map<string, Content>> = { normal: new Map(), bold: new Map() };

function letterShape(letter: string, weight: Weight): Content {
  if (!known[weight].has(letter)) {
    const glyph = fontOf(weight).glyphs.get(letter);
    const outline = glyph && outlineOf(fontOf(weight), glyph);
    known[weight].set(letter, outline === undefined ? undefined : element('path', { d: outline }));
  }
  return known[weight].get(letter);
}

function outlined(original: string, attributes: string, text: string): string {
  const values = Object.fromEntries(
    [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
  );
  const weight = values['font-weight'] === 'bold' ? 'bold' : 'normal';
  if (![...text].every((letter) => letterShape(letter, weight))) return original;

  const { unitsPerEm } = fontOf(weight);
  let pen = -emsOf(text, weight) * (ANCHOR_SHARES[values['text-anchor']] ?? 0);
  const letters = [...text].map((letter) => {
    const transform = `translate(${rounded(pen * unitsPerEm)})`;
    pen += emsOf(letter, weight);
    return group({ transform }, letterShape(letter, weight));
  });
  const scale = Number(values['font-size']) / unitsPerEm;
  const transform = `translate(${values.x} ${values.y}) scale(${scale} ${-scale})`;
  return xmlOf(group({ transform, fill: values.fill }, letters));
}

export const withTextOutlined = (svg: string): string => svg.replace(PLAIN_TEXT, outlined);
