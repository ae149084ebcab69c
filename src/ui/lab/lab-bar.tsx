import { ChartBar, CircleHelp, Clapperboard, FolderOpen, Map as MapIcon, PencilRuler, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUNDLED_MAPS } from '../../host/bundled-maps.ts';
import { BLANK_SCENE, LAB_SCENES } from '../../host/lab/scenes.ts';
import { MAPS, readMap } from '../../host/library/map-store.ts';
import { Button } from '../controls.tsx';
import { FileChooser } from '../file-input.tsx';
import { LeaveButton } from '../leave-button.tsx';
import { useListing } from '../listing.ts';
import { Picker, type PickerEntry } from '../picker.tsx';
import { start } from '../route.ts';
import { BUNDLED_MAPS as SANDBOX_MAPS } from '../sandbox/map-sources.ts';
import type { LabProps } from './lab-parts.tsx';
import { ShareDialog } from './share-dialog.tsx';

interface BarProps extends LabProps {
  open(file: File): void;
  compare(): void;
}

export function LabBar({ lab, open, compare }: BarProps): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const kept = useListing(MAPS, 'Your maps').entries?.filter(({ draft }) => !draft) ?? [];
  const scenes = LAB_SCENES.map((scene) => ({ ...scene.map, open: () => lab.show(scene) }));
  const maps: PickerEntry[] = [
    { name: 'Blank', about: 'Open ground to draw on.', open: () => lab.show(BLANK_SCENE) },
    ...kept.map(({ id, name, width, height }) => ({
      name,
      about: `Yours, ${width} × ${height}.`,
      open: () => lab.open(name, async (api) => api.sceneOn((await readMap(id)).map)),
    })),
    ...BUNDLED_MAPS.map((map) => ({
      ...map,
      open: () => lab.open(map.name, async (api) => api.sceneOn(await map.load())),
    })),
    ...SANDBOX_MAPS.map((map) => ({
      ...map,
      open: () => lab.open(map.name, async (api) => api.readScene(await map.read(), map.name)),
    })),
  ];
  const { name, grid } = lab.opened.value;
  return (
    <header class="top-bar">
      <LeaveButton />
      <h1>Path lab</h1>
      <Picker label="Scenes" icon={Clapperboard} entries={scenes} current={name} />
      <Picker label="Maps" icon={MapIcon} entries={maps} current={name} />
      <FileChooser open={open} multiple>
        {(choose) => <Button label="Open file" icon={FolderOpen} look="icon" onClick={choose} />}
      </FileChooser>
      <h2>
        <span>{name}</span> <small>{`${grid.width} × ${grid.height}`}</small>
      </h2>
      <Button label="Compare all" icon={ChartBar} onClick={compare} />
      <Button label="Share" icon={Share2} onClick={() => setSharing(true)} />
      <Button
        label="Open in the editor"
        icon={PencilRuler}
        look="icon"
        onClick={() => start({ action: 'visit', stage: 'editor', map: lab.draft.snapshot() })}
      />
      <Button label="Controls" icon={CircleHelp} look="icon" toggles="help" />
      {isSharing && <ShareDialog lab={lab} onClose={() => setSharing(false)} />}
    </header>
  );
}
