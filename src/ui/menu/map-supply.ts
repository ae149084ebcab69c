import { useState } from 'preact/hooks';
import type { BundledMap } from '../../host/bundled-maps.ts';
import { Connection, reasonOf } from '../../host/connection.ts';
import type { MapEntry } from '../../host/library/map-store.ts';
import type { MapService } from '../../host/match/map-worker.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { useLifetime } from '../lifetime.ts';
import type { MapFile } from '../map-file.ts';

/** A bundled map, a kept one, a file, or the seed to generate one from. */
export type MapOrigin = BundledMap | MapEntry | MapFile | string;

/** Neither is there while the map is being prepared. */
export interface Supply {
  map?: SkirmishMap;
  problem?: string;
  /** The id under which a file has been kept. */
  keptAs?: string;
  /** Why a file that can be played could not be kept. */
  warning?: string;
}

async function prepare(origin: MapOrigin, players: number, lifetime: AbortSignal): Promise<Supply> {
  if (typeof origin === 'object' && 'load' in origin) return { map: await origin.load() };
  const worker = new Worker(new URL('../../host/match/map-worker.ts', import.meta.url), { type: 'module' });
  const connection = new Connection<MapService>(worker, lifetime);
  const supply = await connection.attempt(async (api): Promise<Supply> => {
    if (typeof origin === 'string') return { map: await api.generateMap({ seed: origin, players }) };
    if ('stamp' in origin) return { map: await api.prepareKeptMap(origin.id, players) };
    const text = await origin.read();
    const map = await api.readSkirmishMap(text, { name: origin.name, players });
    return api.keepFile(text, origin.name).then(
      (keptAs) => ({ map, keptAs }),
      (error) => ({ map, warning: `It cannot be kept for later: ${reasonOf(error)}.` }),
    );
  });
  connection.close();
  return supply;
}

/** Waits while there is no `origin`. */
export function useMap(origin: MapOrigin | undefined, players: number): Supply {
  const [made, setMade] = useState<Supply & { origin: MapOrigin; players: number }>();
  useLifetime(
    (lifetime) => {
      if (origin === undefined) return;
      const finish = (supply: Supply): void => {
        if (!lifetime.aborted) setMade({ ...supply, origin, players });
      };
      const name = typeof origin === 'string' ? 'this map' : origin.name;
      prepare(origin, players, lifetime).then(finish, (error) =>
        finish({ problem: `Cannot play ${name}. ${reasonOf(error)}` }),
      );
    },
    [origin, players],
  );
  return made && made.origin === origin && made.players === players ? made : {};
}
