import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built game run from any sub-path.
  base: './',
  build: {
    outDir: 'dist/game',
    license: { fileName: 'licenses.md' },
    // Phaser is one chunk of this size, loaded after the page has drawn.
    chunkSizeWarningLimit: 2000,
  },
  worker: { format: 'es' },
});
