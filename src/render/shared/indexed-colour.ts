/** Reduces a picture to 256 colours. A board is flat areas with smoothed edges, so it needs no dithering. */

const PALETTE_SIZE = 256;
/** Colours that agree in the top five bits of each channel count as one. */
const BUCKETS = 2 ** 15;
/** The palette is chosen from one pixel in this many. It is prime, so that the samples do not line up with a grid. */
const SAMPLE_STEP = 7;

export interface IndexedImage {
  /** Red, green and blue for each entry. */
  palette: Buffer;
  /** For each row, a zero and then each pixel's entry. That is a PNG's layout with no filter, which suits flat colours. */
  rows: Buffer;
}

interface Candidate {
  pixel: number;
  area: number;
  /** Its lead in a running majority vote, which lets a flat area keep its exact colour. */
  votes: number;
  /** The squared distance to the nearest colour of the palette so far. */
  distance: number;
}

/** A pixel is RGBA, read as a little-endian number. */
function bucketOf(pixel: number): number {
  return ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
}

function squaredDistance(one: number, other: number): number {
  const red = (one & 0xff) - (other & 0xff);
  const green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
  const blue = ((one >> 16) & 0xff) - ((other >> 16) & 0xff);
  return red * red + green * green + blue * blue;
}

function candidatesIn(pixels: Int32Array): Candidate[] {
  const buckets = new Array<Candidate | undefined>(BUCKETS);
  for (let at = 0; at < pixels.length; at += SAMPLE_STEP) {
    const pixel = pixels[at] as number;
    const bucket = bucketOf(pixel);
    const candidate = buckets[bucket] ?? { pixel, area: 0, votes: 0, distance: 2 ** 18 };
    buckets[bucket] = candidate;
    if (candidate.votes === 0) candidate.pixel = pixel;
    candidate.votes += candidate.pixel === pixel ? 1 : -1;
    candidate.area += 1;
  }
  return buckets.filter((candidate) => candidate !== undefined);
}

/** Keeps adding the colour that the palette serves worst, by its area times its distance. */
function choosePalette(candidates: Candidate[]): number[] {
  const palette: number[] = [];
  let worst = candidates[0];
  while (worst && palette.length < PALETTE_SIZE) {
    const added = worst.pixel;
    palette.push(added);
    let worstError = 0;
    worst = undefined;
    for (const candidate of candidates) {
      candidate.distance = Math.min(candidate.distance, squaredDistance(candidate.pixel, added));
      if (candidate.area * candidate.distance <= worstError) continue;
      worstError = candidate.area * candidate.distance;
      worst = candidate;
    }
  }
  return palette;
}

function nearestEntry(palette: number[], pixel: number): number {
  let [nearest, least] = [0, 2 ** 18];
  for (let entry = 0; entry < palette.length; entry++) {
    const distance = squaredDistance(palette[entry] as number, pixel);
    if (distance >= least) continue;
    nearest = entry;
    least = distance;
  }
  return nearest;
}

/** `entries` has the palette's entry for each bucket, or -1 until that is first needed. */
function fillRow(row: Uint8Array, pixels: Int32Array, palette: number[], entries: Int16Array): void {
  for (let x = 0; x < pixels.length; x++) {
    const bucket = bucketOf(pixels[x] as number);
    if (entries[bucket] === -1) entries[bucket] = nearestEntry(palette, pixels[x] as number);
    row[x] = entries[bucket] as number;
  }
}

/** The pixels must be opaque. */
export function toIndexedColour(rgba: Buffer, width: number): IndexedImage {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const palette = choosePalette(candidatesIn(pixels));
  const entries = new Int16Array(BUCKETS).fill(-1);
  for (const [entry, pixel] of palette.entries()) entries[bucketOf(pixel)] = entry;

  const rows = Buffer.alloc(pixels.length + pixels.length / width);
  for (let y = 0; y * width < pixels.length; y++)
    fillRow(rows.subarray(y * (width + 1) + 1), pixels.subarray(y * width, (y + 1) * width), palette, entries);
  return { palette: Buffer.from(palette.flatMap((pixel) => [pixel, pixel >> 8, pixel >> 16])), rows };
}
