import './replay.css';
import { ArrowLeft, CircleHelp } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Controls } from '../control-list.tsx';
import { Button } from '../controls.tsx';
import { FullScreenButton } from '../pace-controls.tsx';
import { go } from '../route.ts';

export const REPLAY_CONTROLS: Controls = [
  ['Play or pause', 'Space'],
  ['Slower, faster', '− and +'],
  ['One tick back or on', 'Comma, full stop'],
  ['10 seconds back or on', 'J, L; with Shift, a minute'],
  ['Start, end', 'Home, End'],
  ['Any moment', 'Click or drag on the timeline'],
  ['Show routes', 'R'],
];

export const MATCH_REPLAY_CONTROLS: Controls = [
  ...REPLAY_CONTROLS,
  ['Next fight', 'N; with Shift, the one before'],
  ['Next player’s vision', 'V'],
  ['Inspect', 'Click a unit or a building'],
];

/** The bar above a replay. `children` are further buttons. */
export function ReplayTitle({ name, children }: { name: string; children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top-bar">
      <Button label="Library" icon={ArrowLeft} onClick={() => go('library')} />
      <h1>
        <small>Replay</small> {name}
      </h1>
      <div class="row">
        <FullScreenButton />
        <Button label="Controls" icon={CircleHelp} look="icon" toggles="help" />
        {children}
      </div>
    </header>
  );
}
