import { appendFile, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const PACKAGES = resolve(import.meta.dirname, 'node_modules');
const LICENCES = 'licenses.md';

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

/** Makes each worker one more entry of the page's build, so that they share their code. Vite would bundle each alone. */
function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(' },
      handler(code, importer) {
        return code.replace(/new URL\('([^']+worker\.ts)', import\.meta\.url\)/g, (_, path) => {
          const chunk = this.emitFile({ type: 'chunk', id: resolve(dirname(importer), path) });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
  };
}

/** Every browser that can run the game reads WOFF2, so the fonts' second copies stay out. */
function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    enforce: 'pre',
    transform: {
      filter: { id: /@fontsource.*\.css$/ },
      handler: (css) => css.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, ''),
    },
  };
}

/** Vite copies each package's licence file, but seedrandom has its licence at the end of its README instead. */
function seedrandomLicence(): Plugin {
  return {
    name: 'seedrandom-licence',
    async writeBundle({ dir = '' }) {
      const readme = await readFile(resolve(PACKAGES, 'seedrandom/README.md'), 'utf8');
      const licence = readme.slice(readme.lastIndexOf('Copyright'));
      await appendFile(resolve(dir, LICENCES), `\n## The licence of seedrandom\n\n${licence}`);
    },
  };
}

/** For src/view/phaser.ts. Phaser's sources ask for each of these with `typeof`. */
const PHASER_FLAGS = {
  'typeof WEBGL_RENDERER': 'true',
  'typeof CANVAS_RENDERER': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

export default defineConfig({
  // Relative addresses let the built game run from any sub-path.
  base: './',
  plugins: [gameMaps(), sharedWorkers(), woff2Only(), seedrandomLicence()],
  // Phaser ships its sources, but does not list them among its exports.
  resolve: { alias: { 'phaser/src': resolve(PACKAGES, 'phaser/src') } },
  define: PHASER_FLAGS,
  optimizeDeps: {
    // The dependency scan does not follow workers, and whatever it misses reloads the page on first use.
    entries: ['index.html', 'src/host/**/*worker.ts'],
    rolldownOptions: { transform: { define: PHASER_FLAGS } },
  },
  build: {
    outDir: 'dist/game',
    license: { fileName: LICENCES },
    // Phaser is one chunk of this size, loaded after the page has drawn.
    chunkSizeWarningLimit: 700,
  },
});
