import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// Each entry point is bundled, because V8 folds constants and inlines small functions far better within a module than
// across imports: searches run about a fifth faster.
export default defineConfig(
  ['nav/index', 'sim/index', 'cli/main'].map((entry) => ({
    input: `src/${entry}.ts`,
    external: (id) => !/^(\.|src\/)/.test(id) && !isAbsolute(id),
    output: { dir: `dist/lib/${entry.split('/')[0]}`, cleanDir: true },
  })),
);
