/**
 * Replaces a picture's simple text with outlines before it is rasterised. resvg reopens the font file for every
 * character, which costs a third of a PNG's time. Text that needs shaping or unescaping is left to resvg.
 */
import { glyphOutline, loadFont, type Weight, widthInEms } from './font.js';
import { group } from './shapes.js';
import { element, type Markup, rounded, xmlOf } from './svg.js';

/** Printable ASCII except `&` and `<`, an escaped apostrophe, and the few other symbols that the pictures use. The font has them all. */
const SIMPLE_TEXT = /<text ([^>]*)>((?:[ -%'-;=-~·…−★]|&#39;)+)<\/text>/g;
/** The fraction of the text's width that lies left of its `x`. */
const ANCHOR_OFFSETS: Record<string, number | undefined> = { middle: 0.5, end: 1 };

const paths: Record<Weight, Map<string, Markup>> = { normal: new Map(), bold: new Map() };

function glyphPath(character: string, weight: Weight): Markup {
  const path = paths[weight].get(character) ?? element('path', { d: glyphOutline(character, weight) });
  paths[weight].set(character, path);
  return path;
}

function outlineText(_element: string, attributes: string, escaped: string): string {
  const text = escaped.replaceAll('&#39;', "'");
  const values = Object.fromEntries(
    [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
  );
  const weight = values['font-weight'] === 'bold' ? 'bold' : 'normal';
  const { unitsPerEm } = loadFont(weight);

  let pen = -widthInEms(text, weight) * (ANCHOR_OFFSETS[values['text-anchor']] ?? 0);
  const glyphs = [...text].map((character) => {
    const transform = `translate(${rounded(pen * unitsPerEm)})`;
    pen += widthInEms(character, weight);
    return group({ transform }, glyphPath(character, weight));
  });
  const scale = Number(values['font-size']) / unitsPerEm;
  const transform = `translate(${values.x} ${values.y}) scale(${scale} ${-scale})`;
  return xmlOf(group({ transform, fill: values.fill }, glyphs));
}

export const withTextOutlined = (svg: string): string => svg.replace(SIMPLE_TEXT, outlineText);
