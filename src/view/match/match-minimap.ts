import { centreOf } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import { footprintOf } from '../../sim/match/survey.ts';
import { FOG_CELL, type FogView, Sight } from '../../sim/match/types.ts';
import { MAP_PIXELS, type MapImage, pixelOf } from '../map-image.ts';
import type { MinimapPicture } from '../minimap.ts';
import { TEAMS } from '../palette.ts';
import type { MatchGame } from './match-game.ts';
import type { Spectator } from './spectator.ts';

const TEAM_PIXELS: readonly number[] = TEAMS.map(({ colour }) => pixelOf(colour));
/** Out of 256. */
const BRIGHTNESS: Readonly<Record<number, number>> = { [Sight.unexplored]: 118, [Sight.explored]: 178 };

export function minimapPicture({ game, alerts }: Spectator): MinimapPicture {
  const { map, army, trees, fog, view } = game;
  return {
    map: map.grid,
    army,
    pings: alerts.pings,
    queries: unexploredStarts(game),
    groundVersion: [trees],
    paintGround: (image) => image.markNature(trees, map.boulders),
    paintBuildings: (image, dot) => {
      shade(image, fog);
      for (const structure of view.structures)
        image.markBuilding(structure, TEAM_PIXELS[structure.player] ?? MAP_PIXELS.mine, dot + 1);
    },
  };
}

/** Where an enemy may have begun. The map's preview has shown as much. */
function unexploredStarts({ map, fog }: MatchGame): Point[] {
  return map.starts
    .map((start) => centreOf(footprintOf('keep', start)))
    .filter(
      ({ x, y }) => fog.sight[Math.floor(y / FOG_CELL) * fog.width + Math.floor(x / FOG_CELL)] === Sight.unexplored,
    );
}

function shade({ image: { width, height }, pixels, scaleX, scaleY }: MapImage, fog: FogView): void {
  const squares = Uint32Array.from({ length: width }, (_, column) => (column + 0.5) / scaleX / FOG_CELL);
  for (let row = 0, at = 0; row < height; row++) {
    const rowStart = Math.floor((row + 0.5) / scaleY / FOG_CELL) * fog.width;
    for (let column = 0; column < width; column++, at++) {
      const sight = fog.sight[rowStart + squares[column]];
      if (sight === Sight.visible) continue;
      // Red and blue are dimmed in one multiplication.
      const redAndBlue = (Math.imul(pixels[at] & 0xff00ff, BRIGHTNESS[sight]) >>> 8) & 0xff00ff;
      pixels[at] = 0xff000000 | redAndBlue | ((((pixels[at] & 0xff00) * BRIGHTNESS[sight]) >>> 8) & 0xff00);
    }
  }
}
