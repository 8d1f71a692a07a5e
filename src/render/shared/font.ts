/** The shipped font: where its files are, and each letter's width and record, read from those files. */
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

export interface Glyph {
  /** In ems. */
  width: number;
  /** Where its outline starts and ends in the file. */
  start: number;
  end: number;
}

export interface Font {
  file: Buffer;
  unitsPerEm: number;
  glyphs: Map<string, Glyph>;
}

function readFont(path: string): Font {
  const file = readFileSync(path);
  const head = tableStart(file, 'head');
  const unitsPerEm = file.readUInt16BE(head + 18);
  const hasLongOffsets = file.readUInt16BE(head + 50) === 1;
  const lastMeasured = file.readUInt16BE(tableStart(file, 'hhea') + 34) - 1;
  const [metrics, offsets, outlines] = [tableStart(file, 'hmtx'), tableStart(file, 'loca'), tableStart(file, 'glyf')];
  const startOf = (id: number) =>
    outlines + (hasLongOffsets ? file.readUInt32BE(offsets + id * 4) : file.readUInt16BE(offsets + id * 2) * 2);
  const map = characterMapStart(file);

  const glyphs = new Map<string, Glyph>();
  for (let index = 0; index < file.readUInt32BE(map + 12); index++) {
    const run = map + 16 + index * 12;
    const [first, last, firstId] = [file.readUInt32BE(run), file.readUInt32BE(run + 4), file.readUInt32BE(run + 8)];
    for (let code = first; code <= last; code++) {
      const id = firstId + code - first;
      const width = file.readUInt16BE(metrics + Math.min(id, lastMeasured) * 4) / unitsPerEm;
      glyphs.set(String.fromCodePoint(code), { width, start: startOf(id), end: startOf(id + 1) });
    }
  }
  return { file, unitsPerEm, glyphs };
}

const fonts: Partial<Record<Weight, Font>> = {};

/** Read for the first picture, since most processes draw none. */
export function fontOf(weight: Weight): Font {
  fonts[weight] ??= readFont(FONT_FILES[weight]);
  return fonts[weight];
}

export function emsOf(text: string, weight: Weight): number {
  let ems = 0;
  for (const character of text) ems += fontOf(weight).glyphs.get(character)?.width ?? UNKNOWN_WIDTH;
  return ems;
}
