import { Map as MapIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type MapEntry, readMap } from '../../host/library/map-store.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { useLifetime } from '../lifetime.ts';
import { MapPreview } from './map-preview.tsx';

/** Reading a larger map would hold up the page. */
const MOST_CELLS: number = 512 * 512;

export function KeptThumbnail({ entry: { id, stamp, width, height } }: { entry: MapEntry }): JSX.Element {
  const [map, setMap] = useState<SkirmishMap>();
  useLifetime(
    (lifetime) => {
      const show = (shown?: SkirmishMap): void => {
        if (!lifetime.aborted) setMap(shown);
      };
      if (width * height > MOST_CELLS) show();
      // Whoever opens a map that cannot be read is told why.
      else
        readMap(id).then(
          (stored) => show(stored.map),
          () => show(),
        );
    },
    [stamp],
  );
  return map ? <MapPreview map={map} side={128} players={map.starts.length} /> : <MapIcon aria-hidden />;
}
