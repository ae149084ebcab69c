import { type LucideIcon, Maximize, Minus, Pause, Play, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Pace } from '../view/pace.ts';
import { Button } from './controls.tsx';

interface PaceProps {
  pace: Pace;
  keys: Readonly<Record<'pause' | 'slower' | 'faster', string>>;
  /** Further buttons, after the first. */
  children?: ComponentChildren;
}

export function PaceControls({ pace, keys, children }: PaceProps): JSX.Element {
  const [paused, speed] = [pace.paused.value, pace.speed.value];
  const change = (label: string, icon: LucideIcon, hotkey: string, steps: number): JSX.Element => (
    <Button
      {...{ label, icon, hotkey }}
      look="icon"
      disabled={pace.speeds[pace.speeds.indexOf(speed) + steps] === undefined}
      onClick={() => pace.changeSpeed(steps)}
    />
  );
  return (
    <fieldset class="row" aria-label="Game speed">
      <Button
        label={paused ? 'Resume' : 'Pause'}
        icon={paused ? Play : Pause}
        hotkey={keys.pause}
        look="icon"
        onClick={() => pace.togglePause()}
      />
      {children}
      {change('Slower', Minus, keys.slower, -1)}
      <output class="speed">{speed}×</output>
      {change('Faster', Plus, keys.faster, 1)}
    </fieldset>
  );
}

export function FullScreenButton(): JSX.Element | null {
  const toggle = (): void => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  };
  return document.fullscreenEnabled ? (
    <Button label="Full screen" icon={Maximize} look="icon" onClick={toggle} />
  ) : null;
}
