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
  {
    id: 'kings-gap',
    name: 'King’s Gap',
    about: 'A mountain wall with three passes. The middle one is quick; the outer ones hold the gold.',
    players: 2,
    load: () => import('../../maps/skirmish/kings-gap.json').then(mapIn),
  },
  {
    id: 'thornwood',
    name: 'Thornwood',
    about: 'Winding rides through deep forest, where every axe opens a new way to the enemy.',
    players: 2,
    load: () => import('../../maps/skirmish/thornwood.json').then(mapIn),
  },
  {
    id: 'high-crown',
    name: 'High Crown',
    about: 'Four corner holds round a ring of cliffs, with the richest ground inside it.',
    players: 4,
    load: () => import('../../maps/skirmish/high-crown.json').then(mapIn),
  },
  {
    id: 'broken-marches',
    name: 'Broken Marches',
    about: 'Made for two against two: neighbours share a back valley, and face the others across a broad plain.',
    players: 4,
    load: () => import('../../maps/skirmish/broken-marches.json').then(mapIn),
  },
  {
    id: 'four-winds',
    name: 'Four Winds',
    about: 'Homes on each side and gold in the corners, among ridges that wheel round an open field.',
    players: 4,
    load: () => import('../../maps/skirmish/four-winds.json').then(mapIn),
  },
];
