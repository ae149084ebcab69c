import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { BUILDING, MINE_SIZE } from '../../sim/rules/index.ts';
import { MAP_PIXELS, MapImage, pixelOf } from '../../view/map-image.ts';
import { TEAMS } from '../../view/palette.ts';

interface PreviewProps {
  map: SkirmishMap | undefined;
  /** So many starts are in their players’ colours. */
  players: number;
  /** In pixels. */
  side: number;
}

export function MapPreview({ map, side, players }: PreviewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!map || !canvas.current) return;
    const picture = new MapImage(map.grid, side);
    const mark = (cells: SkirmishMap['mines'], size: number, colour: number, smallest: number): void => {
      for (const cell of cells)
        picture.markBuilding({ ...cell, width: size, height: size }, colour, Math.round(smallest));
    };
    picture.markNature(map.trees, map.boulders);
    mark(map.mines, MINE_SIZE, MAP_PIXELS.mine, side / 60);
    map.starts.forEach((start, player) => {
      mark(
        [start],
        BUILDING.keep.size,
        player < players ? pixelOf(TEAMS[player].colour) : MAP_PIXELS.boulder,
        side / 22,
      );
    });
    Object.assign(canvas.current, { width: picture.image.width, height: picture.image.height });
    canvas.current.getContext('2d')?.putImageData(picture.image, 0, 0);
  }, [map, side, players]);
  return <div class="map-preview">{map && <canvas ref={canvas} />}</div>;
}
