import { type Signal, signal } from '@preact/signals';
import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BUNDLED_MAPS } from '../../host/bundled-maps.ts';
import { MAPS, mostPlayersOn } from '../../host/library/map-store.ts';
import { MOST_PLAYERS } from '../../sim/maps/skirmish-map.ts';
import { POPULATION_CAPS } from '../../sim/rules/economy.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { DropZone } from '../file-input.tsx';
import { useListing } from '../listing.ts';
import { type MapFile, mapFile } from '../map-file.ts';
import { startMatch } from '../route.ts';
import { choices, freshSeed } from './choices.ts';
import { ChoiceField } from './fields.tsx';
import { ChosenMap, GENERATED, MapPicker } from './map-picker.tsx';
import { useMap } from './map-supply.ts';
import { MenuPage } from './menu-page.tsx';
import { Seats } from './seats.tsx';

/** It stays chosen until the map that is kept of it takes its place. */
const imported: Signal<MapFile | undefined> = signal();

function open(file: File): void {
  imported.value = mapFile(file);
}

function choose(map: string): void {
  imported.value = undefined;
  choices.change({ map });
}

export function SkirmishSetup(): JSX.Element {
  const { map: id, mapSeed, team, populationCap } = choices.value;
  const bundled = BUNDLED_MAPS.find((map) => map.id === id) ?? BUNDLED_MAPS[0];
  const { entries, problem: unlisted } = useListing(MAPS, 'Your maps');
  const kept = entries?.filter(({ draft }) => !draft) ?? [];
  const found = kept.find((entry) => entry.id === id);
  // Each listing brings new objects, and only a new stamp should prepare the map again.
  const own = useMemo(() => found, [found?.stamp]);
  const mayBeKept = !entries && !unlisted && id !== '' && id !== bundled.id;
  const listed = own ?? (mayBeKept ? undefined : bundled);
  const origin = imported.value ?? (id === GENERATED ? mapSeed : listed);
  const most = origin === bundled ? bundled.players : own && origin === own ? mostPlayersOn(own) : MOST_PLAYERS;
  const opponents = choices.value.opponents.slice(0, most - 1);
  const supply = useMap(origin, opponents.length + 1);
  const chosen = imported.value ? supply.keptAs : origin === bundled ? bundled.id : id;
  const hasEnemy = opponents.some((opponent) => opponent.team !== team);
  // A click on Start does not have to wait for the map.
  const [isStarting, setStarting] = useState(false);

  useEffect(() => {
    if (!supply.keptAs) return undefined;
    choices.change({ map: supply.keptAs });
    return () => {
      if (imported.peek() === origin) imported.value = undefined;
    };
  }, [supply.keptAs]);

  useEffect(() => {
    const { map, problem } = supply;
    if (problem || !hasEnemy) setStarting(false);
    else if (isStarting && map)
      startMatch({ mode: 'skirmish', seed: freshSeed(), map, populationCap, seats: [{ team }, ...opponents] });
  });

  const footer = (
    <>
      {!hasEnemy && <p role="alert">Put somebody on another team.</p>}
      <Button
        label="Start"
        icon={Swords}
        look="primary"
        disabled={!hasEnemy || Boolean(supply.problem)}
        onClick={() => setStarting(true)}
      />
    </>
  );
  return (
    <MenuPage title="Skirmish" footer={footer}>
      <div class="skirmish-setup">
        <MapPicker {...{ chosen, kept, choose, open }} />
        <div class="form">
          <ChosenMap {...{ origin, supply }} players={opponents.length + 1} />
          <Seats {...{ opponents, most }} />
          <ChoiceField
            label="Population cap"
            options={POPULATION_CAPS.map((cap) => [cap, formatCount(cap)] as const)}
            value={populationCap}
            choose={(cap) => choices.change({ populationCap: cap })}
          />
        </div>
      </div>
      <DropZone open={open}>Drop a .json, .map or .csv map to play on it</DropZone>
    </MenuPage>
  );
}
