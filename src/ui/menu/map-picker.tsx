import { Dices, FolderOpen } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { BUNDLED_MAPS, type BundledMap } from '../../host/bundled-maps.ts';
import { type MapEntry, mostPlayersOn } from '../../host/library/map-store.ts';
import { Button } from '../controls.tsx';
import { FileChooser } from '../file-input.tsx';
import { choices, freshSeed, LONGEST_SEED } from './choices.ts';
import { KeptThumbnail } from './kept-thumbnail.tsx';
import { MapPreview } from './map-preview.tsx';
import { type MapOrigin, type Supply, useMap } from './map-supply.ts';

export const GENERATED: string = 'generated';

interface PickerProps {
  /** The id of a bundled or a kept map, or `GENERATED`. Without one, a file is chosen. */
  chosen: string | undefined;
  kept: readonly MapEntry[];
  choose(id: string): void;
  open(file: File): void;
}

function playersNote(most: number): string {
  return most > 2 ? `2 to ${most} players` : '2 players';
}

export function MapPicker({ chosen, kept, choose, open }: PickerProps): JSX.Element {
  return (
    <section class="map-picker" aria-label="Map">
      {BUNDLED_MAPS.map((map) => (
        <MapCard
          key={map.id}
          name={map.name}
          note={playersNote(map.players)}
          pressed={map.id === chosen}
          onClick={() => choose(map.id)}
        >
          <Thumbnail bundled={map} />
        </MapCard>
      ))}
      <MapCard name="Generated" note="From a seed" pressed={chosen === GENERATED} onClick={() => choose(GENERATED)}>
        <Dices aria-hidden />
      </MapCard>
      <FileChooser open={open}>
        {(chooseFile) => (
          <MapCard name="Open file" note="Or drop one here" pressed={chosen === undefined} onClick={chooseFile}>
            <FolderOpen aria-hidden />
          </MapCard>
        )}
      </FileChooser>
      {kept.map((entry) => (
        <MapCard
          key={entry.id}
          name={entry.name}
          note={`Yours, ${playersNote(mostPlayersOn(entry))}`}
          pressed={entry.id === chosen}
          onClick={() => choose(entry.id)}
        >
          <KeptThumbnail entry={entry} />
        </MapCard>
      ))}
    </section>
  );
}

interface CardProps {
  name: string;
  note: string;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function MapCard({ name, note, children, ...props }: CardProps): JSX.Element {
  return (
    <Button label={name} {...props}>
      {children}
      <strong>{name}</strong>
      <small>{note}</small>
    </Button>
  );
}

export function Thumbnail({ bundled }: { bundled: BundledMap }): JSX.Element {
  return <MapPreview map={useMap(bundled, bundled.players).map} side={128} players={bundled.players} />;
}

interface ChosenProps {
  origin: MapOrigin | undefined;
  supply: Supply;
  players: number;
}

export function ChosenMap({ origin, supply: { map, problem, warning }, players }: ChosenProps): JSX.Element {
  return (
    <section class="chosen-map" aria-label="Chosen map">
      <MapPreview map={map} side={640} players={players} />
      <div>
        <h2>{map?.name ?? (problem ? 'No map' : 'Surveying…')}</h2>
        {(problem ?? warning) && (
          <p class="message problem" role="alert">
            {problem ?? warning}
          </p>
        )}
        {map && (
          <>
            <p>{map.about}</p>
            <small>
              {map.grid.width} × {map.grid.height} cells, with {map.mines.length} gold mines. You start at the blue
              square.
            </small>
          </>
        )}
        {typeof origin === 'string' && (
          <div class="row seed">
            <label class="row">
              Seed
              <input
                value={origin}
                maxLength={LONGEST_SEED}
                onInput={({ currentTarget }) => choices.change({ mapSeed: currentTarget.value })}
              />
            </label>
            <Button label="Another" icon={Dices} onClick={() => choices.change({ mapSeed: String(freshSeed()) })} />
          </div>
        )}
      </div>
    </section>
  );
}
