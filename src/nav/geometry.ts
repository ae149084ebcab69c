/** A position in continuous space, in cells. y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

/** A grid cell, by whole numbers. It covers [x, x + 1) × [y, y + 1). */
export interface Cell {
  x: number;
  y: number;
}

/** A block of whole cells. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

// Looked up once, which leaves `lengthOf` short enough for V8 always to inline it and never to box its arguments.
const sqrt: (value: number) => number = Math.sqrt;

/** `Math.hypot` differs between engines; `sqrt` does not. */
export function lengthOf(dx: number, dy: number): number {
  return sqrt(dx * dx + dy * dy);
}

export function distanceBetween(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function pointBetween(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distanceToRect(x: number, y: number, rect: Rect): number {
  return lengthOf(x - clamp(x, rect.x, rect.x + rect.width), y - clamp(y, rect.y, rect.y + rect.height));
}

export function distanceToLeg(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distanceBetween(point, pointBetween(from, to, clamp(share, 0, 1)));
}

/** A leg by teleporter counts 1. */
export function polylineLength(points: readonly (Point & { teleport?: true })[]): number {
  let length = 0;
  for (let i = 1; i < points.length; i++) length += points[i].teleport ? 1 : distanceBetween(points[i - 1], points[i]);
  return length;
}

/** For 0° to 180°. By its Taylor series, because `Math.cos` differs between engines. */
export function cosineOf(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let n = 2, term = 1; n < 30; n += 2) {
    term *= (-angle * angle) / (n * (n - 1));
    sum += term;
  }
  return sum;
}
