/** Builds the page into `dist/web`, with relative addresses so that it works under any path. */
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true, modulePreload: false },
});
