/** Shared by the overlay, the minimap and the legend. */
export const PALETTE = {
  selection: '#b8ff6a',
  patrol: '#6ff0ff',
  ally: '#ffe45e',
  refusal: '#ff5a4a',
  coarseRoute: '#ffd75e',
  refinedRoute: '#6ff0ff',
  detour: '#e2a6ff',
  replan: '#ff6b35',
  teleporter: '#c58bff',
  ink: '#10151a',
} as const;

interface TeamColours {
  name: string;
  colour: string;
  /** A paler one, for a selected unit that is too small for a ring. */
  selected: string;
}

/** By player. They differ in lightness too, and so stay apart with every common kind of colour blindness. */
export const TEAMS: readonly TeamColours[] = [
  { name: 'Blue', colour: '#2f7fe8', selected: '#b9e2ff' },
  { name: 'Orange', colour: '#ffa514', selected: '#ffeec2' },
  { name: 'Crimson', colour: '#b3123f', selected: '#ffb3c6' },
  { name: 'White', colour: '#eef1f8', selected: '#c9ffa0' },
];

/** A colour of this file as the number that sprites take. */
export function tintOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

/** By player. */
export const TEAM_TINTS: readonly number[] = TEAMS.map(({ colour }) => tintOf(colour));
