import { createNavigator } from '../../../src/nav/index.ts';
import { keepAt, mineAt, standingGround } from '../../../src/sim/maps/footprints.ts';

export const CATAPULT = { radius: 1.4 };

export function openCsv(width, height) {
  return Array(height).fill(Array(width).fill('E').join()).join('\n');
}

/** Keeps are open, so that their middles can be walked from. */
export function navigatorOf(map) {
  return createNavigator(standingGround(map));
}

export function middleOf({ x, y }) {
  return { x: x + 2, y: y + 2 };
}

export function stepsBetween(navigator, start, rect, options = {}) {
  const costs = [0, 1].flatMap((dx) =>
    [0, 1].map((dy) => {
      const path = navigator.findPath({ x: start.x + 2 + dx, y: start.y + 2 + dy }, { beside: rect }, options);
      return path.status === 'found' ? path.cost : Infinity;
    }),
  );
  return Math.min(...costs);
}

export function placesOf(map) {
  return [...map.starts.map(keepAt), ...map.mines.map(mineAt)];
}
