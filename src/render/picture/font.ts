/** The shipped font: where its files are, and how wide its letters are, read from those files. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const fontFile = (name: string) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

export const FONT_NAME = 'DejaVu Sans';
export const FONT_FILES = { normal: fontFile('DejaVuSans'), bold: fontFile('DejaVuSans-Bold') };
export type Weight = keyof typeof FONT_FILES;

/** A browser takes a letter that the font lacks from another font. Emoji are about the widest of those. */
const UNKNOWN_WIDTH = 1.3;
/** The kind of character map that covers all of Unicode, as runs of consecutive glyphs. */
const SEGMENTED_COVERAGE = 12;

function tableStart(font: Buffer, tag: string): number {
  for (let index = 0; index < font.readUInt16BE(4); index++) {
    const entry = 12 + index * 16;
    if (font.toString('latin1', entry, entry + 4) === tag) return font.readUInt32BE(entry + 8);
  }
  throw new Error(`The font has no ${tag} table`);
}

function characterMapStart(font: Buffer): number {
  const maps = tableStart(font, 'cmap');
  for (let index = 0; index < font.readUInt16BE(maps + 2); index++) {
    const start = maps + font.readUInt32BE(maps + 8 + index * 8);
    if (font.readUInt16BE(start) === SEGMENTED_COVERAGE) return start;
  }
  throw new Error('The font has no map of all Unicode');
}

/** Each code point's width, in ems. */
function readWidths(file: string): Map<number, number> {
  const font = readFileSync(file);
  const unitsPerEm = font.readUInt16BE(tableStart(font, 'head') + 18);
  const lastMeasured = font.readUInt16BE(tableStart(font, 'hhea') + 34) - 1;
  const metrics = tableStart(font, 'hmtx');
  const map = characterMapStart(font);

  const widths = new Map<number, number>();
  for (let index = 0; index < font.readUInt32BE(map + 12); index++) {
    const run = map + 16 + index * 12;
    const [first, last, firstGlyph] = [font.readUInt32BE(run), font.readUInt32BE(run + 4), font.readUInt32BE(run + 8)];
    for (let code = first; code <= last; code++) {
      const glyph = Math.min(firstGlyph + code - first, lastMeasured);
      widths.set(code, font.readUInt16BE(metrics + glyph * 4) / unitsPerEm);
    }
  }
  return widths;
}

const WIDTHS = { normal: readWidths(FONT_FILES.normal), bold: readWidths(FONT_FILES.bold) };

export function emsOf(text: string, weight: Weight): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS[weight].get(character.codePointAt(0) ?? 0) ?? UNKNOWN_WIDTH;
  return ems;
}
