import { skirmishMapFromJson } from '../sim/maps/file.ts';
import type { SkirmishMap } from '../sim/maps/skirmish-map.ts';

/** What the map picker shows before the map itself is fetched. */
export interface BundledMap {
  id: string;
  name: string;
  about: string;
  /** How many starts it has. */
  players: number;
  load(): Promise<SkirmishMap>;
}

function mapIn(file: { default: unknown }): SkirmishMap {
  return skirmishMapFromJson(file.default);
}

/** The first is the default. */
export const BUNDLED_MAPS: readonly BundledMap[] = [
  {
    id: 'greenhollow',
    name: 'Greenhollow',
    about: 'Two sheltered homes across an open green: a short, plain map to learn on.',
    players: 2,
    load: () => import('../../maps/skirmish/greenhollow.json').then(mapIn),
  },
];
