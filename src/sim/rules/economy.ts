import type { Cost } from './types.ts';

export type Resource = keyof Cost;

export const STARTING_STOCK: Cost = { gold: 200, wood: 200 };
export const STARTING_WORKERS: number = 8;

/** What a worker carries, and the seconds that it takes to gather that. */
export const LOAD: number = 10;
export const GATHER_SECONDS: Readonly<Record<Resource, number>> = { gold: 7, wood: 8 };

/** The side of a mine's square, and the ring round it that no building may take, in cells. */
export const MINE_SIZE: number = 3;
export const MINE_MARGIN: number = 2;
export const MINE_GOLD: number = 4000;
/** No more than this dig in one mine at once, which is what makes a second base pay. */
export const MINE_DIGGERS: number = 6;
/** With the walk, this many keep those busy. Any more go to a mine beside it, if that has fewer. */
export const MINE_CREW: number = 8;

/**
 * Just enough to cover its cell, which it also blocks, so that grid searches go round a wood as they would round a wall.
 * Under 0.71 the cell's corners would stick out, and wall tracing would take them for a loop.
 */
export const TREE_RADIUS: number = 0.72;
export const TREE_WOOD: number = 80;

/** Mending a building from nothing costs this share of its price, and takes as long as building it. */
export const REPAIR_SHARE: number = 0.4;
/** Each builder after the first adds this share of one's pace. */
export const HELPER_PACE: number = 0.5;
export const QUEUE_LENGTH: number = 8;

export const POPULATION_CAPS = [200, 500, 2000] as const;
export type PopulationCap = (typeof POPULATION_CAPS)[number];
/** Under a higher cap, buildings house and mines hold this many times as much. */
export const PLENTY: Readonly<Record<PopulationCap, number>> = { 200: 1, 500: 2, 2000: 5 };
