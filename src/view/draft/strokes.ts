import type { Cell, Point, Rect } from '../../nav/index.ts';

export function cellAt({ x, y }: Point): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The rows that a round brush of `size` cells across covers on its way from one point to another. */
export function strokeBetween(from: Point, to: Point, size: number): Rect[] {
  const corner = ({ x, y }: Point): Cell => ({ x: Math.round(x - size / 2), y: Math.round(y - size / 2) });
  const [start, end] = [corner(from), corner(to)];
  const insets = Array.from({ length: size }, (_, row) =>
    Math.round(size / 2 - Math.sqrt((size / 2) ** 2 - (row + 0.5 - size / 2) ** 2) + 0.1),
  );
  const top = Math.min(start.y, end.y);
  const rows: Rect[] = [];
  const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  for (let step = 0; step <= steps; step++) {
    const share = step / (steps || 1);
    const x = Math.round(start.x + (end.x - start.x) * share);
    const y = Math.round(start.y + (end.y - start.y) * share);
    insets.forEach((inset, row) => {
      const [left, right] = [x + inset, x + size - inset];
      const run = rows[y + row - top] ?? { x: left, y: y + row, width: 0, height: 1 };
      run.width = Math.max(run.x + run.width, right) - Math.min(run.x, left);
      run.x = Math.min(run.x, left);
      rows[y + row - top] = run;
    });
  }
  return rows;
}
