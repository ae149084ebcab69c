/** Shared by the overlay, the minimap and the legend. */
export const PALETTE = {
  selection: '#b8ff6a',
  patrol: '#6ff0ff',
  refusal: '#ff5a4a',
  coarseRoute: '#ffd75e',
  refinedRoute: '#6ff0ff',
  detour: '#e2a6ff',
  replan: '#ff6b35',
  teleporter: '#c58bff',
  ink: '#10151a',
} as const;

/** By player. Blue and orange differ in lightness too, and stay apart with every common kind of colour blindness. */
export const TEAMS: readonly { colour: string; selected: string }[] = [
  { colour: '#2f7fe8', selected: '#b9e2ff' },
  { colour: '#ffa514', selected: '#ffeec2' },
];
