import {
  ArrowLeft,
  CircleHelp,
  Clapperboard,
  FolderOpen,
  Map as MapIcon,
  Route,
  Save,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { SCENES } from '../../host/sandbox/scenes.ts';
import { isScene } from '../../view/sandbox/sandbox.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { FileChooser } from '../file-input.tsx';
import { LeaveButton } from '../leave-button.tsx';
import { Saves } from '../library/saves.tsx';
import { mapFile } from '../map-file.ts';
import { SheetTitle } from '../menu/menu-page.tsx';
import { FullScreenButton, PaceControls } from '../pace-controls.tsx';
import { Picker } from '../picker.tsx';
import { BUNDLED_MAPS } from './map-sources.ts';
import type { SandboxProps } from './sandbox-parts.tsx';

export function TopBar({ sandbox }: SandboxProps): JSX.Element {
  const { showRoutes } = sandbox;
  return (
    <header class="top-bar">
      <LeaveButton />
      <h1>Sandbox</h1>
      <Pickers sandbox={sandbox} />
      <SaveButton sandbox={sandbox} />
      <Figures sandbox={sandbox} />
      <Button
        label="Routes"
        icon={Route}
        hotkey="R"
        pressed={showRoutes.value}
        onClick={() => (showRoutes.value = !showRoutes.value)}
      />
      <PaceControls pace={sandbox.pace} keys={{ pause: 'Space', slower: '-', faster: '+' }}>
        <Button label="Step one tick" icon={StepForward} hotkey="." look="icon" onClick={() => sandbox.stepOnce()} />
      </PaceControls>
      <FullScreenButton />
      <Button label="Controls" icon={CircleHelp} look="icon" toggles="help" />
    </header>
  );
}

function SaveButton({ sandbox }: SandboxProps): JSX.Element {
  const { inMenu } = sandbox;
  const [game, source] = [sandbox.game.value, sandbox.source.value];
  const close = (): void => {
    inMenu.value = false;
  };
  return (
    <>
      <Button label="Save or load" icon={Save} look="icon" disabled={!game} onClick={() => (inMenu.value = true)} />
      {inMenu.value && game && source && (
        <Dialog label="Save or load" kind="" onClose={close}>
          <SheetTitle text="Save or load" />
          <div class="sheet-body">
            <Saves game={game} title={source.name} />
          </div>
          <footer>
            <Button label="Back" icon={ArrowLeft} onClick={close} />
          </footer>
        </Dialog>
      )}
    </>
  );
}

function Pickers({ sandbox }: SandboxProps): JSX.Element {
  const source = sandbox.source.value;
  const current = source?.name;
  const scenes = SCENES.map((scene) => ({ name: scene.name, about: scene.watch, open: () => sandbox.open(scene) }));
  const maps = BUNDLED_MAPS.map((map) => ({ ...map, open: () => sandbox.open(map) }));
  return (
    <>
      <Picker label="Scenes" icon={Clapperboard} entries={scenes} current={current} />
      <Picker
        label="Choose a map"
        icon={MapIcon}
        text={isScene(source) ? 'Maps' : current}
        entries={maps}
        current={current}
      >
        <small>Or drop a .map or .csv file anywhere on the page.</small>
      </Picker>
      <FileChooser open={(file) => sandbox.open(mapFile(file))}>
        {(choose) => <Button label="Open file" icon={FolderOpen} look="icon" onClick={choose} />}
      </FileChooser>
    </>
  );
}

function Figures({ sandbox }: SandboxProps): JSX.Element {
  const { units, moving, tickMs } = sandbox.readout.value;
  const figures = { Units: formatCount(units), Moving: formatCount(moving), Tick: `${tickMs.toFixed(1)} ms` };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-figure={name}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
