import { expose } from 'comlink';
import { generateMap } from '../../sim/maps/generate.ts';
import { readSkirmishMap } from '../../sim/maps/read.ts';

/** A large map takes seconds to prepare, which would freeze the menu. */
const api = { generateMap, readSkirmishMap };

export type MapService = typeof api;

expose(api);
