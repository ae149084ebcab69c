export const MAX_UNITS: number = 100_000;
export const MAX_PLAYERS: number = 256;
export const MIN_UNIT_RADIUS: number = 0.05;
export const MAX_UNIT_RADIUS: number = 16;
/** Enough to cover the longest map. */
export const MAX_OBSTACLE_RADIUS: number = 65_536;
/** In cells a second. */
export const MAX_SPEED: number = 100;
