import { Dices, FolderOpen } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { BUNDLED_MAPS, type BundledMap } from '../../host/bundled-maps.ts';
import { Button } from '../controls.tsx';
import { FileChooser } from '../file-input.tsx';
import { choices, freshSeed, LONGEST_SEED } from './choices.ts';
import { MapPreview } from './map-preview.tsx';
import { type MapOrigin, type Supply, useMap } from './map-supply.ts';

export const GENERATED: string = 'generated';

interface PickerProps {
  origin: MapOrigin;
  /** Takes the id of a bundled map, or `GENERATED`. */
  choose(id: string): void;
  open(file: File): void;
}

export function MapPicker({ origin, choose, open }: PickerProps): JSX.Element {
  const isImported = typeof origin === 'object' && 'read' in origin;
  return (
    <section class="map-picker" aria-label="Map">
      {BUNDLED_MAPS.map((map) => (
        <MapCard
          key={map.id}
          name={map.name}
          note={map.players > 2 ? `2 to ${map.players} players` : '2 players'}
          pressed={map === origin}
          onClick={() => choose(map.id)}
        >
          <Thumbnail bundled={map} />
        </MapCard>
      ))}
      <MapCard
        name="Generated"
        note="From a seed"
        pressed={typeof origin === 'string'}
        onClick={() => choose(GENERATED)}
      >
        <Dices aria-hidden />
      </MapCard>
      <FileChooser open={open}>
        {(chooseFile) => (
          <MapCard name="Open file" note="Or drop one here" pressed={isImported} onClick={chooseFile}>
            <FolderOpen aria-hidden />
          </MapCard>
        )}
      </FileChooser>
    </section>
  );
}

interface CardProps {
  name: string;
  note: string;
  pressed: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function MapCard({ name, note, children, ...props }: CardProps): JSX.Element {
  return (
    <Button label={name} {...props}>
      {children}
      <strong>{name}</strong>
      <small>{note}</small>
    </Button>
  );
}

function Thumbnail({ bundled }: { bundled: BundledMap }): JSX.Element {
  return <MapPreview map={useMap(bundled, bundled.players).map} side={128} players={bundled.players} />;
}

interface ChosenProps {
  origin: MapOrigin;
  supply: Supply;
  players: number;
}

export function ChosenMap({ origin, supply: { map, problem }, players }: ChosenProps): JSX.Element {
  return (
    <section class="chosen-map" aria-label="Chosen map">
      <MapPreview map={map} side={640} players={players} />
      <div>
        <h2>{map?.name ?? (problem ? 'No map' : 'Surveying…')}</h2>
        {problem && (
          <p class="message problem" role="alert">
            {problem}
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
