import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { MapImage } from '../../view/map-image.ts';
import { markMap } from '../../view/map-marks.ts';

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
    markMap(picture, map, players);
    Object.assign(canvas.current, { width: picture.image.width, height: picture.image.height });
    canvas.current.getContext('2d')?.putImageData(picture.image, 0, 0);
  }, [map, side, players]);
  return <div class="map-preview">{map && <canvas ref={canvas} />}</div>;
}
