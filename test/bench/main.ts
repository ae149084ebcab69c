// npm run bench -- [section ...]. Times the built package beside its peers, in one run.
import { cpus } from 'node:os';
import { benchChanging } from './changing.ts';
import { benchCrowd } from './crowd.ts';
import { benchFeatures } from './features/index.ts';
import { benchMemory, benchSize } from './footprint.ts';
import { benchLab } from './lab.ts';
import { generatedMaps, publicMaps } from './maps.ts';
import { benchMatch } from './match.ts';
import { benchPage } from './page.ts';
import { benchReplay } from './replay.ts';
import { benchPathfinding, benchSearch, benchSetUp, benchTerrain, benchTracing, benchVariants } from './search.ts';

let loaded = [];
const withMaps = (bench) => () => {
  if (loaded.length === 0) loaded = [...publicMaps(), ...generatedMaps()];
  return bench(loaded);
};

const sections = {
  search: withMaps(benchSearch),
  pathfinding: withMaps(benchPathfinding),
  'set-up': withMaps(benchSetUp),
  variants: withMaps(benchVariants),
  terrain: withMaps(benchTerrain),
  changing: benchChanging,
  tracing: benchTracing,
  memory: benchMemory,
  size: benchSize,
  crowd: benchCrowd,
  match: benchMatch,
  replay: benchReplay,
  page: benchPage,
  lab: benchLab,
  features: benchFeatures,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = names.find((name) => !(name in sections));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${Object.keys(sections).join(', ')}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) await sections[name]();
