import type { Point } from '../nav/index.ts';
import { type RouteView, TICKS_PER_SECOND } from '../sim/index.ts';
import type { Camera } from './camera.ts';
import { PALETTE } from './palette.ts';

const FLASH_SECONDS: number = 1.2;

/** How brightly a route still flashes, from 1 down to 0. A pause holds the flash, so that it can be studied. */
function flashOf(route: RouteView, tick: number, speed: number): number {
  if (route.cause !== 'replan') return 0;
  return Math.max(0, 1 - (tick - route.plannedTick) / (FLASH_SECONDS * TICKS_PER_SECOND * speed));
}

export function drawRoutes(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  { routes = [], tick }: { routes?: readonly RouteView[]; tick: number },
  speed: number,
): void {
  const stroke = (lines: Point[][], colour: string, width: number): void => {
    pen.beginPath();
    for (const line of lines) {
      line.forEach((point, i) => {
        const { x, y } = camera.toScreen(point);
        if (i === 0) pen.moveTo(x, y);
        else pen.lineTo(x, y);
      });
    }
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  };
  const refined = (detours: boolean): Point[][] =>
    routes.filter(({ cause }) => (cause === 'detour') === detours).map((route) => route.refined);

  pen.setLineDash([5, 6]);
  stroke(
    routes.map(({ coarse }) => coarse),
    PALETTE.coarseRoute,
    1.5,
  );
  pen.setLineDash([]);
  stroke(refined(true), PALETTE.detour, 1.5);
  stroke(refined(false), `${PALETTE.ink}70`, 4);
  stroke(refined(false), PALETTE.refinedRoute, 2);
  for (const route of routes) {
    const flash = flashOf(route, tick, speed);
    if (flash === 0) continue;
    pen.globalAlpha = Math.min(1, flash * 2);
    stroke([route.refined], PALETTE.replan, 2 + 4 * flash);
  }
  pen.globalAlpha = 1;
}
