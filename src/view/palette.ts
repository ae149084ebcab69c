/** Shared by the overlay, the minimap and the legend. */
export const PALETTE = {
  selection: '#b8ff6a',
  refusal: '#ff5a4a',
  coarseRoute: '#ffd75e',
  refinedRoute: '#6ff0ff',
  detour: '#e2a6ff',
  replan: '#ff6b35',
  teleporter: '#c58bff',
  ink: '#10151a',
} as const;
