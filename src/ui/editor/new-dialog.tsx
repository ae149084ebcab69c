import { Dices, FilePlus2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUNDLED_MAPS } from '../../host/bundled-maps.ts';
import type { Size } from '../../view/camera.ts';
import { type Desk, USUAL_SIDE } from '../../view/editor/desk.ts';
import { blankMap } from '../../view/editor/resize.ts';
import { Button } from '../controls.tsx';
import { freshSeed, LONGEST_SEED } from '../menu/choices.ts';
import { Choice, Field } from '../menu/fields.tsx';
import { MapCard, Thumbnail } from '../menu/map-picker.tsx';
import { EditorDialog, type SheetProps, SizeInputs, sizeRefusal } from './editor-parts.tsx';
import { ImportButton } from './open-dialog.tsx';

const PLAYER_COUNTS: readonly [number, string][] = [
  [2, '2 players'],
  [4, '4 players'],
];

export function NewDialog({ editor, close }: SheetProps): JSX.Element {
  const [size, setSize] = useState<Size>({ width: USUAL_SIDE, height: USUAL_SIDE });
  const [seed, setSeed] = useState(() => String(freshSeed()));
  const [players, setPlayers] = useState(2);
  const refusal = sizeRefusal(size);
  const open = (...what: Parameters<Desk['open']>): void => {
    editor.desk.open(...what);
    close();
  };
  return (
    <EditorDialog title="New map" close={close} footer={<ImportButton {...{ editor, close }} />}>
      <Field label="Blank">
        <div class="row spread">
          <SizeInputs size={size} change={setSize} />
          <Button
            label="Begin blank"
            icon={FilePlus2}
            disabled={refusal !== undefined}
            onClick={() => open('a blank map', () => blankMap(size))}
          />
        </div>
      </Field>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Field label="Generated">
        <div class="row spread">
          <label class="row size">
            Seed
            <input
              value={seed}
              maxLength={LONGEST_SEED}
              onInput={({ currentTarget }) => setSeed(currentTarget.value)}
            />
          </label>
          <Choice label="Players" options={PLAYER_COUNTS} value={players} choose={setPlayers} />
          <Button
            label="Generate"
            icon={Dices}
            onClick={() => open('a generated map', (api) => api.generateMap({ seed, players }))}
          />
        </div>
      </Field>
      <Field label="A copy of">
        <div class="map-picker">
          {BUNDLED_MAPS.map((map) => (
            <MapCard
              key={map.id}
              name={map.name}
              note={`${map.players} starts`}
              onClick={() => open(map.name, map.load)}
            >
              <Thumbnail bundled={map} />
            </MapCard>
          ))}
        </div>
      </Field>
    </EditorDialog>
  );
}
