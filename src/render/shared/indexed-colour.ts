/**
 * Reduces a picture to 256 colours. A board is large flat areas with smoothed edges, so this works on runs of equal
 * pixels, which is several times quicker than a quantizer for photographs.
 */

const PALETTE_SIZE = 256;
/** Colours that agree in the top five bits of each channel count as one. */
const BUCKETS = 2 ** 15;

export interface IndexedImage {
  /** Red, green and blue for each entry. */
  palette: Buffer;
  /** For each row, a zero and then each pixel's entry. That is a PNG's layout with no filter, which suits flat colours. */
  rows: Buffer;
}

interface Colour {
  bucket: number;
  red: number;
  green: number;
  blue: number;
  weight: number;
  /** The nearest entry of the palette so far, and the square of the distance to it. */
  entry: number;
  distance: number;
}

/** A pixel is RGBA, read as a little-endian number. */
const bucketOf = (pixel: number) => ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);

/** Each bucket is represented by the colour of its longest run, so flat areas keep their exact colour. */
function coloursIn(pixels: Int32Array): Colour[] {
  const [counts, longestRuns, exact] = [new Int32Array(BUCKETS), new Int32Array(BUCKETS), new Int32Array(BUCKETS)];
  for (let end = 0; end < pixels.length; ) {
    const start = end;
    const pixel = pixels[start] as number;
    while (pixels[++end] === pixel && end < pixels.length - 1);
    const bucket = bucketOf(pixel);
    counts[bucket] = (counts[bucket] as number) + end - start;
    if (end - start <= (longestRuns[bucket] as number)) continue;
    longestRuns[bucket] = end - start;
    exact[bucket] = pixel;
  }

  const colours: Colour[] = [];
  exact.forEach((pixel, bucket) => {
    const weight = counts[bucket];
    if (!weight) return;
    const [red, green, blue] = [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
    colours.push({ bucket, red, green, blue, weight, entry: 0, distance: 2 ** 18 });
  });
  return colours;
}

/** Keeps adding the colour that the palette serves worst, by its area times its error. Sets each colour's `entry`. */
function choosePalette(colours: Colour[]): Colour[] {
  const palette: Colour[] = [];
  let next = colours[0];
  while (next && palette.length < PALETTE_SIZE) {
    const { red, green, blue } = next;
    const entry = palette.push(next) - 1;
    let worstError = 0;
    next = undefined;
    for (const colour of colours) {
      const distance = square(colour.red - red) + square(colour.green - green) + square(colour.blue - blue);
      if (distance < colour.distance) {
        colour.distance = distance;
        colour.entry = entry;
      }
      if (colour.weight * colour.distance <= worstError) continue;
      worstError = colour.weight * colour.distance;
      next = colour;
    }
  }
  return palette;
}

const square = (value: number) => value * value;

function rowsOf(pixels: Int32Array, width: number, entries: Uint8Array): Buffer {
  const rows = Buffer.alloc(pixels.length + pixels.length / width);
  for (let from = 0, to = 1; from < pixels.length; to++) {
    for (const end = from + width; from < end; ) rows[to++] = entries[bucketOf(pixels[from++] as number)] as number;
  }
  return rows;
}

/** The pixels must be opaque. */
export function toIndexedColour(rgba: Buffer, width: number): IndexedImage {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const colours = coloursIn(pixels);
  const palette = Buffer.from(choosePalette(colours).flatMap(({ red, green, blue }) => [red, green, blue]));
  const entries = new Uint8Array(BUCKETS);
  for (const { bucket, entry } of colours) entries[bucket] = entry;
  return { palette, rows: rowsOf(pixels, width, entries) };
}
