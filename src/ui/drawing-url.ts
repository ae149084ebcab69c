import type { BuildingName, ProductName, Resource } from '../sim/rules/index.ts';
import { DRAWINGS } from '../view/drawings.ts';
import { TEAMS } from '../view/palette.ts';

export type PortraitName = ProductName | BuildingName | Resource | 'mine' | 'tree';

export function drawingUrl(folder: 'units' | 'props', name: string, player: number = 0): string {
  const body = DRAWINGS.get(`${folder}/${name}`) ?? '';
  const style = `--team:${(TEAMS[player] ?? TEAMS[0]).colour}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" style="${style}">${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A square picture in the player's colour, framed and turned already, for an `img` of any size. */
export function portraitUrl(name: PortraitName, player: number = 0): string {
  return drawingUrl(DRAWINGS.has(`units/${name}`) ? 'units' : 'props', name, player);
}
