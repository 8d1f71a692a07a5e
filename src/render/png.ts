/** Renders an SVG picture as a PNG. It blocks its thread, so the server calls it through `threads/png-pool.ts`. */
import { crc32, deflateSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { type RasterJob, rasterJobFor } from './raster-job.js';
import { FONT_FILES, FONT_NAME } from './shared/font.js';
import { type IndexedImage, toIndexedColour } from './shared/indexed-colour.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
/** Level 6 takes three times as long to save a sixth of the bytes. */
const FAST_COMPRESSION = 3;

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * No library is used, because each measured worse on full-colour boards. pngjs, fast-png and resvg's `asPng` took two
 * to twelve times the CPU time of a plain deflate, and sharp adds about 45 MB to the process.
 */
function encodePng({ palette, rows }: IndexedImage, width: number, height: number, level: number): Buffer {
  const header = Buffer.from([...Buffer.alloc(8), ...EIGHT_BIT_PALETTE]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const data = deflateSync(rows, { level });
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette),
    chunk('IDAT', data),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function rasterise({ svg, pixelWidth }: RasterJob, compression = FAST_COMPRESSION): Buffer {
  const { pixels, width, height } = new Resvg(svg, {
    fitTo: { mode: 'width', value: pixelWidth },
    font: { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES), defaultFontFamily: FONT_NAME },
    logLevel: 'off',
  }).render();
  return encodePng(toIndexedColour(pixels, width), width, height, compression);
}

export const boardPng = (svg: string, compression?: number): Buffer => rasterise(rasterJobFor(svg), compression);
