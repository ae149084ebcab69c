import { useState } from 'preact/hooks';
import type { BundledMap } from '../../host/bundled-maps.ts';
import { Connection, reasonOf } from '../../host/connection.ts';
import type { MapService } from '../../host/match/map-worker.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { useLifetime } from '../lifetime.ts';
import type { MapFile } from '../map-file.ts';

/** A bundled map, a file, or the seed to generate one from. */
export type MapOrigin = BundledMap | MapFile | string;

/** Neither is there while the map is being prepared. */
export interface Supply {
  map?: SkirmishMap;
  problem?: string;
}

async function prepare(origin: MapOrigin, players: number, lifetime: AbortSignal): Promise<SkirmishMap> {
  if (typeof origin === 'object' && 'load' in origin) return origin.load();
  const worker = new Worker(new URL('../../host/match/map-worker.ts', import.meta.url), { type: 'module' });
  const connection = new Connection<MapService>(worker, lifetime);
  const map = await connection.attempt(async (api) =>
    typeof origin === 'string'
      ? api.generateMap({ seed: origin, players })
      : api.readSkirmishMap(await origin.read(), { name: origin.name, players }),
  );
  connection.close();
  return map;
}

export function useMap(origin: MapOrigin, players: number): Supply {
  const [made, setMade] = useState<Supply & { origin: MapOrigin; players: number }>();
  useLifetime(
    (lifetime) => {
      const finish = (supply: Supply): void => {
        if (!lifetime.aborted) setMade({ ...supply, origin, players });
      };
      const name = typeof origin === 'string' ? 'this map' : origin.name;
      prepare(origin, players, lifetime).then(
        (map) => finish({ map }),
        (error) => finish({ problem: `Cannot play ${name}. ${reasonOf(error)}` }),
      );
    },
    [origin, players],
  );
  return made?.origin === origin && made.players === players ? made : {};
}
