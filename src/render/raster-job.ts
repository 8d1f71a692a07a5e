/** The part of making a PNG that needs the font's outlines. It is quick, and saves the PNG threads from loading them too. */
import { withTextOutlined } from './shared/outlined-text.js';

const PNG_WIDTH = { default: 935, large: 880 };
/** A board that is taller than this, or has more markup, gets fewer pixels, to keep rendering fast. */
const LARGE_BOARD = { height: 900, length: 110_000 };
/** The map alone can have any shape, so it gets a fixed scale, up to a number of pixels. */
const MAP = { scale: 1.5, pixels: 1_600_000 };

export interface RasterJob {
  svg: string;
  pixelWidth: number;
}

function pixelWidth(svg: string): number {
  const [, width = 1, height = 1] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg)?.map(Number) ?? [];
  if (/^<svg [^>]*data-cell=/.test(svg)) {
    const scale = Math.min(MAP.scale, Math.sqrt(MAP.pixels / (width * height)));
    return Math.round(width * scale);
  }
  const isLarge = height > LARGE_BOARD.height || svg.length > LARGE_BOARD.length;
  return isLarge ? PNG_WIDTH.large : PNG_WIDTH.default;
}

export const rasterJobFor = (svg: string): RasterJob => ({ svg: withTextOutlined(svg), pixelWidth: pixelWidth(svg) });
