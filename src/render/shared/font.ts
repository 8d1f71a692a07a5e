/** The bundled font: its files, and each character's width and outline. */
import { createRequire } from 'node:module';
import type { Font } from 'fontkit';

const require = createRequire(import.meta.url);
const fontFile = (name: string) => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

export const FONT_NAME = 'DejaVu Sans';
export const FONT_FILES = { normal: fontFile('DejaVuSans'), bold: fontFile('DejaVuSans-Bold') };
export type Weight = keyof typeof FONT_FILES;

/** In ems. A browser draws a character that the font lacks from another font, and emoji are about the widest. */
const MISSING_GLYPH_WIDTH = 1.3;

const fonts: Partial<Record<Weight, Font>> = {};
const widths: Record<Weight, Map<string, number>> = { normal: new Map(), bold: new Map() };

/** Loads fontkit and the font on first use, because most processes draw no picture. */
export function loadFont(weight: Weight): Font {
  if (!fonts[weight]) {
    const fontkit: typeof import('fontkit') = require('fontkit');
    fonts[weight] = fontkit.openSync(FONT_FILES[weight]) as Font;
  }
  return fonts[weight];
}

function characterWidth(character: string, weight: Weight): number {
  const cached = widths[weight].get(character);
  if (cached !== undefined) return cached;
  const font = loadFont(weight);
  const codePoint = character.codePointAt(0) ?? 0;
  // Missing characters are not cached, so the font's size bounds the cache.
  if (!font.hasGlyphForCodePoint(codePoint)) return MISSING_GLYPH_WIDTH;
  const width = font.glyphForCodePoint(codePoint).advanceWidth / font.unitsPerEm;
  widths[weight].set(character, width);
  return width;
}

/** Without kerning or shaping. */
export function widthInEms(text: string, weight: Weight): number {
  let ems = 0;
  for (const character of text) ems += characterWidth(character, weight);
  return ems;
}

/** SVG path data, in the font's units with y pointing up. */
export function glyphOutline(character: string, weight: Weight): string {
  const glyph = loadFont(weight).glyphForCodePoint(character.codePointAt(0) ?? 0);
  return glyph.path.toSVG();
}
