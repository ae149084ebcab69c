import { distanceBetween, type Point, pointBetween } from '../../nav/geometry.ts';
import { type Sketch, stepFrom } from './sketch.ts';

/** From a start to the middle of any other province: twice the reach of its base. */
const HOME_SPACING = 47;
const EDGE_MARGIN = 15;
const THROWS = 80;

/** The land that is nearer to one point than to any other. */
export interface Province extends Point {
  /** Where its borders can be crossed. */
  gates: Point[];
}

export interface Border {
  from: Point;
  to: Point;
  /** The first of the two provinces that meet here. */
  inside: Province;
  /** The middle of the second, which may be an image. */
  outside: Point;
}

export function directionOf(from: Point, to: Point): Point {
  const length = distanceBetween(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The first player's share of the provinces, beginning with its home. */
export function scatterProvinces(sketch: Sketch, home: Point, spacing: number, random: () => number): Province[] {
  const provinces: Province[] = [{ ...home, gates: [] }];
  const coordinate = (): number => EDGE_MARGIN + Math.floor(random() * (sketch.side - 2 * EDGE_MARGIN)) + 0.5;
  for (let i = 0; i < THROWS; i++) {
    let point = { x: coordinate(), y: coordinate() };
    // One that would crowd its own image moves on to the seam between them.
    const crowding = (): Point | undefined =>
      sketch
        .imagesOf(point)
        .find((image) => distanceBetween(image, point) > 0 && distanceBetween(image, point) < spacing);
    for (let image = crowding(); image; image = crowding()) {
      const seam = pointBetween(point, image, 0.5);
      const isSeam = sketch.imagesOf(seam).filter((other) => distanceBetween(other, seam) === 0).length > 1;
      point = isSeam ? seam : { x: sketch.side / 2, y: sketch.side / 2 };
    }
    const hasRoom = provinces.every((other, index) =>
      sketch.imagesOf(other).every((image) => distanceBetween(image, point) >= (index === 0 ? HOME_SPACING : spacing)),
    );
    if (hasRoom) provinces.push({ ...point, gates: [] });
  }
  return provinces;
}

/** The stretch of the line halfway between two middles that is on the map, and no nearer to a third. */
function borderBetween(inside: Province, outside: Point, middles: readonly Point[], side: number): Border | undefined {
  const half = pointBetween(inside, outside, 0.5);
  const across = directionOf(inside, outside);
  const along = { x: -across.y, y: across.x };
  // The map's edges bound it as the province's own reflections in them would.
  const { x, y } = inside;
  const reflections = [-x, 2 * side - x]
    .map((to) => ({ x: to, y }))
    .concat([-y, 2 * side - y].map((to) => ({ x, y: to })));
  let [low, high] = [-2 * side, 2 * side];
  for (const third of [...middles, ...reflections]) {
    if (distanceBetween(third, inside) === 0 || distanceBetween(third, outside) === 0) continue;
    const normal = directionOf(inside, third);
    const limit = pointBetween(inside, third, 0.5);
    const room = (limit.x - half.x) * normal.x + (limit.y - half.y) * normal.y;
    const rate = along.x * normal.x + along.y * normal.y;
    if (rate > 0) high = Math.min(high, room / rate);
    else if (rate < 0) low = Math.max(low, room / rate);
    else if (room < 0) return undefined;
  }
  return high - low > 1
    ? { from: stepFrom(half, along, low), to: stepFrom(half, along, high), inside, outside }
    : undefined;
}

/** Each border once, leaving out its images. Those of the home come first. */
export function findBorders(sketch: Sketch, provinces: readonly Province[]): Border[] {
  const middles = provinces.flatMap((province) => sketch.imagesOf(province));
  const borders: Border[] = [];
  const seen: Point[] = [];
  for (const inside of provinces) {
    for (const outside of middles) {
      const border = distanceBetween(inside, outside) > 0 && borderBetween(inside, outside, middles, sketch.side);
      if (!border) continue;
      const middle = pointBetween(border.from, border.to, 0.5);
      if (seen.some((other) => distanceBetween(other, middle) < 0.1)) continue;
      seen.push(...sketch.imagesOf(middle));
      borders.push(border);
    }
  }
  return borders;
}
