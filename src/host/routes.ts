import type { RouteView } from '../sim/index.ts';

/** More routes than this cannot be told apart on a screen, and cost more to copy than a tick. */
const MAX_SHOWN_ROUTES: number = 400;

export function busiestRoutes(routes: RouteView[]): RouteView[] {
  return routes.sort((a, b) => b.followers - a.followers || b.id - a.id).slice(0, MAX_SHOWN_ROUTES);
}
