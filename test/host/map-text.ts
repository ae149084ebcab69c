import type { Rect } from '../../src/nav/index.ts';

/** A Moving AI map of open ground with these walls on it. */
export function mapText(width: number, height: number, walls: readonly Rect[] = []): string {
  const rows = Array.from({ length: height }, () => Buffer.alloc(width, '.'));
  for (const wall of walls) {
    for (const row of rows.slice(wall.y, wall.y + wall.height)) row.fill('@', wall.x, wall.x + wall.width);
  }
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows.join('\n')}\n`;
}
