import { Footprints, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { PLAY_SPEEDS } from '../../view/lab/playhead.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { type LabProps, Select } from './lab-parts.tsx';

const SPEED_OPTIONS = PLAY_SPEEDS.map((speed) => [speed, `${speed}×`] as const);

export function Transport({ lab }: LabProps): JSX.Element {
  const { playhead } = lab;
  const isPlaying = playhead.isPlaying.value;
  return (
    <footer class="transport">
      <Button
        label={isPlaying ? 'Pause' : 'Play'}
        icon={isPlaying ? Pause : Play}
        hotkey="Space"
        look="primary"
        onClick={() => playhead.togglePlay()}
      />
      <Button label="Step back" icon={StepBack} hotkey="," look="icon" onClick={() => playhead.stepBy(-1)} />
      <Button label="Step on" icon={StepForward} hotkey="." look="icon" onClick={() => playhead.stepBy(1)} />
      <Select
        label="Speed"
        options={SPEED_OPTIONS}
        value={playhead.speed.value}
        choose={(speed) => (playhead.speed.value = speed)}
      />
      <Scrubber lab={lab} />
      <Button label="Send a unit" icon={Footprints} hotkey="U" onClick={() => lab.sendUnits()} />
    </footer>
  );
}

/** On its own, because it changes on every frame of play. */
function Scrubber({ lab: { playhead } }: LabProps): JSX.Element {
  const [step, length] = [playhead.step.value, playhead.length.value];
  return (
    <>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        onInput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span data-figure="Step">{`Step ${formatCount(step)} of ${formatCount(length)}`}</span>
    </>
  );
}
