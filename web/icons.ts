/** A Vite plugin that draws the app's PNG icons from `src/keep.svg`. */
import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';

function drawIcons(logo: string): Record<string, Buffer> {
  const draw = (svg: string, value: number, background?: string) =>
    new Resvg(svg, { fitTo: { mode: 'width', value }, background, font: { loadSystemFonts: false } }).render().asPng();
  const withMargin = (margin: number) =>
    logo.replace('viewBox="0 0 32 32"', `viewBox="${-margin} ${-margin} ${32 + 2 * margin} ${32 + 2 * margin}"`);
  const background = /<rect[^>]* fill="([^"]+)"/.exec(logo)?.[1];

  return {
    192: draw(logo, 192),
    512: draw(logo, 512),
    // Android may crop it to a circle of 80% of its width.
    maskable: draw(withMargin(5), 512, background),
    // iOS rounds the corners itself, and shows transparent ones as black.
    'apple-touch': draw(withMargin(2), 180, background),
    // Android's status bar shows only the outline of what is opaque.
    badge: draw(logo.replace(/<rect[^>]*>/, ''), 96),
  };
}

export const icons = (): Plugin => ({
  name: 'icons',
  generateBundle() {
    const logo = readFileSync(new URL('src/keep.svg', import.meta.url), 'utf8');
    for (const [name, source] of Object.entries(drawIcons(logo)))
      this.emitFile({ type: 'asset', fileName: `icons/${name}.png`, source });
  },
});
