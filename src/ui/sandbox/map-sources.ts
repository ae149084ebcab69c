import catalogue from '../../../maps/sandbox.json';
import type { MapSource } from '../../view/sandbox/sandbox.ts';

const MAP_TEXTS: Record<string, () => Promise<string>> = import.meta.glob<string>('../../../maps/*.map', {
  query: '?raw',
  import: 'default',
});

export const BUNDLED_MAPS: readonly (MapSource & { about: string })[] = catalogue.map(({ file, ...entry }) => ({
  ...entry,
  read: MAP_TEXTS[`../../../maps/${file}`],
}));
