import {
  ChevronDown,
  CircleHelp,
  FolderOpen,
  Map as MapIcon,
  Maximize,
  Minus,
  Pause,
  Play,
  Plus,
  Route,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import crest from '../../assets/crest.svg';
import { isScene, SPEEDS } from '../view/sandbox.ts';
import { Button, formatCount, type SandboxProps } from './controls.tsx';
import { BUNDLED_MAPS, fileSource } from './map-sources.ts';
import { ScenePicker } from './scene-picker.tsx';

export function TopBar({ sandbox }: SandboxProps): JSX.Element {
  const { showRoutes } = sandbox;
  return (
    <header class="top-bar">
      <h1>
        <img src={crest} alt="" />
        Marchland
      </h1>
      <ScenePicker sandbox={sandbox} />
      <MapPicker sandbox={sandbox} />
      <Figures sandbox={sandbox} />
      <Button
        label="Routes"
        icon={Route}
        hotkey="R"
        pressed={showRoutes.value}
        onClick={() => (showRoutes.value = !showRoutes.value)}
      />
      <Pace sandbox={sandbox} />
      {document.fullscreenEnabled && (
        <Button label="Full screen" icon={Maximize} look="icon" onClick={toggleFullScreen} />
      )}
      <Button label="Controls" icon={CircleHelp} look="icon" toggles="help" />
    </header>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function MapPicker({ sandbox }: SandboxProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const openChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) sandbox.open(fileSource(file));
    // So that the same file can be chosen again once it has been corrected.
    input.value = '';
  };
  return (
    <>
      <Button label="Choose a map" icon={MapIcon} toggles="maps">
        <span class="map-name">{isScene(sandbox.source.value) ? 'Maps' : sandbox.source.value?.name}</span>
        <ChevronDown aria-hidden />
      </Button>
      <div id="maps" popover="auto" class="panel map-list">
        {BUNDLED_MAPS.map((map) => (
          <Button
            key={map.name}
            label={map.name}
            toggles="maps"
            pressed={map === sandbox.source.value}
            onClick={() => sandbox.open(map)}
          >
            <strong>{map.name}</strong>
            <small>{map.about}</small>
          </Button>
        ))}
        <small>Or drop a .map or .csv file anywhere on the page.</small>
      </div>
      <Button label="Open file" icon={FolderOpen} look="icon" onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={openChosen} />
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

function Pace({ sandbox }: SandboxProps): JSX.Element {
  const [paused, speed] = [sandbox.paused.value, sandbox.speed.value];
  const change = (label: string, icon: typeof Plus, hotkey: string, steps: number): JSX.Element => (
    <Button
      {...{ label, icon, hotkey }}
      look="icon"
      disabled={SPEEDS[SPEEDS.indexOf(speed) + steps] === undefined}
      onClick={() => sandbox.changeSpeed(steps)}
    />
  );
  return (
    <fieldset class="row" aria-label="Game speed">
      <Button
        label={paused ? 'Resume' : 'Pause'}
        icon={paused ? Play : Pause}
        hotkey="Space"
        look="icon"
        onClick={() => (sandbox.paused.value = !paused)}
      />
      <Button label="Step one tick" icon={StepForward} hotkey="." look="icon" onClick={() => sandbox.stepOnce()} />
      {change('Slower', Minus, '-', -1)}
      <output class="speed">{speed}×</output>
      {change('Faster', Plus, '+', 1)}
    </fieldset>
  );
}
