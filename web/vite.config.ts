/** Builds the page into `dist/web`, with relative addresses so that it works under any path. */
import { defineConfig } from 'vite';
import { icons } from './icons.js';

export default defineConfig({
  base: './',
  plugins: [icons()],
  build: { outDir: '../dist/web', emptyOutDir: true, modulePreload: false },
  // A service worker must keep its address, and controls only the pages in its own folder.
  worker: { rolldownOptions: { output: { entryFileNames: '[name].js' } } },
});
