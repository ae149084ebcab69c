import type { Cell, Point, Rect } from './geometry.ts';

interface Size {
  width: number;
  height: number;
}

function describe(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

export function checkFinite(point: Point, name: string): void {
  if (typeof point !== 'object' || point === null)
    throw new TypeError(`${name} must be { x, y }, not ${describe(point)}`);
  if (!Number.isFinite(point.x) || !Number.isFinite(point.y)) {
    throw new RangeError(`${name} (${describe(point.x)}, ${describe(point.y)}) must have finite numbers for x and y`);
  }
}

function offTheMap({ x, y }: Point, { width, height }: Size, name: string): RangeError {
  return new RangeError(`${name} (${x}, ${y}) is off the map, which is ${width} wide and ${height} high`);
}

export function checkCell(cell: Cell, map: Size, name: string): void {
  checkFinite(cell, name);
  const { x, y } = cell;
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new RangeError(`${name} (${x}, ${y}) is not a cell: x and y must be whole numbers`);
  if (x < 0 || y < 0 || x >= map.width || y >= map.height) throw offTheMap(cell, map, name);
}

export function checkPoint(point: Point, map: Size, name: string): void {
  checkFinite(point, name);
  if (point.x < 0 || point.y < 0 || point.x > map.width || point.y > map.height) throw offTheMap(point, map, name);
}

export function checkRect(rect: Rect, map: Size, name: string): void {
  checkCell(rect, map, name);
  const { x, y, width, height } = rect;
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new RangeError(
      `${name} needs a whole width and height of at least 1, not ${describe(width)} × ${describe(height)}`,
    );
  }
  if (x + width > map.width || y + height > map.height)
    throw offTheMap({ x: x + width - 1, y: y + height - 1 }, map, `the far corner of ${name}`);
}

export function checkLength(value: number, name: string): void {
  if (!Number.isFinite(value) || value < 0)
    throw new RangeError(`${name} must be a finite number of at least 0, not ${describe(value)}`);
}

export function checkPositive(value: number, name: string): void {
  if (!Number.isFinite(value) || value <= 0)
    throw new RangeError(`${name} must be a finite number above 0, not ${describe(value)}`);
}

export function checkChoice<T>(value: T, choices: readonly T[], name: string): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(', ')}, not ${describe(value)}`);
}
