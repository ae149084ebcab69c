export type { Cell, Disc, Point, Rect } from './geometry.ts';
export { type GridMap, MAX_MAP_CELLS, MAX_MAP_SIDE, MapError, type Teleporter } from './grid-map.ts';
