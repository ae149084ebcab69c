import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** Imports `x.map?raw` under another name, because the dev server takes any address ending in .map for a source map. */
function gameMaps(): Plugin {
  return {
    name: 'game-maps',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.map\?raw$/ },
      handler: (source, importer = '') => `\0${resolve(dirname(importer), source.replace(/\.map\?raw$/, '.grid'))}`,
    },
    load: {
      filter: { id: /\.grid$/ },
      async handler(id) {
        const text = await readFile(id.slice(1).replace(/\.grid$/, '.map'), 'utf8');
        return `export default ${JSON.stringify(text)};`;
      },
    },
  };
}

export default defineConfig({
  // Relative addresses let the built game run from any sub-path.
  base: './',
  plugins: [gameMaps()],
  // The dependency scan does not follow workers, and whatever it misses reloads the page on first use.
  optimizeDeps: { entries: ['index.html', 'src/host/**/*worker.ts'] },
  build: {
    outDir: 'dist/game',
    license: { fileName: 'licenses.md' },
    // Phaser is one chunk of this size, loaded after the page has drawn.
    chunkSizeWarningLimit: 2000,
  },
  worker: { format: 'es' },
});
