import type { BuildingName, ProductName, Resource } from '../sim/rules/index.ts';
import { type Box, hasDrawing, hasPart, type Pose, poseUrl } from '../view/drawings.ts';
import { TEAMS } from '../view/palette.ts';

export type PortraitName = ProductName | BuildingName | Resource | 'mine' | 'tree';

const PIXELS: number = 96;
const BUST: Box = { left: -100, top: -100, side: 200 };
/** A portrait is asked for on every render of the HUD. */
const PORTRAITS: Map<string, string> = new Map();

/** A drawing as it is seen in the world, in the first player's colour. */
export function drawingUrl(folder: 'units' | 'props', name: string): string {
  return poseUrl({ drawing: `${folder}/${name}` }, PIXELS);
}

/** A square picture in the player's colour, framed and upright already, for an `img` of any size. */
export function portraitUrl(name: PortraitName, player: number = 0): string {
  const key = `${name} ${player}`;
  const { colour } = TEAMS[player] ?? TEAMS[0];
  const url = PORTRAITS.get(key) ?? poseUrl({ ...portraitPose(name), values: { team: colour } }, PIXELS);
  PORTRAITS.set(key, url);
  return url;
}

function portraitPose(name: PortraitName): Pose {
  const drawing = [`icons/${name}`, `units/${name}`].find(hasDrawing) ?? `props/${name}`;
  return hasPart(drawing, 'portrait')
    ? { drawing, show: ['portrait'], hide: ['standing'], box: BUST }
    : { drawing, hide: ['ground'] };
}
