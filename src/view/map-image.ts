import { clamp } from '../nav/geometry.ts';
import type { Cell, Disc, GridMap, Rect } from '../nav/index.ts';
import type { Size } from './camera.ts';

/** The short side of a very long map is stretched to this share of the long one, to stay clickable. */
const MIN_ASPECT: number = 0.15;

/** A `#rrggbb` colour as the bytes of an `ImageData` pixel read on a little-endian machine. */
export function pixelOf(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

export const MAP_PIXELS = {
  ground: pixelOf('#7c8f4a'),
  slowGround: pixelOf('#3f6462'),
  cliff: pixelOf('#3b3f3f'),
  building: pixelOf('#e8d4b8'),
  boulder: pixelOf('#989690'),
  tree: pixelOf('#2c5527'),
  mine: pixelOf('#fff04d'),
  edge: pixelOf('#10151a'),
} as const;

/** A whole map in few pixels, for the minimap and the previews. Places are in cells. */
export class MapImage {
  readonly map: GridMap;
  readonly image: ImageData;
  readonly pixels: Uint32Array;
  /** Pixels a cell. */
  readonly scaleX: number;
  readonly scaleY: number;

  /** Paints the terrain, to fit a square of `side` pixels. */
  constructor(map: GridMap, side: number) {
    const sideFor = (length: number): number =>
      Math.ceil(side * Math.max(MIN_ASPECT, length / Math.max(map.width, map.height)));
    this.map = map;
    this.image = new ImageData(sideFor(map.width), sideFor(map.height));
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.scaleX = this.image.width / map.width;
    this.scaleY = this.image.height / map.height;
    this.paintTerrain(this.image);
  }

  /** It covers at least `smallest` pixels each way. */
  mark(x: number, y: number, width: number, height: number, colour: number, smallest: number): void {
    const { image, pixels, scaleX, scaleY } = this;
    const across = Math.max(smallest, Math.ceil(width * scaleX));
    const down = Math.max(smallest, Math.ceil(height * scaleY));
    const left = clamp(Math.round((x + width / 2) * scaleX - across / 2), 0, image.width - 1);
    const top = clamp(Math.round((y + height / 2) * scaleY - down / 2), 0, image.height - 1);
    const right = Math.min(image.width, left + across);
    const bottom = Math.min(image.height, top + down);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) pixels[row * image.width + column] = colour;
    }
  }

  /** With a dark edge, so that it stands out from units. */
  markBuilding({ x, y, width, height }: Rect, colour: number, smallest: number): void {
    const edge = 1 / this.scaleX;
    if (width > 1) this.mark(x - edge, y - edge, width + 2 * edge, height + 2 * edge, MAP_PIXELS.edge, smallest + 2);
    this.mark(x, y, width, height, colour, width > 1 ? smallest : 1);
  }

  markNature(trees: readonly Cell[], boulders: readonly Disc[]): void {
    for (const { x, y } of trees) this.mark(x - 0.5, y - 0.5, 2, 2, MAP_PIXELS.tree, 1);
    for (const { x, y, radius } of boulders)
      this.mark(x - radius, y - radius, radius * 2, radius * 2, MAP_PIXELS.boulder, 1);
  }

  private paintTerrain({ width, height }: Size): void {
    const { map, pixels, scaleX, scaleY } = this;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cell = Math.floor((row + 0.5) / scaleY) * map.width + Math.floor((column + 0.5) / scaleX);
        const ground = map.costs && map.costs[cell] > 1 ? MAP_PIXELS.slowGround : MAP_PIXELS.ground;
        pixels[row * width + column] = map.blocked[cell] ? MAP_PIXELS.cliff : ground;
      }
    }
  }
}
