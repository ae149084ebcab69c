import { keepAt, mineAt } from '../sim/maps/footprints.ts';
import type { SkirmishMap } from '../sim/maps/skirmish-map.ts';
import { MAP_PIXELS, type MapImage, pixelOf } from './map-image.ts';
import { TEAMS } from './palette.ts';

/** Marks all that stands on a map. The first `players` starts are in their players’ colours. */
export function markMap(picture: MapImage, { trees, boulders, mines, starts }: SkirmishMap, players: number): void {
  const side = Math.max(picture.image.width, picture.image.height);
  picture.markNature(trees, boulders);
  for (const mine of mines) picture.markBuilding(mineAt(mine), MAP_PIXELS.mine, Math.round(side / 60));
  for (const [player, start] of starts.entries()) {
    const colour = player < players ? pixelOf(TEAMS[player].colour) : MAP_PIXELS.boulder;
    picture.markBuilding(keepAt(start), colour, Math.round(side / 22));
  }
}
