import type { Rect } from '../nav/index.ts';

export function isNear(view: Rect, x: number, y: number, margin: number): boolean {
  return (
    x > view.x - margin && x < view.x + view.width + margin && y > view.y - margin && y < view.y + view.height + margin
  );
}
