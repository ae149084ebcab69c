import type { Point } from '../nav/index.ts';
import { type RouteView, TICKS_PER_SECOND } from '../sim/index.ts';
import type { Overlay } from './overlay.ts';
import { PALETTE } from './palette.ts';

const FLASH_SECONDS: number = 1.2;

/** How brightly a route still flashes, from 1 down to 0. A pause holds the flash, so that it can be studied. */
function flashOf(route: RouteView, tick: number, speed: number): number {
  if (route.cause !== 'replan') return 0;
  return Math.max(0, 1 - (tick - route.plannedTick) / (FLASH_SECONDS * TICKS_PER_SECOND * speed));
}

export function drawRoutes(
  overlay: Overlay,
  { routes = [], tick }: { routes?: readonly RouteView[]; tick: number },
  speed: number,
): void {
  const refined = (detours: boolean): Point[][] =>
    routes.filter(({ cause }) => (cause === 'detour') === detours).map((route) => route.refined);

  overlay.drawPaths(
    routes.map(({ coarse }) => coarse),
    PALETTE.coarseRoute,
    1.5,
    [5, 6],
  );
  overlay.drawPaths(refined(true), PALETTE.detour, 1.5);
  overlay.drawPaths(refined(false), PALETTE.refinedRoute, 2);
  for (const route of routes) {
    const flash = flashOf(route, tick, speed);
    if (flash === 0) continue;
    overlay.pen.globalAlpha = Math.min(1, flash * 2);
    overlay.drawPaths([route.refined], PALETTE.replan, 2 + 4 * flash);
  }
  overlay.pen.globalAlpha = 1;
}
